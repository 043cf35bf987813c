// Splits long vectors into chunks, which every Vulkan device can compute with.

#include <algorithm>

#include "lower/value_builder.h"

namespace hlspv::lowering {

// Returns the chunk that starts at component `first`. A remainder of one component is a scalar.
Value ValueBuilder::extractChunk(Value longVector, uint32_t first) {
  const uint32_t size = std::min(getShape(longVector).length - first, kMaxShortVectorSize);
  SmallVector<Value, kMaxShortVectorSize> components;
  for (uint32_t i = 0; i < size; ++i) components.push_back(extractElement(longVector, first + i));
  return emitComposite(getNumericType(getScalar(longVector), size), components);
}

// An operand that is not a long vector is passed unchanged to every call of `compute`.
Value ValueBuilder::mapChunks(TypeId type, Values operands, const ChunkFunction& compute) {
  const uint32_t length = types[type].length;
  ValueList results;
  for (uint32_t first = 0; first < length; first += kMaxShortVectorSize) {
    SmallVector<Value, 4> chunks;
    for (const Value operand : operands)
      chunks.push_back(getShape(operand).kind == TypeKind::Array ? extractChunk(operand, first) : operand);
    const uint32_t size = std::min(length - first, kMaxShortVectorSize);
    results.push_back(compute(getNumericType(getScalar(type), size), chunks));
  }
  return concatenateParts(type, results);
}

Value ValueBuilder::concatenateParts(TypeId type, Values parts) {
  ValueList scalars;
  for (const Value part : parts) appendScalars(part, scalars);
  assert(scalars.size() == types[type].length);
  return emitComposite(type, scalars);
}

// Converts the leading components of `numeric` to `type`. At least one of them is a long vector.
Value ValueBuilder::convertLongVector(Value numeric, TypeId type) {
  const TypeId reshapedType = types.replaceScalar(type, getScalar(numeric));
  if (reshapedType != getType(numeric)) {
    ValueList scalars;
    appendScalars(numeric, scalars);
    numeric = buildFromScalars(reshapedType, scalars);
  }
  return emitCast(numeric, getScalar(type));
}

// Accumulates the full chunks component-wise, so that only two short vectors are left to reduce.
Value ValueBuilder::reduceLongVector(BinaryOp op, Value longVector) {
  const uint32_t length = getShape(longVector).length;
  Value accumulator = extractChunk(longVector, 0);
  uint32_t first = kMaxShortVectorSize;
  for (; first + kMaxShortVectorSize <= length; first += kMaxShortVectorSize)
    accumulator = emitBinary(op, accumulator, extractChunk(longVector, first));
  const Value total = emitReduction(op, accumulator);
  return first == length ? total : emitBinary(op, total, emitReduction(op, extractChunk(longVector, first)));
}

}  // namespace hlspv::lowering
