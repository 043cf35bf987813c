// Access chains, loads and stores.

#include <algorithm>
#include <numeric>

#include "spirv/diagnostic_kinds.h"
#include "spirv/function_writer.h"
#include "target/extra_enumerants.h"

namespace hlspv::spirv {

using ir::Op;
using ir::Value;
using spv::StorageClass;

FunctionWriter::Pointer FunctionWriter::getPointer(Value value) {
  if (value.isGlobal()) {
    const Global& global = useGlobal(value.getVariable());
    return {.base = global.id,
            .representation = {global.contents, global.elementType},
            .storage = global.storage,
            .variable = value.getVariable(),
            .isRelaxed = global.isRelaxed};
  }
  const Op op = value.isInst() ? (*function_)[value].op : Op::Nop;
  if (op == Op::Access || op == Op::Contents || op == Op::Counter || op == Op::ImageTexelPointer) {
    return pointers_[instStates_[value.getIndex()].pointerOrBlock];
  }
  return {.base = getOperandWord(value),
          .representation = getValueRepresentation(getIrType(value)),
          .isRelaxed = value.isInst() && (*function_)[value].flags.has(ir::InstFlag::Relaxed)};
}

void FunctionWriter::definePointer(const Pointer& pointer) {
  InstState& state = instStates_[index_];
  state.pointerOrBlock = static_cast<uint32_t>(pointers_.size());
  pointers_.push_back(pointer);
  if (state.flags.has(ValueFlag::HasWholeUse) && pointer.row == 0) state.id = emitAccessChain(pointer);
}

// Pointers with a common prefix of indices share it in `indices_` where possible.
void FunctionWriter::addIndex(Pointer& pointer, Id index) {
  if (pointer.firstIndex + pointer.indexCount != indices_.size()) {
    const uint32_t first = std::exchange(pointer.firstIndex, static_cast<uint32_t>(indices_.size()));
    for (uint32_t offset = 0; offset < pointer.indexCount; ++offset) {
      indices_.push_back(indices_[first + offset]);
    }
  }
  indices_.push_back(index);
  ++pointer.indexCount;
}

void FunctionWriter::indexPointer(Pointer& pointer, Value index) {
  const MemoryType composite = pointer.representation.memory;
  if (declarations_.getLayoutCalculator().isZeroSizedArray(composite)) index = Value::fromLiteral(0);
  const TypeKind kind = types_[composite.type].kind;
  const auto constantIndex = static_cast<uint32_t>(getConstantBits(index).value_or(0));
  const bool isMember = kind == TypeKind::Struct;
  const Id indexId =
      isMember || index.isLiteral() ? declarations_.getUInt(constantIndex) : getOperandWord(index);
  if (pointer.row != 0) {
    addIndex(pointer, indexId);
    addIndex(pointer, std::exchange(pointer.row, 0));
    pointer.representation = {declarations_.getChildType(declarations_.getChildType(composite, 0), 0)};
  } else if (declarations_.isTransposed(composite)) {
    pointer.row = indexId;
    declarations_.requireArithmetic(composite.type);  // Rows are gathered and scattered.
  } else {
    addIndex(pointer, indexId);
    pointer.representation = {declarations_.getChildType(composite, constantIndex)};
  }
  pointer.lastMember = constantIndex;
  if (isMember) pointer.isRelaxed = declarations_.isRelaxedPrecision(pointer.representation.memory.type);
  if (pointer.alignment == 0) return;
  LayoutCalculator& layouts = declarations_.getLayoutCalculator();
  uint32_t offset = 1;
  if (isMember) offset = layouts.getMemberOffsets(composite.type, composite.layout)[constantIndex];
  if (kind == TypeKind::Array) offset = layouts.getTypeLayout(composite).stride;
  pointer.alignment = std::gcd(pointer.alignment, offset);
}

Id FunctionWriter::emitAccessChain(Pointer pointer) {
  if (pointer.indexCount == 0) return pointer.base;
  const Id type = writer_.getPointerType(pointer.storage, getTypeId(pointer.representation));
  const Id id = emitInstruction(spv::Op::OpAccessChain, type, {pointer.base},
                                std::span(indices_.data() + pointer.firstIndex, pointer.indexCount));
  if (pointer.hasDynamicDescriptorIndex) requireDynamicIndexing(state_.globals[pointer.variable]);
  if (pointer.isNonUniform) markNonUniform(id, state_.globals[pointer.variable]);
  return id;
}

void FunctionWriter::writeAccess(Operands operands) {
  Pointer pointer = getPointer(operands[0]);
  const bool omitsVertex = operands[0].isGlobal() && state_.globals[pointer.variable].isFlattened;
  for (const Value index : operands.subspan(omitsVertex ? 2 : 1)) indexPointer(pointer, index);
  definePointer(pointer);
}

// Also handles Op::Counter: the contents of the counter buffer at the same descriptor index.
void FunctionWriter::writeContents(Value handle) {
  const ObjectType& object = *types_.getObject(getIrType(handle));
  Pointer pointer;
  bool isWrapped = false;
  if (object.kind == ObjectKind::BufferPointer) {
    pointer = {.base = getOperandWord(handle),
               .representation = {declarations_.getPointeeMemoryType(object)},
               .storage = StorageClass::PhysicalStorageBuffer,
               .alignment = std::max(object.count, 1U)};
    isWrapped = declarations_.isWrapped(object.element);
  } else {
    pointer = getBinding(handle);
    if (pointer.variable == VariableId::None)
      return definePointer({.representation = getValueRepresentation(getCurrentInst().type)});
    if (getCurrentInst().op == Op::Counter) {
      if (isNativeHeapView(options_, state_.module.unit.variables[pointer.variable]))
        capabilities_.report(kNotInNativeHeap, "a buffer's counter");
      pointer.variable = state_.shaderInterface.findInterface(pointer.variable)->counter;
    }
    assert(pointer.variable != VariableId::None &&
           "the linker creates a counter for each buffer that uses one");
    const TypeId element = types_[getCurrentInst().type].element;
    if (object.kind == ObjectKind::ByteBuffer && element != object.element)
      pointer.variable = state_.globals.getByteBufferView(pointer.variable, types_[element].scalar);
    const Global& buffer = useGlobal(pointer.variable);
    isWrapped = buffer.isWrapped;
    pointer.base = buffer.id;
    if (buffer.isInNativeHeap()) {
      const Id type = writer_.getPointerType(buffer.storage, buffer.elementType);
      const Id descriptor = emitDescriptorPointer(pointer);
      pointer = {.base = emitInstruction(extra_enumerants::kOpBufferPointerEXT, type, {descriptor}),
                 .variable = pointer.variable};
    }
    pointer.storage = buffer.storage;
    pointer.representation = {buffer.contents, isWrapped ? 0 : buffer.elementType};
  }
  pointer.isRelaxed = declarations_.isRelaxedPrecision(pointer.representation.memory.type);
  if (isWrapped) addIndex(pointer, declarations_.getUInt(0));
  definePointer(pointer);
}

void FunctionWriter::writeArrayLength(Value array) {
  Pointer block = getPointer(array);
  if (block.variable == VariableId::None) return;
  --block.indexCount;
  block.representation.type = state_.globals[block.variable].elementType;
  defineResult(
      emitInstruction(spv::Op::OpArrayLength, getResultType(), {emitAccessChain(block), block.lastMember}));
}

WordList FunctionWriter::getMemoryOperands(const Pointer& pointer, bool isStore) {
  using Mask = spv::MemoryAccessMask;
  WordList operands{0};
  if (pointer.alignment != 0) {
    const TypeLayout scalarLayout = declarations_.getLayoutCalculator().getTypeLayout(
        {pointer.representation.memory.type, Layout::Scalar});
    operands[0] |= toWord(Mask::Aligned);
    operands.push_back(std::max(pointer.alignment, scalarLayout.alignment));
  }
  const bool isGroupShared = pointer.storage == StorageClass::Workgroup;
  if (isGroupShared && state_.module.isCoherent(pointer.variable)) operands[0] |= toWord(Mask::Volatile);
  if (capabilities_.hasVulkanMemoryModel()) {
    const Global defaultGlobal;
    const Global& global =
        pointer.variable != VariableId::None ? state_.globals[pointer.variable] : defaultGlobal;
    if (global.isVolatile) operands[0] |= toWord(Mask::Volatile);
    if (isGroupShared || global.isStorageBuffer || pointer.alignment != 0) {
      operands[0] |= toWord(Mask::NonPrivatePointer);
    }
    if (isGroupShared || (global.isCoherent && global.isStorageBuffer)) {
      operands[0] |= toWord(isStore ? Mask::MakePointerAvailable : Mask::MakePointerVisible);
      operands.push_back(
          declarations_.getUInt(toWord(isGroupShared ? spv::Scope::Workgroup : spv::Scope::QueueFamily)));
    }
  }
  if (operands[0] == 0) operands.clear();
  return operands;
}

// The result has the representation of `pointer`, except that a row of a transposed matrix, which has no
// `address`, is returned in its value representation.
Id FunctionWriter::emitLoad(const Pointer& pointer, Id address) {
  if (pointer.row == 0)
    return emitInstruction(spv::Op::OpLoad, getTypeId(pointer.representation), {address},
                           getMemoryOperands(pointer, false));
  const MemoryType row = declarations_.getChildType(pointer.representation.memory, 0);
  WordList components;
  for (uint32_t column = 0; column < types_[row.type].length; ++column) {
    Pointer component = pointer;
    indexPointer(component, Value::fromLiteral(column));
    components.push_back(emitLoad(component, emitAccessChain(component)));
  }
  return convertRepresentation(emitInstruction(spv::Op::OpCompositeConstruct, getTypeId({row}), components),
                               {row}, getValueRepresentation(row.type));
}

void FunctionWriter::emitStore(const Pointer& pointer, Id address, Id value,
                               TypeRepresentation representation) {
  if (pointer.row == 0) {
    const Id converted = convertRepresentation(value, representation, pointer.representation);
    return code_.add(spv::Op::OpStore, {address, converted}, getMemoryOperands(pointer, true));
  }
  const TypeRepresentation componentForm = getValueRepresentation(types_[representation.memory.type].element);
  for (uint32_t column = 0; column < types_[representation.memory.type].length; ++column) {
    Pointer component = pointer;
    indexPointer(component, Value::fromLiteral(column));
    const Id element =
        emitInstruction(spv::Op::OpCompositeExtract, getTypeId(componentForm), {value, column});
    emitStore(component, emitAccessChain(component), element, componentForm);
  }
}

void FunctionWriter::writeLoad(Value source) {
  const Pointer pointer = getPointer(source);
  const Id value = emitLoad(pointer, getOperandWord(source));
  if (pointer.isRelaxed) markRelaxed(value);
  if (pointer.row != 0 || pointer.representation.memory.layout == Layout::None) return defineResult(value);
  defineWithRepresentation(value, pointer.representation);
}

void FunctionWriter::writeStore(Value target, Value value) {
  const Pointer pointer = getPointer(target);
  const TypeRepresentation representation =
      pointer.row != 0 ? getValueRepresentation(getIrType(value)) : pointer.representation;
  emitStore(pointer, getOperandWord(target), materializeValue(value, representation), representation);
}

}  // namespace hlspv::spirv
