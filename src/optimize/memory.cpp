// The Builder's operations on pointers and handles, including redundant load elimination.

#include <algorithm>

#include "optimize/builder.h"
#include "target/volatile_built_ins.h"

namespace hlspv::ir {
namespace {

// Limits the use-def chain that is traced to find the loads behind a value.
constexpr uint32_t kMaxTraceDepth = 8;

bool isInvariantInput(const VariableInterface& variableInterface) {
  return variableInterface.storageClass == spv::StorageClass::Input &&
         !(variableInterface.builtIn && isVolatileBuiltIn(*variableInterface.builtIn));
}

}  // namespace

Value Builder::getMemoryRoot(Value pointer) const {
  if (function_.hasOp(pointer, Op::Access)) pointer = function_.getOperand(pointer, 0);
  if (function_.hasOp(pointer, Op::Contents) || function_.hasOp(pointer, Op::Descriptor))
    pointer = function_.resolveCopies(function_.getOperand(pointer, 0));
  return function_.hasOp(pointer, Op::Resource) ? function_.getOperand(pointer, 0) : pointer;
}

bool Builder::isReadOnly(Value pointer) const {
  if (pointer.isInst()) return function_[pointer].flags.has(InstFlag::ReadOnly);
  const VariableInterface* variableInterface =
      pointer.isGlobal() ? shaderInterface_.findInterface(pointer.getVariable()) : nullptr;
  if (variableInterface == nullptr) return false;
  // An amplification shader reads its payload back only if that is a groupshared variable.
  if (variableInterface->storageClass == spv::StorageClass::TaskPayloadWorkgroupEXT)
    return module_.unit.variables[pointer.getVariable()].storage != Storage::GroupShared;
  return isInvariantInput(*variableInterface) ||
         variableInterface->storageClass == spv::StorageClass::PushConstant ||
         variableInterface->storageClass == spv::StorageClass::ShaderRecordBufferKHR;
}

bool Builder::isReadOnlyBuffer(Value handle) const {
  const ObjectType* object = types_.getObject(getType(handle));
  return object != nullptr && object->isBuffer() && !object->isWritable() &&
         object->kind != ObjectKind::AppendBuffer && object->kind != ObjectKind::ConsumeBuffer;
}

// Whether every load from the mutable memory at `pointer` must be executed.
bool Builder::isVolatile(Value pointer) const {
  const Value root = getMemoryRoot(pointer);
  return !isOptimizing() || mayBeCoherent(pointer) ||
         !(root.isGlobal() || function_.hasOp(root, Op::Variable));
}

Value Builder::createVariable(TypeId type, Value name, InstFlags flags) {
  const std::span<const Value> operands(&name, name ? 1 : 0);
  if (!isOptimizing() && !types_.containsObjects(type)) return append(Op::Variable, type, operands, flags);
  const InsertPointGuard guard(*this, {});
  return append(Op::Variable, type, operands, flags);
}

// A handle with no computed operands is inserted in the prologue, so that all branches share one value.
Value Builder::createHandle(Op op, TypeId type, std::span<const Value> operands) {
  const InstFlags flags =
      op == Op::Contents && isReadOnlyBuffer(operands[0]) ? InstFlag::ReadOnly : InstFlags();
  if (operands.size() == 1 && operands[0].isGlobal()) {
    if (const Value existing = getCachedValue(operands[0], 0)) return existing;
    const InsertPointGuard guard(*this, {});
    const Value value = append(op, type, operands, flags);
    return getCachedValue(operands[0], 0) = value;
  }
  if (op == Op::Resource && std::ranges::none_of(operands, &Value::isInst)) {
    const Value index = operands.back();
    TypeId arrayType = getType(operands[0]);
    for (size_t i = 2; i < operands.size(); ++i) arrayType = getChildType(arrayType, 0);
    const Value array = createHandle(op, arrayType, operands.first(operands.size() - 1));
    return extractFromOpaque(array, *getConstantIndex(arrayType, index));
  }
  return findOrAddValue(op, type, operands, flags);
}

Value Builder::tryIndexHandles(Value handles, TypeId type, Value index) {
  if (function_.hasOp(handles, Op::Resource)) {
    Values operands(function_.getOperands(handles));
    operands.push_back(index);
    return findOrAddValue(Op::Resource, type, operands);
  }
  // A RayQuery's value is the pointer to it.
  const bool isRayQueryPointer =
      function_.hasOp(handles, Op::Variable) || function_.hasOp(handles, Op::Access);
  return isRayQueryPointer ? createAccess(handles, type, {&index, 1}) : Value();
}

Value Builder::createAccess(Value pointer, TypeId type, std::span<const Value> indices) {
  if (indices.empty()) return pointer;
  Values operands{pointer};
  if (function_.hasOp(pointer, Op::Access)) operands = Values(function_.getOperands(pointer));
  TypeId container = getType(pointer);
  for (const Value index : indices) {
    // Constant indices are canonicalized to uint, so that equal addresses are equal values. An out-of-range
    // array index is not clamped, because shaders do declare arrays in buffers with too small a length.
    const bool isArray = types_[container].kind == TypeKind::Array;
    const std::optional<uint32_t> existing = getConstantIndex(isArray ? TypeId::None : container, index);
    operands.push_back(existing ? constants_.getUInt(*existing) : stripSignCast(index));
    container = getChildType(container, existing.value_or(0));
  }
  return findOrAddValue(Op::Access, type, operands, isReadOnly(pointer) ? InstFlag::ReadOnly : InstFlags());
}

Value Builder::createLoad(Value pointer, TypeId type) {
  if (isReadOnly(pointer)) {
    const Value value = findOrAddValue(Op::Load, type, {pointer});
    recordBufferLoad(value);
    return value;
  }
  if (isVolatile(pointer)) invalidateLoads();
  return findOrAddValue(Op::Load, type, {pointer}, {}, memoryVersion_);
}

void Builder::createStore(Value pointer, Value value) {
  const Value root = getMemoryRoot(pointer);
  if (function_.hasOp(root, Op::Variable) && isUndefined(value)) return;
  if (root.isGlobal() && module_.unit.variables[root.getVariable()].annotations->has(Modifier::Precise)) {
    markPrecise(value);
  }
  append(Op::Store, {pointer, value});
}

// A descriptor may be left unbound, and a shader record empty, as long as no invocation accesses it.
bool Builder::requiresValidBinding(Value root) const {
  const spv::StorageClass storage = shaderInterface_.findInterface(root.getVariable())->storageClass;
  return storage != spv::StorageClass::Input && storage != spv::StorageClass::PushConstant &&
         storage != spv::StorageClass::TaskPayloadWorkgroupEXT;
}

// Keeps, for each buffer, the earliest load that dominates the insertion point.
void Builder::recordBufferLoad(Value load) {
  const Value root = getMemoryRoot(function_.getOperand(load, 0));
  if (!root.isGlobal() || !requiresValidBinding(root)) return;
  Value& dominatingLoad = getCachedValue(root, kDominatingLoadKey);
  if (!dominatingLoad || !function_.isVisible(dominatingLoad)) dominatingLoad = load;
}

bool Builder::canSpeculateLoad(Value load) {
  const Value root = getMemoryRoot(function_.getOperand(load, 0));
  if (!root.isGlobal() || function_.getMemoryVersion(load) != 0) return false;
  // A structured buffer may be shorter than the index.
  const ObjectType* object = types_.getObject(getType(root));
  if (object != nullptr && object->kind != ObjectKind::ConstantBuffer) return false;
  if (!requiresValidBinding(root)) return true;
  const Value dominatingLoad = getCachedValue(root, kDominatingLoadKey);
  return dominatingLoad && function_.isVisible(dominatingLoad);
}

Value Builder::tryNarrowLoad(Value aggregate, TypeId type, Value index) {
  if (!function_.hasOp(aggregate, Op::Load)) return {};
  const Value pointer = createAccess(function_.getOperand(aggregate, 0), type, {&index, 1});
  return findOrAddValue(Op::Load, type, {pointer}, {}, function_.getMemoryVersion(aggregate));
}

Value Builder::tryReindexLoads(std::span<const Value> loads, Value index) {
  Values address;
  size_t varyingIndex = 0;
  for (uint32_t i = 0; i < loads.size(); ++i) {
    const Value pointer = function_.getOperand(loads[i], 0);
    if (function_.getMemoryVersion(loads[i]) != 0 || !function_.hasOp(pointer, Op::Access)) return {};
    const std::span<const Value> operands = function_.getOperands(pointer);
    if (i == 0) address.append(operands);
    if (i == 1)
      varyingIndex = static_cast<size_t>(std::ranges::mismatch(address, operands).in1 - address.begin());
    if (i == 0) continue;
    if (varyingIndex == 0 || varyingIndex == address.size() ||
        address[varyingIndex] != constants_.getUInt(i - 1))
      return {};
    address[varyingIndex] = constants_.getUInt(i);
    if (!std::ranges::equal(address, operands)) return {};
  }
  TypeId container = getType(address[0]);
  for (size_t i = 1; i < varyingIndex; ++i)
    container = getChildType(container, getConstantIndex(container, address[i]).value_or(0));
  if (types_[container].kind != TypeKind::Array) return {};
  address[varyingIndex] = index;
  const TypeId type = getType(loads[0]);
  return createLoad(createAccess(address[0], type, std::span(address).subspan(1)), type);
}

// Returns `elements[index]` as loads with a dynamic index, if each element n was constructed from element n
// of arrays in read-only memory, as a patch is from its stage variables. Otherwise returns null.
Value Builder::tryReindex(std::span<const Value> elements, Value index, uint32_t depth) {
  const Value first = elements[0];
  if (std::ranges::all_of(elements, [&](Value element) { return element == first; })) return first;
  if (!first.isInst() || depth == kMaxTraceDepth) return {};
  const Inst inst = function_[first];
  const auto hasSameShape = [&](Value element) {
    return function_.hasOp(element, inst.op) && function_[element].type == inst.type &&
           function_[element].operandCount == inst.operandCount;
  };
  if (!std::ranges::all_of(elements, hasSameShape)) return {};
  if (inst.op == Op::Load) return tryReindexLoads(elements, index);
  if (inst.op != Op::CompositeConstruct) return {};
  Values parts;
  for (uint32_t i = 0; i < inst.operandCount; ++i) {
    Values column;
    for (const Value element : elements) column.push_back(function_.getOperand(element, i));
    parts.push_back(tryReindex(column, index, depth + 1));
    if (!parts.back()) return {};
  }
  return createConstruct(inst.type, parts);
}

// Returns a pointer to memory that holds `composite`, for dynamic indexing.
Value Builder::materializeInMemory(Value composite) {
  if (function_.hasOp(composite, Op::Load)) {
    const uint32_t memoryVersion = function_.getMemoryVersion(composite);
    const Value source = function_.getOperand(composite, 0);
    if (memoryVersion == 0 || (memoryVersion == memoryVersion_ && !mayBeCoherent(source))) return source;
  }
  if (const Value existing = getCachedValue(composite, kAddressKey)) return existing;
  // Inserted at the definition of `composite`, which may itself be in the prologue.
  const InsertPointGuard guard(*this, composite);
  const Value table[] = {Value::fromLiteral(VariableId::None), composite};
  const Value address = append(Op::Variable, getType(composite),
                               std::span(table, composite.isConstant() ? 2 : 1), InstFlag::ReadOnly);
  if (!composite.isConstant()) {
    append(Op::Store, {address, composite});
    ++spillCount_;
  }
  return getCachedValue(composite, kAddressKey) = address;
}

Value Builder::tryInterpolateInput(Value pointer, Value number, Value operand) {
  const Value root = getMemoryRoot(pointer);
  const VariableInterface* variableInterface =
      root.isGlobal() ? shaderInterface_.findInterface(root.getVariable()) : nullptr;
  if (variableInterface == nullptr || variableInterface->storageClass != spv::StorageClass::Input) return {};
  const TypeId type = getType(pointer);
  if (number.getIndex() == 0) {
    if (!function_.hasOp(pointer, Op::Access)) return {};
    Values indices(function_.getOperands(pointer).subspan(1));
    indices[0] = operand;
    if (getConstantIndex(TypeId::None, operand) == 0U) module_.readsAttributeAtVertexZero = true;
    return createLoad(createAccess(root, type, indices), type);
  }
  const Type shape = types_[type];
  if (shape.kind == TypeKind::Scalar || shape.kind == TypeKind::Vector) {
    // Integers and doubles are never interpolated.
    if (!isFloat(shape.scalar) || shape.scalar == Scalar::Double) return createLoad(pointer, type);
    const Value operands[] = {number, pointer, operand};
    return this->findOrAddValue(Op::GlslExtInst, type, std::span(operands, operand ? 3 : 2));
  }
  Values parts;
  for (uint32_t i = 0; i < types_.getChildCount(type); ++i) {
    const Value index = constants_.getUInt(i);
    parts.push_back(
        tryInterpolateInput(createAccess(pointer, getChildType(type, i), {&index, 1}), number, operand));
  }
  return createConstruct(type, parts);
}

// Interpolates the stage inputs that `value` derives from, and repeats on the results the shuffles and
// conversions that produced `value`. Returns null if it has any other origin.
Value Builder::tryInterpolate(Value value, Value number, Value operand, uint32_t depth) {
  if (!value.isInst()) return value;
  const Inst inst = function_[value];
  Values operands(function_.getOperands(value));
  size_t end = operands.size();
  switch (inst.op) {
    case Op::Load: return tryInterpolateInput(operands[0], number, operand);
    case Op::VectorExtractDynamic: end = 1; break;
    case Op::CompositeConstruct:
    case Op::CompositeExtract:
    case Op::CompositeInsert:
    case Op::VectorShuffle:
    case Op::FConvert:
    case Op::ConvertSToF:
    case Op::ConvertUToF:
    case Op::INotEqual:
    case Op::Bitcast: break;
    default: return {};
  }
  if (depth == kMaxTraceDepth) return {};
  for (size_t i = 0; i < end; ++i) {
    operands[i] = tryInterpolate(operands[i], number, operand, depth + 1);
    if (!operands[i]) return {};
  }
  return add(inst.op, inst.type, operands, inst.flags);
}

}  // namespace hlspv::ir
