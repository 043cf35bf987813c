// Conversions between a type's value representation and its memory representation.

#include "spirv/diagnostic_kinds.h"
#include "spirv/function_writer.h"

namespace hlspv::spirv {

using ir::Value;

// Defines the current instruction's result as `id`. An aggregate is converted to its value representation
// only if it has a whole use.
void FunctionWriter::defineWithRepresentation(Id id, TypeRepresentation representation) {
  InstState& state = instStates_[index_];
  if (!types_[getCurrentInst().type].isAggregate() || state.flags.has(ValueFlag::HasWholeUse)) {
    return defineResult(
        convertRepresentation(id, representation, getValueRepresentation(getCurrentInst().type)));
  }
  state.id = id;
  state.flags.add(ValueFlag::HasMemoryRepresentation);
  state.pointerOrBlock = static_cast<uint32_t>(pointers_.size());
  pointers_.push_back({.representation = representation});
}

void FunctionWriter::writeExtract(Operands operands) {
  if (!hasFlag(operands[0], ValueFlag::HasMemoryRepresentation)) {
    const Id composite = hasFlag(operands[0], ValueFlag::IsDeferred)
                             ? materializeValue(operands[0], getValueRepresentation(getIrType(operands[0])))
                             : getOperandWord(operands[0]);
    return copyInstruction(spv::Op::OpCompositeExtract, operands.subspan(1), {composite});
  }
  MemoryType memory = pointers_[instStates_[operands[0].getIndex()].pointerOrBlock].representation.memory;
  WordList operandWords{getOperandWord(operands[0])};
  for (const Value index : operands.subspan(1)) {
    if (declarations_.isTransposed(memory)) break;
    operandWords.push_back(declarations_.getLayoutCalculator().isZeroSizedArray(memory) ? 0
                                                                                        : index.getIndex());
    memory = declarations_.getChildType(memory, index.getIndex());
  }
  const Id element = emitInstruction(spv::Op::OpCompositeExtract, getTypeId({memory}), operandWords);
  if (operandWords.size() == operands.size()) return defineWithRepresentation(element, {memory});
  const Id matrix = convertRepresentation(element, {memory}, getValueRepresentation(memory.type));
  copyInstruction(spv::Op::OpCompositeExtract, operands.subspan(operandWords.size()), {matrix});
}

Id FunctionWriter::materializeValue(Value value, TypeRepresentation representation) {
  if (declarations_.getLayoutCalculator().isZeroSizedArray(representation.memory))
    return writer_.declare(spv::Op::OpConstantNull, getTypeId(representation));
  if (hasFlag(value, ValueFlag::HasMemoryRepresentation)) {
    const TypeRepresentation loaded = pointers_[instStates_[value.getIndex()].pointerOrBlock].representation;
    if (!declarations_.getTraits(loaded.memory.type).has(Trait::Bool))
      return convertRepresentation(getOperandWord(value), loaded, representation);
    // Convert through the value representation, which normalizes each nonzero bool to 1.
    const TypeRepresentation valueRepresentation = getValueRepresentation(loaded.memory.type);
    return convertRepresentation(convertRepresentation(getOperandWord(value), loaded, valueRepresentation),
                                 valueRepresentation, representation);
  }
  if (hasFlag(value, ValueFlag::IsDeferred)) {
    WordList elements;
    for (const Value element : function_->getOperands((*function_)[value])) {
      elements.push_back(materializeValue(
          element,
          {declarations_.getChildType(representation.memory, static_cast<uint32_t>(elements.size()))}));
    }
    return emitInstruction(spv::Op::OpCompositeConstruct, getTypeId(representation), elements);
  }
  if (representation.memory.layout == Layout::None) return getOperandWord(value);
  const TypeId type = getIrType(value);
  if (value.isConstant()) {
    const ir::Constant constant = state_.module.constants[value];
    if (type == kBoolType) return declarations_.getNumber(kUIntType, constant.bits);
    if (constant.kind == ir::ConstantKind::Zero && !declarations_.getTraits(type).has(Trait::NotNullable)) {
      return writer_.declare(spv::Op::OpConstantNull, getTypeId(representation));
    }
  }
  return convertRepresentation(getOperandWord(value), getValueRepresentation(type), representation);
}

Id FunctionWriter::convertRepresentation(Id value, TypeRepresentation from, TypeRepresentation to) {
  if (from.memory.layout == Layout::None && to.memory.layout == Layout::None) return value;
  const Id type = getTypeId(to);
  if (getTypeId(from) == type) return value;
  if (!types_[types_.getValueType(to.memory.type)].isAggregate())
    return convertNumeric(convertNumeric(value, from.memory, false), to.memory, true);
  // There is nothing to copy, and Mesa rejects an OpCompositeConstruct with no constituents.
  if (types_.getScalarCount(to.memory.type) == 0) return writer_.declare(spv::Op::OpConstantNull, type);

  const Traits traits = declarations_.getTraits(from.memory.type) | declarations_.getTraits(to.memory.type);
  const bool differsInMemory =
      traits.has(Trait::DiffersInMemory) || from.memory.splitsRows || to.memory.splitsRows;
  if (capabilities_.isSpirvAtLeast(4) && !differsInMemory)
    return emitInstruction(spv::Op::OpCopyLogical, type, {value});
  declarations_.requireFixedLength(to.memory.type);
  const uint32_t count = types_.getChildCount(to.memory.type);
  if (types_.getScalarCount(to.memory.type) > 16 * kMaxInstructionWords || count > kMaxInstructionWords - 3) {
    capabilities_.report(kInstructionTooLong);
    return value;
  }
  WordList elements;
  for (uint32_t index = 0; index < count; ++index) {
    const TypeRepresentation element{declarations_.getChildType(from.memory, index)};
    const Id extracted = emitInstruction(spv::Op::OpCompositeExtract, getTypeId(element), {value, index});
    elements.push_back(
        convertRepresentation(extracted, element, {declarations_.getChildType(to.memory, index)}));
  }
  return emitInstruction(spv::Op::OpCompositeConstruct, type, elements);
}

// Converts a scalar, vector or matrix to its representation in `memory` if `toMemory`, or else from it.
Id FunctionWriter::convertNumeric(Id value, MemoryType memory, bool toMemory) {
  const Type typeInfo = types_[types_.getValueType(memory.type)];
  const Id storedType = declarations_.getMemoryType(memory);
  const Id valueTypeId = declarations_.getValueType(memory.type);
  if (storedType == valueTypeId) return value;
  declarations_.requireArithmetic(memory.type);
  const bool isBool = typeInfo.scalar == Scalar::Bool;
  const StoredVectors stored = declarations_.getLayoutCalculator().getStoredVectors(memory);
  const auto getVectorTypeId = [&](uint32_t size, bool isStored) {
    return declarations_.getValueType(
        getNumericType(isBool && isStored ? Scalar::UInt : typeInfo.scalar, size));
  };
  const auto construct = [&](Id type, uint32_t count, const auto& element) {
    WordList elements;
    for (uint32_t index = 0; index < count; ++index) elements.push_back(element(index));
    return emitInstruction(spv::Op::OpCompositeConstruct, type, elements);
  };

  if (typeInfo.kind != TypeKind::Matrix) {
    if (isBool && toMemory) value = convertBools(value, typeInfo.columns, true);
    if (stored.count > 1) {
      value = construct(
          toMemory ? storedType : getVectorTypeId(stored.count, true), stored.count, [&](uint32_t index) {
            return emitInstruction(spv::Op::OpCompositeExtract, getVectorTypeId(1, true), {value, index});
          });
    }
    return isBool && !toMemory ? convertBools(value, typeInfo.columns, false) : value;
  }

  const StoredVectors result = toMemory ? stored : StoredVectors{typeInfo.rows, typeInfo.columns};
  return construct(toMemory ? storedType : valueTypeId, result.count, [&](uint32_t outer) {
    const Id vectorType = getVectorTypeId(result.size, !toMemory);
    const auto component = [&](uint32_t inner) {
      return emitInstruction(spv::Op::OpCompositeExtract, getVectorTypeId(1, !toMemory),
                             {value, inner, outer});
    };
    const Id vector = declarations_.isTransposed(memory)
                          ? construct(vectorType, result.size, component)
                          : emitInstruction(spv::Op::OpCompositeExtract, vectorType, {value, outer});
    return isBool ? convertBools(vector, result.size, toMemory) : vector;
  });
}

Id FunctionWriter::convertBools(Id value, uint32_t size, bool toMemory) {
  const TypeId stored = getNumericType(Scalar::UInt, size);
  const Id zero = declarations_.getNumber(stored, 0);
  if (!toMemory) {
    return emitInstruction(spv::Op::OpINotEqual,
                           declarations_.getValueType(getNumericType(Scalar::Bool, size)), {value, zero});
  }
  return emitInstruction(spv::Op::OpSelect, declarations_.getValueType(stored),
                         {value, declarations_.getNumber(stored, 1), zero});
}

}  // namespace hlspv::spirv
