#include "link/io/mesh.h"

#include <algorithm>

#include "ast/traversal.h"
#include "intrinsics/intrinsics.h"
#include "intrinsics/table.h"
#include "ir/ops.h"
#include "link/link.h"

namespace hlspv {
namespace {

// A value that is evaluated once, before the stores that use it.
struct PendingTemporary {
  VariableId variable;
  Expr* value;
};

class MeshRewriter {
 public:
  explicit MeshRewriter(IoSignature& signature)
      : signature_(signature),
        linker_(signature.linker),
        unit_(linker_.unit),
        types_(linker_.types),
        builder_(linker_.builder) {}

  void run(std::span<const MeshOutput> outputs) {
    for (const MeshOutput& output : outputs) outputs_[output.parameter] = output.ioParameter;
    markReachable(signature_.entry.source);
    // NOLINTNEXTLINE(modernize-loop-convert): rewriting adds functions.
    for (size_t i = 0; i < worklist_.size(); ++i) {
      if (const BlockStmt* body = unit_.functions[worklist_[i]].body) rewrite(*body);
    }
    for (const FunctionId function : worklist_) {
      SmallVector<VariableId> keptParameters;
      for (const VariableId parameter : unit_.functions[function].parameters) {
        if (outputs_.get(parameter) == IoParameterId::None) keptParameters.push_back(parameter);
        if (isElement(parameter)) keptParameters.push_back(elementIndices_.get(parameter));
      }
      unit_.functions[function].parameters = linker_.context.arena.copy(keptParameters);
    }
  }

 private:
  // Adds `function` to the worklist. Returns false if it was already there.
  bool markReachable(FunctionId function) {
    if (std::exchange(isReachable_[function], 1) != 0) return false;
    worklist_.push_back(function);
    return true;
  }

  // Returns the output that contains `lvalue`, or None.
  IoParameterId findOutput(const Expr* lvalue) const { return outputs_.get(findRootVariable(*lvalue)); }

  // Whether a variable is the `this` of a method that is called on one vertex or primitive of an output.
  bool isElement(VariableId variable) const { return elementIndices_.get(variable) != VariableId::None; }

  // Returns the index of `lvalue` if it is exactly one vertex or primitive of an output, and otherwise null.
  Expr* getElementIndex(const Expr& lvalue) {
    if (const auto* variable = lvalue.as<VariableExpr>();
        variable != nullptr && isElement(variable->variable))
      return builder_.makeVariable(elementIndices_.get(variable->variable), lvalue.location);
    const auto* indexExpr = lvalue.as<IndexExpr>();
    const bool isOutputElement = indexExpr != nullptr && indexExpr->base->kind == ExprKind::Variable &&
                                 findOutput(&lvalue) != IoParameterId::None;
    return isOutputElement ? builder_.makeConvert(rewrite(indexExpr->index), kUIntType) : nullptr;
  }

  void rewrite(const Stmt& stmt) {
    // Look up each pointer again, because adding a local reallocates the variables, which hold the
    // initializers.
    for (size_t i = 0; i < getMutableExpressions(unit_, stmt).size(); ++i) {
      Expr* rewritten = rewrite(*getMutableExpressions(unit_, stmt)[i]);
      *getMutableExpressions(unit_, stmt)[i] = rewritten;
    }
    for (const Stmt* inner : getChildren(unit_, stmt).statements) rewrite(*inner);
  }

  Expr* rewrite(Expr* expr) {
    if (const auto* assign = expr->as<AssignExpr>();
        assign != nullptr && findOutput(assign->target) != IoParameterId::None) {
      return rewriteStore(assign->target, rewrite(assign->value));
    }
    if (expr->kind == ExprKind::Call || expr->kind == ExprKind::Intrinsic) return rewriteCall(expr);
    if (const auto* variable = expr->as<VariableExpr>();
        variable != nullptr && findOutput(expr) != IoParameterId::None) {
      linker_.report(kMeshOutputRead, expr->location, linker_.getVariableName(variable->variable));
    }
    for (Expr** operand : getMutableOperands(*expr)) *operand = rewrite(*operand);
    return expr;
  }

  // If argument `index` is a whole output, binds the parameter to that output and returns true. Does the same
  // for a `this` that is one vertex or primitive, and appends its index to `arguments`.
  bool bindOutputArgument(const CallExpr& call, size_t index, bool isFirstCall, ExprList& arguments) {
    const VariableId parameter = unit_.functions[call.function].parameters[index];
    const Expr* argument = call.arguments[index];
    Expr* elementIndex = unit_.variables[parameter].direction == ParameterDirection::Reference
                             ? getElementIndex(*argument)
                             : nullptr;
    const bool isWholeOutput =
        argument->kind == ExprKind::Variable && !isElement(findRootVariable(*argument));
    const IoParameterId ioParameter =
        isWholeOutput || elementIndex != nullptr ? findOutput(argument) : IoParameterId::None;
    if (isFirstCall && ioParameter != IoParameterId::None) outputs_[parameter] = ioParameter;
    if (isFirstCall && elementIndex != nullptr) {
      const VariableId indexParameter = linker_.addLocal("@index", kUIntType, call.location);
      unit_.variables[indexParameter].storage = Storage::Parameter;
      elementIndices_[parameter] = indexParameter;
    }
    if (outputs_.get(parameter) != ioParameter) {
      linker_.report(kMeshOutputArgument, call.location,
                     linker_.getText(unit_.functions[call.function].name));
    }
    if (elementIndex != nullptr) arguments.push_back(elementIndex);
    return ioParameter != IoParameterId::None;
  }

  // Whether the call writes the argument without reading it. The first parameter of an intrinsic is never
  // `out`.
  bool isOutArgument(const Expr& call, size_t argument) const {
    if (const auto* intrinsic = call.as<IntrinsicExpr>())
      return argument > 0 && writesArguments(intrinsic->intrinsic);
    return unit_.variables[unit_.functions[call.to<CallExpr>().function].parameters[argument]].direction ==
           ParameterDirection::Out;
  }

  // An `out` argument that is part of an output is replaced with a temporary, which is stored after the call.
  Expr* rewriteCall(Expr* expr) {
    const auto* call = expr->as<CallExpr>();
    const std::span<Expr* const> originalArguments =
        call != nullptr ? call->arguments : expr->to<IntrinsicExpr>().arguments;
    // Another entry point has already removed a parameter. analyzeUsage() reports that.
    if (call != nullptr && originalArguments.size() != unit_.functions[call->function].parameters.size())
      return expr;
    const bool isFirstCall = call != nullptr && markReachable(call->function);
    SmallVector<PendingTemporary> temporaries;
    ExprList arguments;
    ExprList stores;
    for (size_t i = 0; i < originalArguments.size(); ++i) {
      if (call != nullptr && bindOutputArgument(*call, i, isFirstCall, arguments)) continue;
      if (findOutput(originalArguments[i]) == IoParameterId::None || !isOutArgument(*expr, i)) {
        arguments.push_back(rewrite(originalArguments[i]));
      } else {
        arguments.push_back(
            materialize(builder_.makeZero(originalArguments[i]->type, expr->location), temporaries));
        stores.push_back(rewriteStore(originalArguments[i], arguments.back()));
      }
    }
    Expr* result = call != nullptr ? builder_.makeCall(call->function, arguments, expr->location)
                                   : rewriteIntrinsic(expr->to<IntrinsicExpr>(), arguments);
    if (stores.empty()) return result;
    if (result->type == TypeId::Void)
      return wrapInTemporaries(temporaries,
                               builder_.makeComma(result, linker_.makeCommaSequence(stores, expr->location)));
    stores.push_back(materialize(result, temporaries));
    return wrapInTemporaries(temporaries, linker_.makeCommaSequence(stores, expr->location));
  }

  Expr* rewriteIntrinsic(const IntrinsicExpr& call, std::span<Expr* const> arguments) {
    const spv::ExecutionModel model = signature_.entry.model;
    const intrinsics::Lowering& lowering = intrinsics::getIntrinsicInfo(call.intrinsic).lowering;
    if (model == spv::ExecutionModel::MeshNV && lowering.kind == intrinsics::LoweringKind::Plain &&
        lowering.getCode<ir::Op>() == ir::Op::SetMeshOutputsEXT) {
      return builder_.makeComma(arguments[0], storeCount(spv::BuiltIn::PrimitiveCountNV, arguments[1]));
    }
    if (model == spv::ExecutionModel::TaskNV && lowering.kind == intrinsics::LoweringKind::DispatchMesh)
      return expandDispatchMeshNv(arguments, call.location);
    return builder_.makeIntrinsic(call.intrinsic, call.type, arguments, call.location);
  }

  Expr* storeCount(spv::BuiltIn builtIn, Expr* count) {
    VariableId& output =
        builtIn == spv::BuiltIn::TaskCountNV ? linker_.taskCountOutput : linker_.primitiveCountOutput;
    if (output == VariableId::None) {
      output = createInterfaceVariable(unit_, linker_.shaderInterface, Name::None, kUIntType,
                                       spv::StorageClass::Output, count->location);
      linker_.shaderInterface.getOrCreateInterface(output).builtIn = builtIn;
      signature_.entry.stageVariables.push_back(output);
    }
    return builder_.makeAssign(builder_.makeVariable(output, count->location),
                               builder_.makeConvert(count, kUIntType), count->location);
  }

  Expr* expandDispatchMeshNv(std::span<Expr* const> arguments, SourceLocation location) {
    Expr* payload = arguments[3];
    if (payload_ == IoParameterId::None) {
      payload_ = signature_.addParameter({.name = "payload",
                                          .type = payload->type,
                                          .location = location,
                                          .direction = IoDirection::Out,
                                          .rate = IoRate::PerTask});
      signature_.declareVariables();
    }
    if (signature_[payload_].type != payload->type) {
      linker_.report(kBadStageType, payload->location, "payload", types_.formatType(payload->type));
      return payload;
    }
    using spv::MemorySemanticsMask;
    Expr* workgroupScope = linker_.makeUInt(toIndex(spv::Scope::Workgroup), location);
    Expr* const barrier[] = {
        workgroupScope, workgroupScope,
        linker_.makeUInt(toIndex(MemorySemanticsMask::AcquireRelease | MemorySemanticsMask::WorkgroupMemory),
                         location)};
    Expr* count = builder_.makeConvert(arguments[0], kUIntType);
    for (Expr* factor : arguments.subspan(1, 2)) {
      count =
          builder_.makeBinary(BinaryOp::Multiply, count, builder_.makeConvert(factor, kUIntType), location);
    }
    // Evaluate the count first, because it may modify the payload.
    SmallVector<PendingTemporary> temporaries;
    count = materialize(count, temporaries);
    ExprList sequence = {
        builder_.makeInstruction(toIndex(spv::Op::OpControlBarrier), TypeId::Void, barrier, location)};
    storeIoParameter(signature_, payload_, nullptr, payload, sequence);
    sequence.push_back(storeCount(spv::BuiltIn::TaskCountNV, count));
    return wrapInTemporaries(temporaries, linker_.makeCommaSequence(sequence, location));
  }

  Expr* materialize(Expr* value, SmallVector<PendingTemporary>& temporaries) {
    temporaries.push_back({linker_.addLocal("@output", value->type, value->location), value});
    return builder_.makeVariable(temporaries.back().variable, value->location);
  }

  Expr* materializeIndex(Expr* index, SmallVector<PendingTemporary>& temporaries) {
    index = builder_.makeConvert(rewrite(index), kUIntType);
    return index->kind == ExprKind::Constant ? index : materialize(index, temporaries);
  }

  Expr* wrapInTemporaries(std::span<const PendingTemporary> temporaries, Expr* body) {
    for (size_t i = temporaries.size(); i-- > 0;)
      body = builder_.makeTemporary(temporaries[i].variable, temporaries[i].value, body);
    return body;
  }

  Expr* rewriteStore(Expr* target, Expr* value) {
    const IoParameterId ioParameter = findOutput(target);
    ExprList accessChain;
    for (Expr* access = target; getBaseExpression(*access) != nullptr; access = getBaseExpression(*access))
      accessChain.push_back(access);
    std::ranges::reverse(accessChain);
    SmallVector<PendingTemporary> temporaries;
    ExprList stores;
    value = materialize(value, temporaries);
    for (Expr* access : accessChain) {
      if (access->kind != ExprKind::Index) continue;
      Expr*& index = static_cast<IndexExpr*>(access)->index;
      index = materializeIndex(index, temporaries);
    }
    if (const VariableId root = findRootVariable(*target); isElement(root)) {
      storeToVertex(ioParameter, builder_.makeVariable(elementIndices_.get(root), target->location),
                    accessChain, value, stores);
    } else if (accessChain.empty()) {
      for (uint32_t i = 0; i < signature_[ioParameter].arrayLength; ++i) {
        Expr* vertexValue = builder_.makeElement(value, i, value->location);
        storeIoParameter(signature_, ioParameter, linker_.makeUInt(i, value->location), vertexValue, stores);
      }
    } else {
      storeToVertex(ioParameter, accessChain[0]->to<IndexExpr>().index, std::span(accessChain).subspan(1),
                    value, stores);
    }
    stores.push_back(value);
    return wrapInTemporaries(temporaries, linker_.makeCommaSequence(stores, target->location));
  }

  // `accessChain` leads from one vertex or primitive to the lvalue that receives `value`.
  void storeToVertex(IoParameterId ioParameter, Expr* vertex, std::span<Expr* const> accessChain, Expr* value,
                     ExprList& stores) {
    for (const SignatureElement& element : signature_.getElements(ioParameter)) {
      ExprList conditions;
      if (!element.isConnected || !matchPath(element, accessChain, conditions)) continue;
      ExprList elementStores;
      storeToElement(element, vertex, accessChain, value, elementStores);
      Expr* guarded = linker_.makeCommaSequence(elementStores, value->location);
      for (Expr* condition : conditions) guarded = guardStore(condition, guarded);
      stores.push_back(guarded);
    }
  }

  // Whether `accessChain` can select `element`. Each dynamic index into a split array adds to `conditions`.
  bool matchPath(const SignatureElement& element, std::span<Expr* const> accessChain, ExprList& conditions) {
    for (size_t level = 0; level < std::min(accessChain.size(), element.path.size()); ++level) {
      const auto* indexExpr = accessChain[level]->as<IndexExpr>();
      if (indexExpr == nullptr) {
        const auto* member = accessChain[level]->as<MemberExpr>();
        if (member != nullptr && member->index != element.path[level]) return false;
      } else if (const auto* constant = indexExpr->index->as<ConstantExpr>()) {
        if (constant->getScalar(0) != element.path[level]) return false;
      } else {
        conditions.push_back(compareIndex(indexExpr->index, element.path[level]));
      }
    }
    return true;
  }

  void storeToElement(const SignatureElement& element, Expr* vertex, std::span<Expr* const> accessChain,
                      Expr* value, ExprList& stores) {
    const size_t commonLength = std::min(accessChain.size(), element.path.size());
    if (commonLength > 0 && accessChain[commonLength - 1]->kind == ExprKind::Swizzle) {
      storeRowComponents(element, vertex, accessChain.subspan(commonLength - 1), value, stores);
    } else if (accessChain.size() == commonLength) {
      storeElement(signature_, element, vertex,
                   selectPath(linker_, value, element.path.subspan(commonLength)), stores);
    } else if (element.builtIn != nullptr) {
      storeComponents(element, vertex, accessChain.subspan(commonLength), value, stores);
    } else {
      storeToSubobject(makeElementLValue(linker_, element, vertex), accessChain.subspan(commonLength), value,
                       stores);
    }
  }

  // A user-defined variable has the shape of its element, so the same access chain applies to it.
  void storeToSubobject(Expr* lvalue, std::span<Expr* const> accessChain, Expr* value, ExprList& stores) {
    for (const Expr* access : accessChain) {
      if (const auto* swizzle = access->as<SwizzleExpr>()) {
        lvalue = builder_.makeSwizzle(
            lvalue, std::span(swizzle->components).first(types_[access->type].getComponentCount()),
            access->location);
      } else if (const auto* index = access->as<IndexExpr>()) {
        lvalue = builder_.makeIndex(lvalue, index->index, access->location);
      } else {
        return linker_.report(kMeshOutputRead, access->location, "a bit-field");
      }
    }
    stores.push_back(
        builder_.makeAssign(lvalue, convertValue(linker_, value, lvalue->type), value->location));
  }

  void storeComponents(const SignatureElement& element, Expr* vertex, std::span<Expr* const> accessChain,
                       Expr* value, ExprList& stores) {
    const ExprList indices = selectComponents(element.type, accessChain);
    ExprList scalars;
    collectScalars(linker_, value, scalars);
    for (size_t i = 0; i < indices.size(); ++i)
      storeComponent(signature_, element, vertex, indices[i], scalars[i], stores);
  }

  // Stores the components of a matrix swizzle that are in `element`, one row of a split matrix.
  void storeRowComponents(const SignatureElement& element, Expr* vertex, std::span<Expr* const> accessChain,
                          Expr* value, ExprList& stores) {
    const SourceLocation location = value->location;
    const ExprList indices = selectComponents(accessChain[0]->to<SwizzleExpr>().base->type, accessChain);
    Expr* columnCount = linker_.makeUInt(types_[element.type].getComponentCount(), location);
    ExprList scalars;
    collectScalars(linker_, value, scalars);
    for (size_t i = 0; i < indices.size(); ++i) {
      ExprList store;
      storeComponent(signature_, element, vertex,
                     builder_.makeBinary(BinaryOp::Remainder, indices[i], columnCount, location), scalars[i],
                     store);
      Expr* row = builder_.makeBinary(BinaryOp::Divide, indices[i], columnCount, location);
      stores.push_back(guardStore(compareIndex(row, element.path.back()), store[0]));
    }
  }

  Expr* compareIndex(Expr* index, uint32_t expected) {
    return builder_.makeBinary(BinaryOp::Equal, index, linker_.makeUInt(expected, index->location),
                               index->location);
  }

  Expr* guardStore(Expr* condition, Expr* store) {
    Expr* unused = linker_.makeUInt(0, store->location);
    return builder_.makeConditional(condition, builder_.makeComma(store, unused), unused, true,
                                    store->location);
  }

  // Returns the index, within a value of `type`, of each scalar that `accessChain` selects.
  ExprList selectComponents(TypeId type, std::span<Expr* const> accessChain) {
    const SourceLocation location = accessChain[0]->location;
    const auto countScalars = [&](TypeId id) { return static_cast<uint32_t>(types_.getScalarCount(id)); };
    ExprList indices;
    for (uint32_t i = 0; i < countScalars(type); ++i) indices.push_back(linker_.makeUInt(i, location));
    bool isShuffled = false;
    for (const Expr* access : accessChain) {
      const uint32_t count = countScalars(access->type);
      const auto* swizzle = access->as<SwizzleExpr>();
      const auto* indexExpr = access->as<IndexExpr>();
      if (swizzle == nullptr && indexExpr == nullptr) {
        linker_.report(kMeshOutputRead, location, "a bit-field");
        return {};
      }
      ExprList selected;
      for (uint32_t i = 0; i < count; ++i) {
        selected.push_back(swizzle != nullptr
                               ? indices[swizzle->components[i]]
                               : selectComponentIndex(indices, indexExpr->index, count, i, isShuffled));
      }
      indices = selected;
      isShuffled = isShuffled || swizzle != nullptr;
    }
    return indices;
  }

  // Returns indices[index * stride + offset].
  Expr* selectComponentIndex(std::span<Expr* const> indices, Expr* index, uint32_t stride, uint32_t offset,
                             bool isShuffled) {
    const SourceLocation location = index->location;
    if (const auto* constant = index->as<ConstantExpr>()) {
      return indices[std::min<uint64_t>(constant->getScalar(0) * stride + offset, indices.size() - 1)];
    }
    Expr* scaled =
        builder_.makeBinary(BinaryOp::Multiply, index, linker_.makeUInt(stride, location), location);
    if (!isShuffled) return builder_.makeBinary(BinaryOp::Add, scaled, indices[offset], location);
    Expr* table = builder_.makeConstruct(
        types_.getArrayType(kUIntType, static_cast<uint32_t>(indices.size())), indices, location);
    return builder_.makeIndex(
        table, builder_.makeBinary(BinaryOp::Add, scaled, linker_.makeUInt(offset, location), location),
        location);
  }

  IoSignature& signature_;
  Linker& linker_;
  TranslationUnit& unit_;
  TypeTable& types_;
  AstBuilder& builder_;
  SideTable<VariableId, IoParameterId> outputs_;
  // The index parameter that replaces a `this`; see isElement().
  SideTable<VariableId, VariableId> elementIndices_;
  SideTable<FunctionId, uint8_t> isReachable_;
  std::vector<FunctionId> worklist_;
  IoParameterId payload_ = IoParameterId::None;
};

}  // namespace

void rewriteMeshShader(IoSignature& signature, std::span<const MeshOutput> outputs) {
  MeshRewriter(signature).run(outputs);
}

}  // namespace hlspv
