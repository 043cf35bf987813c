// Function headers, variables, calls and control flow, and the dispatch on opcodes.

#include "spirv/function_writer.h"

#include <algorithm>

#include "link/name_mangling.h"
#include "spirv/debug_info/writer.h"
#include "spirv/diagnostic_kinds.h"

namespace hlspv::spirv {
namespace {

using ir::Op;
using ir::Value;

// Returns the index of the operand of `op` that need not be materialized as one value, or -1.
int getPartialUseOperand(Op op) {
  switch (op) {
    case Op::Access:
    case Op::Contents:
    case Op::Counter:
    case Op::ArrayLength:
    case Op::ImageTexelPointer:
    case Op::CompositeExtract: return 0;
    case Op::Store: return 1;
    default: return -1;
  }
}

bool isImageInstruction(spv::Op op) {
  return (op >= spv::Op::OpImageSampleImplicitLod && op <= spv::Op::OpImageQuerySamples) ||
         (op >= spv::Op::OpImageSparseSampleImplicitLod && op <= spv::Op::OpImageSparseDrefGather) ||
         op == spv::Op::OpImageSparseRead;
}

}  // namespace

FunctionWriter::FunctionWriter(ModuleState& state, DebugWriter* debug)
    : state_(state),
      options_(state.context.options),
      types_(state.module.unit.types),
      writer_(state.writer),
      code_(state.writer.code),
      capabilities_(state.capabilities),
      declarations_(state.declarations),
      debug_(debug) {}

void FunctionWriter::write(uint32_t index) {
  function_ = &state_.module.functions[index];
  functionInfo_ = &state_.analysis.functions[index];
  capabilities_.stages = functionInfo_->stages;
  instStates_.assign(function_->insts.size(), {});
  pointers_.clear();
  indices_.clear();
  phiFixups_.clear();
  locals_.clear();
  localsOffset_ = 0;
  hasRelaxedResult_ = false;

  analyzeUses();
  writeHeader();
  const bool hadOverflowed = writer_.hasOverflowed();
  for (index_ = 1; index_ < function_->insts.size(); ++index_) {
    const ir::Inst& inst = getCurrentInst();
    const Operands operands = function_->getOperands(inst);
    if (function_->locations[index_] != SourceLocation::None)
      capabilities_.location = function_->locations[index_];

    if (debug_ != nullptr) writeDebugInfo();
    writeInstruction(inst, operands);
    if (code_.hasOverflowed() && !hadOverflowed) {
      capabilities_.report(kInstructionTooLong);
      return;
    }
  }
  for (const PhiFixup& operand : phiFixups_) code_[operand.wordOffset] = getOperandWord(operand.value);
  if (hasRelaxedResult_) propagateRelaxedPrecision();
  code_.insert(localsOffset_, locals_);
  code_.add(spv::Op::OpFunctionEnd);
}

void FunctionWriter::writeDebugInfo() {
  for (const ir::DebugValue& assignment : function_->getDebugValues(index_)) {
    const Id id = getDebugValueId(assignment);
    if (id == 0) continue;
    hasDebugValue_[assignment.variable.id] = 1;
    debug_->assignVariable(assignment.variable, id);
  }
  debug_->beforeInstruction(
      getCurrentInst().op, function_->locations[index_],
      function_->hasDebugInfo() ? function_->inlineSites[index_] : ir::InlineSiteId::None);
}

// Returns 0 if the assignment cannot be described without emitting code or requiring a capability.
Id FunctionWriter::getDebugValueId(const ir::DebugValue& assignment) {
  const Value value = assignment.value;
  const bool isMaterialized = value && value.isInst() && getOperandWord(value) != 0 &&
                              !hasFlag(value, ValueFlag::HasMemoryRepresentation);
  if (isMaterialized) return getOperandWord(value);
  const Type type = types_[assignment.type];
  if (!type.isNumeric() || (type.scalar != Scalar::Bool && getBitWidth(type.scalar) != 32)) return 0;
  if (value.isConstant()) return declarations_.getConstant(value);
  // An undefined value keeps a debugger from showing the previous one.
  if (hasDebugValue_.get(assignment.variable.id) == 0) return 0;
  return declarations_.getConstant(state_.module.constants.getUndefined(assignment.type));
}

void FunctionWriter::analyzeUses() {
  SmallVector<uint32_t, 32> aggregates;
  for (uint32_t index = 1; index < function_->insts.size(); ++index) {
    const ir::Inst& inst = function_->insts[index];
    if (inst.op == Op::Label) instStates_[index].id = writer_.allocateId();
    const bool isAggregateConstruct = buildsAggregate(inst);
    if (isAggregateConstruct) aggregates.push_back(index);
    const int partialOperand = getPartialUseOperand(inst.op);
    int operandIndex = 0;
    for (const Value operand : function_->getOperands(inst)) {
      const bool isPartialUse = operandIndex++ == partialOperand || isAggregateConstruct;
      if (!operand.isInst()) continue;
      auto& flags = instStates_[operand.getIndex()].flags;
      flags.add(!isPartialUse                         ? ValueFlag::HasWholeUse
                : flags.has(ValueFlag::HasPartialUse) ? ValueFlag::HasMultiplePartialUses
                                                      : ValueFlag::HasPartialUse);
    }
  }
  // Defer an aggregate with a single partial use, so that it is constructed in the representation that its
  // user needs.
  for (; !aggregates.empty(); aggregates.pop_back()) {
    auto& flags = instStates_[aggregates.back()].flags;
    if (!flags.hasAny({ValueFlag::HasWholeUse, ValueFlag::HasMultiplePartialUses})) {
      flags.add(ValueFlag::IsDeferred);
      continue;
    }
    for (const Value operand : function_->getOperands(function_->insts[aggregates.back()])) {
      if (operand.isInst()) instStates_[operand.getIndex()].flags.add(ValueFlag::HasWholeUse);
    }
  }
}

void FunctionWriter::writeHeader() {
  const TranslationUnit& unit = state_.module.unit;
  const Function& source = unit.functions[function_->source];
  capabilities_.location = source.location;
  WordList signature{declarations_.getValueType(function_->returnType)};
  WordList parameters;
  for (uint32_t index = 1; index < function_->insts.size(); ++index) {
    const ir::Inst& inst = function_->insts[index];
    if (inst.op == Op::Label || inst.op == Op::Nop) continue;
    if (inst.op != Op::Parameter) break;
    const Id type = declarations_.getValueType(inst.type);
    const bool isPointer = inst.flags.has(ir::InstFlag::IsPointer);
    signature.push_back(isPointer ? writer_.getPointerType(spv::StorageClass::Function, type) : type);
    parameters.push_back(index);
  }

  capabilities_.checkLimit(parameters.size(), 255, "parameters in a function that is not inlined");
  const bool isNoInline = source.annotations->find(AttributeKind::NoInline) != nullptr;
  const auto control = isNoInline ? spv::FunctionControlMask::DontInline : spv::FunctionControlMask::MaskNone;
  code_.add(spv::Op::OpFunction, {signature[0], functionInfo_->id, toWord(control),
                                  writer_.getType(spv::Op::OpTypeFunction, signature)});
  if (writer_.keepsNames() && function_->source != FunctionId::None) {
    writer_.addName(functionInfo_->id,
                    getFunctionName(state_.context, unit, state_.shaderInterface, function_->source));
  }
  if (debug_ != nullptr) debug_->beginFunction(function_->source, functionInfo_->id);

  for (size_t operandIndex = 0; operandIndex < parameters.size(); ++operandIndex) {
    const Id id = instStates_[parameters[operandIndex]].id =
        emitInstruction(spv::Op::OpFunctionParameter, signature[operandIndex + 1], {});
    const bool isDeclared = parameters.size() == source.parameters.size();
    decorateVariable(id, function_->insts[parameters[operandIndex]],
                     isDeclared ? source.parameters[operandIndex] : VariableId::None);
  }
}

void FunctionWriter::writeInstruction(const ir::Inst& inst, Operands operands) {
  const auto op = static_cast<spv::Op>(inst.op);
  switch (inst.op) {
    case Op::Nop:
    case Op::Parameter:
    case Op::SampledImage: return;
    case Op::Label:
      block_ = instStates_[index_].id;
      code_.add(op, {block_});
      if (localsOffset_ == 0) localsOffset_ = code_.size();
      return;
    case Op::Phi: return writePhi(operands);
    case Op::Switch: return writeSwitch(operands);
    case Op::SelectionMerge:
    case Op::LoopMerge:
    case Op::Branch:
    case Op::BranchConditional:
    case Op::Return:
    case Op::ReturnValue: return copyInstruction(op, operands);
    case Op::Call: return writeCall(operands);
    case Op::Variable: return writeVariable(operands);
    case Op::Access: return writeAccess(operands);
    case Op::Contents:
    case Op::Counter: return writeContents(operands[0]);
    case Op::ArrayLength: return writeArrayLength(operands[0]);
    case Op::Load: return writeLoad(operands[0]);
    case Op::Store: return writeStore(operands[0], operands[1]);
    case Op::CompositeExtract: return writeExtract(operands);
    case Op::CompositeConstruct:
      declarations_.requireFixedLength(inst.type);
      if (!instStates_[index_].flags.has(ValueFlag::IsDeferred)) copyInstruction(op, operands);
      return;
    case Op::Resource: return writeResource(operands);
    case Op::Descriptor: instStates_[index_].id = getImage(operands[0]); return;
    case Op::ImageTexelPointer: return writeTexelPointer(operands);
    case Op::NonUniform: instStates_[index_].id = getOperandWord(operands[0]); return;
    case Op::SpecConstant:
      instStates_[index_].id = declarations_.getSpecConstant(operands[0].getVariable());
      return;
    case Op::Select:
      if (capabilities_.isSpirvAtLeast(4) || getIrType(operands[0]) != kBoolType)
        return copyInstruction(op, operands);
      return defineResult(emitSelect(inst.type, getOperandWord(operands[0]), getOperandWord(operands[1]),
                                     getOperandWord(operands[2])));
    case Op::Bitcast:
      // Physical pointers that differ only in alignment have the same SPIR-V type.
      if (getResultType() != declarations_.getValueType(getIrType(operands[0])))
        return copyInstruction(op, operands);
      instStates_[index_].id = getOperandWord(operands[0]);
      return;
    case Op::GlslExtInst: return writeGlslInstruction(operands);
    case Op::Printf: return writePrintf(operands);
    case Op::DebugBreak: return writeDebugBreak();
    case Op::InlineSpirv: return writeInlineSpirv(operands);
    default:
      assert(inst.op < Op::LastSpirv && "the optimizer removes every other IR-only instruction");
      if (isImageInstruction(op)) return writeImageInstruction(op, operands);
      return op < spv::Op::OpDPdx ? copyInstruction(op, operands) : writeWithCapabilities(op, operands);
  }
}

// Emits the current instruction as `op`, with `leading` before `operands`.
void FunctionWriter::copyInstruction(spv::Op op, Operands operands, WordSpan leading) {
  const bool hasResult = getCurrentInst().type != TypeId::Void || op == spv::Op::OpExtInst;
  const Id id = hasResult ? writer_.allocateId() : 0;
  const size_t start = code_.beginInstruction(op);
  if (hasResult) {
    code_.addOperand(getResultType());
    code_.addOperand(id);
  }
  for (const uint32_t operand : leading) code_.addOperand(operand);
  for (const Value operand : operands) code_.addOperand(getOperandWord(operand));
  code_.endInstruction(start);
  if (hasResult) defineResult(id);
}

Id FunctionWriter::emitInstruction(spv::Op op, Id type, WordSpan operands, WordSpan trailingOperands) {
  const Id id = writer_.allocateId();
  const size_t start = code_.beginInstruction(op);
  code_.addOperand(type);
  code_.addOperand(id);
  for (const uint32_t operand : operands) code_.addOperand(operand);
  for (const uint32_t operand : trailingOperands) code_.addOperand(operand);
  code_.endInstruction(start);
  return id;
}

// Defines the current instruction's result as the newly allocated `id`.
void FunctionWriter::defineResult(Id id) {
  instStates_[index_].id = id;
  const ir::Inst& inst = getCurrentInst();
  if (!inst.flags.empty() || options_.code.ieeeStrict) decorateResult(id, inst);
}

void FunctionWriter::decorateResult(Id id, const ir::Inst& inst) {
  if (inst.flags.has(ir::InstFlag::Relaxed)) markRelaxed(id);
  const bool isArithmetic = (inst.op >= Op::FNegate && inst.op <= Op::Dot) || inst.op == Op::GlslExtInst;
  const bool isStrict = options_.code.ieeeStrict && isFloat(types_[inst.type].scalar);
  if (isArithmetic && (isStrict || inst.flags.has(ir::InstFlag::Precise)))
    writer_.decorate(id, spv::Decoration::NoContraction);
}

uint32_t FunctionWriter::getNonInstWord(Value value) {
  if (value.isConstant()) return declarations_.getConstant(value);
  return value.isLiteral() ? value.getIndex() : useGlobal(value.getVariable()).id;
}

const Global& FunctionWriter::useGlobal(VariableId variable) {
  if (capabilities_.stages.has(Stage::Vertex)) {
    const VariableId view = state_.globals.getVertexView(variable);
    if (view != variable && capabilities_.stages.has(Stage::Pixel)) capabilities_.report(kSharedFlatInput);
    variable = view;
  }
  const Global& global = state_.globals[variable];
  if (std::exchange(lastUser_[variable], functionInfo_) == functionInfo_) return global;
  functionInfo_->globals.push_back(variable);
  capabilities_.checkVariableStage(global.storage, global.builtIn);
  if (global.builtIn && capabilities_.isVolatile(*global.builtIn)) state_.globals.makeVolatile(variable);
  if (global.resource != nullptr && global.resource->shape == TextureShape::Subpass) {
    capabilities_.restrictToStages(Stage::Pixel, "subpass inputs");
  }
  return global;
}

std::optional<uint64_t> FunctionWriter::getConstantBits(Value value) const {
  if (value.isLiteral()) return value.getIndex();
  if (!value.isConstant()) return std::nullopt;
  const ir::Constant& constant = state_.module.constants[value];
  return constant.kind == ir::ConstantKind::Scalar ? std::optional(constant.bits) : std::nullopt;
}

Id FunctionWriter::addLocal(Id type, WordSpan initializer) {
  constexpr spv::StorageClass kStorage = spv::StorageClass::Function;
  const Id id = writer_.allocateId();
  locals_.add(spv::Op::OpVariable, {writer_.getPointerType(kStorage, type), id, toWord(kStorage)},
              initializer);
  return id;
}

void FunctionWriter::writeVariable(Operands operands) {
  const ObjectType* object = types_.getObject(types_.getBaseElementType(getCurrentInst().type));
  if (object != nullptr && object->isResource())
    capabilities_.report(kOpaqueInMemory, getObjectName(*object));
  const Id id = operands.size() > 1 ? addLocal(getResultType(), {getOperandWord(operands[1])})
                                    : addLocal(getResultType());
  instStates_[index_].id = id;
  decorateVariable(id, getCurrentInst(), operands.empty() ? VariableId::None : operands[0].getVariable());
}

// Names and decorates the local or parameter `id`. `source` may be None.
void FunctionWriter::decorateVariable(Id id, const ir::Inst& inst, VariableId source) {
  const bool isPointer = inst.op == Op::Variable || inst.flags.has(ir::InstFlag::IsPointer);
  if (inst.flags.has(ir::InstFlag::Relaxed)) writer_.decorate(id, spv::Decoration::RelaxedPrecision);
  const ObjectType* object = types_.getObject(isPointer ? types_.getBaseElementType(inst.type) : inst.type);
  if (object != nullptr && object->kind == ObjectKind::BufferPointer) {
    writer_.decorate(id, isPointer ? spv::Decoration::AliasedPointer : spv::Decoration::Aliased);
  }
  if (source == VariableId::None) return;
  const Variable& variable = state_.module.unit.variables[source];
  if (variable.name != Name::None) writer_.addName(id, state_.context.names[variable.name]);
  // The decorations of a parameter with a semantic apply to its stage variable.
  if (variable.annotations->semantic == Name::None)
    declarations_.applyInlineAttributes(id, *variable.annotations);
  if (debug_ != nullptr && types_.getValueType(variable.type) == inst.type)
    debug_->bindVariable(source, id, isPointer);
}

// Forward references are patched at the end of the function.
void FunctionWriter::writePhi(Operands operands) {
  const size_t firstOperand = code_.size() + 3;
  copyInstruction(spv::Op::OpPhi, operands);
  for (size_t operandIndex = 0; operandIndex < operands.size(); ++operandIndex) {
    if (code_[firstOperand + operandIndex] == 0)
      phiFixups_.push_back({firstOperand + operandIndex, operands[operandIndex]});
  }
}

void FunctionWriter::writeSwitch(Operands operands) {
  capabilities_.checkLimit(operands.size() / 2 - 1, 16383, "cases in a switch");
  WordList cases;
  for (size_t operandIndex = 2; operandIndex < operands.size(); operandIndex += 2) {
    cases.append(declarations_.encodeLiteral(getIrType(operands[0]),
                                             getConstantBits(operands[operandIndex]).value_or(0)));
    cases.push_back(getOperandWord(operands[operandIndex + 1]));
  }
  code_.add(spv::Op::OpSwitch, {getOperandWord(operands[0]), getOperandWord(operands[1])}, cases);
}

// SPIR-V can pass only whole local variables by pointer, so any other lvalue uses copy-in/copy-out.
void FunctionWriter::writeCall(Operands operands) {
  struct Copy {
    Value pointer;
    Id local;
  };
  const ir::Function& callee = state_.module.functions[operands[0].getIndex()];
  WordList arguments{state_.analysis.functions[operands[0].getIndex()].id};
  SmallVector<Copy, 4> copies;
  const ir::Inst* parameter = callee.insts.data();
  for (const Value argument : operands.subspan(1)) {
    while ((++parameter)->op != Op::Parameter) continue;
    const Op source = argument.isInst() ? (*function_)[argument].op : Op::Nop;
    if (!parameter->flags.has(ir::InstFlag::IsPointer) || source == Op::Variable || source == Op::Parameter) {
      arguments.push_back(getOperandWord(argument));
      continue;
    }
    const Pointer pointer = getPointer(argument);
    const TypeRepresentation representation = getValueRepresentation(parameter->type);
    copies.push_back({argument, addLocal(getTypeId(representation))});
    const Id value = emitLoad(pointer, getOperandWord(argument));
    code_.add(
        spv::Op::OpStore,
        {copies.back().local,
         pointer.row != 0 ? value : convertRepresentation(value, pointer.representation, representation)});
    arguments.push_back(copies.back().local);
  }
  defineResult(emitInstruction(spv::Op::OpFunctionCall, getResultType(), arguments));
  for (const Copy& copy : copies) {
    const TypeRepresentation representation = getValueRepresentation(getIrType(copy.pointer));
    emitStore(getPointer(copy.pointer), getOperandWord(copy.pointer),
              emitInstruction(spv::Op::OpLoad, getTypeId(representation), {copy.local}), representation);
  }
}

// Before SPIR-V 1.4, OpSelect takes only scalars and vectors, with a condition for each component.
Id FunctionWriter::emitSelect(TypeId type, Id condition, Id whenTrue, Id whenFalse) {
  const Type typeInfo = types_[type];
  const Id typeId = declarations_.getValueType(type);
  WordList elements;
  if (typeInfo.kind == TypeKind::Matrix || typeInfo.isAggregate()) {
    declarations_.requireFixedLength(type);
    for (uint32_t index = 0; index < types_.getChildCount(type); ++index) {
      const TypeId child = types_.getValueType(types_.getChildType(type, index));
      const Id first =
          emitInstruction(spv::Op::OpCompositeExtract, declarations_.getValueType(child), {whenTrue, index});
      const Id second =
          emitInstruction(spv::Op::OpCompositeExtract, declarations_.getValueType(child), {whenFalse, index});
      elements.push_back(emitSelect(child, condition, first, second));
    }
    return emitInstruction(spv::Op::OpCompositeConstruct, typeId, elements);
  }
  if (typeInfo.kind == TypeKind::Vector) {
    elements.resize(typeInfo.length, condition);
    condition = emitInstruction(spv::Op::OpCompositeConstruct,
                                declarations_.getValueType(replaceScalar(type, Scalar::Bool)), elements);
  }
  return emitInstruction(spv::Op::OpSelect, typeId, {condition, whenTrue, whenFalse});
}

}  // namespace hlspv::spirv
