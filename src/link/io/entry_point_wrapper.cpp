#include "link/io/entry_point_wrapper.h"

#include <algorithm>

#include "link/io/execution_modes.h"
#include "link/io/parameters.h"

namespace hlspv {
namespace {

using StmtList = SmallVector<Stmt*, 32>;

class WrapperBuilder {
 public:
  WrapperBuilder(Linker& linker, EntryPoint& entry)
      : linker_(linker),
        builder_(linker.builder),
        types_(linker.types),
        entry_(entry),
        signature_(linker, entry),
        location_(signature_.getSourceLocation()) {}

  void run() {
    const uint32_t errorCount = linker_.context.diagnostics.getErrorCount();
    const ParameterMapping mapping = mapParameters(signature_);
    signature_.declareVariables();
    addStageModes(signature_);
    if (linker_.context.diagnostics.getErrorCount() != errorCount) return;

    if (entry_.stage == Stage::Mesh || entry_.model == spv::ExecutionModel::TaskNV) {
      rewriteMeshShader(signature_, mapping.meshOutputs);
    }
    for (const OutputStream& stream : mapping.streams) addStreamFunctions(stream);
    StmtList body;
    Expr* controlPoint =
        entry_.stage == Stage::Hull ? loadIoParameter(signature_, mapping.controlPointId) : nullptr;
    emitCall(mapping.main, controlPoint, body);
    if (mapping.patchConstants.function != FunctionId::None)
      emitPatchPhase(mapping.patchConstants, controlPoint, body);
    entry_.wrapper = addFunction(entry_.name, {}, body);
  }

 private:
  FunctionId addFunction(Name name, std::span<const VariableId> parameters, std::span<Stmt* const> body) {
    return linker_.unit.functions.add({.name = name,
                                       .returnType = TypeId::Void,
                                       .location = location_,
                                       .parameters = linker_.context.arena.copy(parameters),
                                       .body = builder_.makeBlock(body, location_)});
  }

  VariableId addParameter(std::string_view name, TypeId type) {
    const VariableId id = linker_.addLocal(name, type, location_);
    linker_.unit.variables[id].storage = Storage::Parameter;
    return id;
  }

  // Adds a case to `function` that evaluates `action` for `stream`. The existing body handles the other
  // streams.
  void extendStreamFunction(FunctionId function, const OutputStream& stream, std::span<Expr* const> action) {
    Stmt* statement = builder_.makeExprStmt(linker_.makeCommaSequence(action, location_));
    Function& definition = linker_.unit.functions[function];
    if (!definition.body->statements.empty()) {
      Expr* streamId = builder_.makeVariable(definition.parameters[0], location_);
      Expr* isThisStream = builder_.makeBinary(BinaryOp::Equal, streamId,
                                               linker_.makeUInt(stream.streamId, location_), location_);
      statement = builder_.makeIf(isThisStream, statement, definition.body->statements[0], location_);
    }
    definition.body = builder_.makeBlock({&statement, 1}, location_);
  }

  void addStreamFunctions(const OutputStream& stream) {
    const IoParameter& ioParameter = signature_[stream.ioParameter];
    if (!ioParameter.stream) {
      SmallVector<VariableId> variables;
      for (const SignatureElement& element : signature_.getElements(stream.ioParameter)) {
        if (element.isConnected && !std::ranges::contains(variables, element.variable))
          variables.push_back(element.variable);
      }
      linker_.singleStreams.push_back(
          {ioParameter.type, stream.streamId, linker_.context.arena.copy(variables)});
    }
    std::vector<StreamFunctions>& streams = linker_.shaderInterface.streams;
    auto functions = std::ranges::find(streams, ioParameter.type, &StreamFunctions::vertexType);
    if (functions == streams.end()) {
      const VariableId append[] = {addParameter("stream", kUIntType),
                                   addParameter("vertex", ioParameter.type)};
      const VariableId restart[] = {addParameter("stream", kUIntType)};
      functions =
          streams.insert(streams.end(), {ioParameter.type, addFunction(linker_.intern("@Append"), append, {}),
                                         addFunction(linker_.intern("@RestartStrip"), restart, {})});
    }
    const auto makeStreamInstruction = [&](spv::Op singleStreamOp, spv::Op multiStreamOp) {
      ExprList operands;
      if (ioParameter.stream) operands.push_back(linker_.makeUInt(*ioParameter.stream, location_));
      return builder_.makeInstruction(toIndex(ioParameter.stream ? multiStreamOp : singleStreamOp),
                                      TypeId::Void, operands, location_);
    };
    ExprList append;
    Expr* vertex = builder_.makeVariable(linker_.unit.functions[functions->append].parameters[1], location_);
    storeIoParameter(signature_, stream.ioParameter, nullptr, vertex, append);
    append.push_back(makeStreamInstruction(spv::Op::OpEmitVertex, spv::Op::OpEmitStreamVertex));
    extendStreamFunction(functions->append, stream, append);
    Expr* restart = makeStreamInstruction(spv::Op::OpEndPrimitive, spv::Op::OpEndStreamPrimitive);
    extendStreamFunction(functions->restart, stream, {&restart, 1});
  }

  // An empty struct has no stage variable, so `other` is copied from or to a placeholder local.
  Stmt* copyEmptyStruct(IoParameterId id, Expr* other) {
    const IoParameter& ioParameter = signature_[id];
    const bool isInput = ioParameter.direction == IoDirection::In;
    const VariableId placeholder = linker_.addLocal(ioParameter.name, other->type, location_);
    linker_.unit.variables[placeholder].annotations =
        linker_.context.arena.make(Annotations{.modifiers = isInput ? Modifier::In : Modifier::Out});
    Expr* lvalue = builder_.makeVariable(placeholder, SourceLocation::None);
    Stmt* const statements[] = {
        builder_.makeDeclStmt(placeholder),
        builder_.makeExprStmt(isInput ? builder_.makeAssign(other, lvalue, location_)
                                      : builder_.makeAssign(lvalue, other, location_))};
    return builder_.makeBlock(statements, location_);
  }

  Expr* emitArgument(const WrapperArgument& argument, StmtList& body) {
    if (argument.value != nullptr && !argument.isCopied) return argument.value;
    const Variable parameter = linker_.unit.variables[argument.parameter];
    const VariableId local = linker_.addLocal(linker_.getText(parameter.name), parameter.type, location_);
    Expr* lvalue = builder_.makeVariable(local, SourceLocation::None);
    body.push_back(builder_.makeDeclStmt(local));
    if (argument.input != IoParameterId::None && signature_[argument.input].elementCount == 0) {
      body.push_back(copyEmptyStruct(argument.input, lvalue));
    } else if (argument.input != IoParameterId::None || argument.value != nullptr) {
      Expr* value = argument.value != nullptr ? argument.value : loadIoParameter(signature_, argument.input);
      body.push_back(builder_.makeExprStmt(
          builder_.makeAssign(lvalue, builder_.makeConvert(value, parameter.type), location_)));
    }
    return lvalue;
  }

  Stmt* emitResult(IoParameterId ioParameter, Expr* call, Expr* vertex) {
    if (ioParameter == IoParameterId::None) return builder_.makeExprStmt(call);
    const std::span<const SignatureElement> elements = signature_.getElements(ioParameter);
    if (elements.empty()) return copyEmptyStruct(ioParameter, call);
    ExprList stores;
    if (types_[call->type].isNumeric() && elements[0].isConnected && !elements[0].isInBuiltInArray()) {
      storeIoParameter(signature_, ioParameter, vertex, call, stores);
      return builder_.makeExprStmt(stores[0]);
    }
    const VariableId result = linker_.addLocal("flattenTemp", call->type, location_);
    storeIoParameter(signature_, ioParameter, vertex, builder_.makeVariable(result, location_), stores);
    return builder_.makeExprStmt(
        builder_.makeTemporary(result, call, linker_.makeCommaSequence(stores, location_)));
  }

  void emitCall(const EntryCall& call, Expr* vertex, StmtList& body) {
    ExprList arguments;
    for (const WrapperArgument& argument : call.arguments) arguments.push_back(emitArgument(argument, body));
    body.push_back(emitResult(call.result, builder_.makeCall(call.function, arguments, location_), vertex));
    for (size_t i = 0; i < arguments.size(); ++i) {
      if (call.arguments[i].output == IoParameterId::None) continue;
      ExprList stores;
      Expr* value = builder_.makeVariable(arguments[i]->to<VariableExpr>().variable, location_);
      storeIoParameter(signature_, call.arguments[i].output, vertex, value, stores);
      for (Expr* store : stores) body.push_back(builder_.makeExprStmt(store));
    }
  }

  // After a barrier that waits for all control points, invocation 0 calls the patch constant function.
  void emitPatchPhase(const EntryCall& patch, Expr* controlPoint, StmtList& body) {
    using spv::MemorySemanticsMask;
    const bool usesVulkanMemoryModel = linker_.options.target.vulkanMemoryModel;
    const MemorySemanticsMask semantics =
        usesVulkanMemoryModel ? MemorySemanticsMask::AcquireRelease | MemorySemanticsMask::OutputMemory
                              : MemorySemanticsMask::MaskNone;
    Expr* const operands[] = {
        linker_.makeUInt(toIndex(spv::Scope::Workgroup), location_),
        linker_.makeUInt(toIndex(usesVulkanMemoryModel ? spv::Scope::Workgroup : spv::Scope::Invocation),
                         location_),
        linker_.makeUInt(toIndex(semantics), location_)};
    body.push_back(builder_.makeExprStmt(
        builder_.makeInstruction(toIndex(spv::Op::OpControlBarrier), TypeId::Void, operands, location_)));
    StmtList phase;
    emitCall(patch, nullptr, phase);
    Expr* isFirstInvocation =
        builder_.makeBinary(BinaryOp::Equal, controlPoint, linker_.makeUInt(0, location_), location_);
    body.push_back(
        builder_.makeIf(isFirstInvocation, builder_.makeBlock(phase, location_), nullptr, location_));
  }

  Linker& linker_;
  AstBuilder& builder_;
  TypeTable& types_;
  EntryPoint& entry_;
  IoSignature signature_;
  SourceLocation location_;
};

}  // namespace

void buildWrapper(Linker& linker, EntryPoint& entry) {
  WrapperBuilder(linker, entry).run();
}

}  // namespace hlspv
