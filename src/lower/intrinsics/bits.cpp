// The intrinsics that operate on bit patterns. Vulkan counts, finds and reverses bits only in 32-bit
// integers, so other widths are widened or split.

#include "lower/intrinsics/intrinsic_call.h"

namespace hlspv::lowering {
namespace {

using enum BinaryOp;

constexpr TypeId kFloat2Type = getVectorType(Scalar::Float, 2);
constexpr TypeId kUInt2Type = getVectorType(Scalar::UInt, 2);
constexpr TypeId kUInt4Type = getVectorType(Scalar::UInt, 4);

struct WordPair {
  Value low;
  Value high;  // Null unless the integer has 64 bits.
};

WordPair splitIntoWords(ValueBuilder& builder, Value x) {
  const uint32_t bits = getBitWidth(builder.getScalar(x));
  x = builder.emitBitcast(x, getIntegerScalar(bits, false));
  const Value low = builder.emitCast(x, Scalar::UInt);
  return {low, bits == 64 ? builder.emitCast(builder.emitBinary(ShiftRight, x, 32), Scalar::UInt) : Value()};
}

Value emitBitCount(ValueBuilder& builder, TypeId type, Value x) {
  if (getBitWidth(builder.getScalar(x)) == 32) return builder.emit(Op::BitCount, type, {x});
  const WordPair words = splitIntoWords(builder, x);
  const Value low = builder.emit(Op::BitCount, type, {words.low});
  return words.high ? builder.emitBinary(Add, low, builder.emit(Op::BitCount, type, {words.high})) : low;
}

Value emitBitReverse(ValueBuilder& builder, TypeId type, Value x) {
  const Scalar scalar = builder.getScalar(x);
  if (getBitWidth(scalar) == 32) return builder.emit(Op::BitReverse, type, {x});
  const WordPair words = splitIntoWords(builder, x);
  const auto reverseWord = [&](Value word) {
    return builder.emit(Op::BitReverse, builder.getType(word), {word});
  };
  if (!words.high)
    return builder.emitCast(builder.emitBinary(ShiftRight, reverseWord(words.low), 16), scalar);
  const Value top = builder.emitBinary(ShiftLeft, builder.emitCast(reverseWord(words.low), scalar), 32);
  return builder.emitBinary(BitOr, top, builder.emitCast(reverseWord(words.high), scalar));
}

// If no bit is set, the result is all ones, which is both the largest unsigned number and -1. Setting bit 5
// of the high word's result adds 32 to a valid index, and leaves all ones unchanged.
Value emitFirstBitLow(ValueBuilder& builder, TypeId type, Value x) {
  if (getBitWidth(builder.getScalar(x)) == 32) return builder.emitGlsl(GLSLstd450FindILsb, type, {x});
  const WordPair words = splitIntoWords(builder, x);
  const Value low = builder.emitGlsl(GLSLstd450FindILsb, type, {words.low});
  if (!words.high) return low;
  const Value high = builder.emitBinary(BitOr, builder.emitGlsl(GLSLstd450FindILsb, type, {words.high}), 32);
  return builder.emitGlsl(GLSLstd450UMin, type, {low, high});
}

// For a negative `x`, returns the index of the highest clear bit.
Value emitFirstBitHigh(ValueBuilder& builder, TypeId type, Value x) {
  const Scalar scalar = builder.getScalar(x);
  if (getBitWidth(scalar) <= 32) {
    x = builder.emitCast(x, getIntegerScalar(32, isSigned(scalar)));
    return builder.emitGlsl(isSigned(scalar) ? GLSLstd450FindSMsb : GLSLstd450FindUMsb, type, {x});
  }
  if (isSigned(scalar)) x = builder.emitBinary(BitXor, x, builder.emitBinary(ShiftRight, x, 63));
  const WordPair words = splitIntoWords(builder, x);
  const Value low = builder.emitGlsl(GLSLstd450FindUMsb, type, {words.low});
  const Value high = builder.emitBinary(BitOr, builder.emitGlsl(GLSLstd450FindUMsb, type, {words.high}), 32);
  return builder.emitGlsl(GLSLstd450SMax, type, {low, high});
}

Value lowerBitsRow(IntrinsicCall& call, TypeId type, Values x) {
  ValueBuilder& builder = call.builder;
  switch (call.lowering.kind) {
    case LoweringKind::CountBits: return emitBitCount(builder, type, x[0]);
    case LoweringKind::ReverseBits: return emitBitReverse(builder, type, x[0]);
    case LoweringKind::FirstBitLow: return emitFirstBitLow(builder, type, x[0]);
    case LoweringKind::FirstBitHigh: return emitFirstBitHigh(builder, type, x[0]);
    default: return call.reportUnhandledKind();
  }
}

Value lowerBitsScalar(IntrinsicCall& call, TypeId type, Values x) {
  ValueBuilder& builder = call.builder;
  switch (call.lowering.kind) {
    case LoweringKind::JoinDouble:
      return builder.emit(Op::Bitcast, type, {builder.emitComposite(kUInt2Type, x)});
    case LoweringKind::HalfToFloat:
      return builder.extractElement(builder.emitGlsl(GLSLstd450UnpackHalf2x16, kFloat2Type, x), 0);
    case LoweringKind::FloatToHalf:
      return builder.emitGlsl(
          GLSLstd450PackHalf2x16, type,
          {builder.emitComposite(kFloat2Type, {x[0], builder.getFloatConstant(kFloatType, 0)})});
    default: return call.reportUnhandledKind();
  }
}

// (first, first + step, first + 2 * step, first + 3 * step).
Value getArithmeticSequence(ValueBuilder& builder, Scalar scalar, int64_t first, int64_t step) {
  ValueList parts;
  for (int64_t i = 0; i < 4; ++i)
    parts.push_back(builder.getIntConstant(getScalarType(scalar), first + i * step));
  return builder.emitComposite(getVectorType(scalar, 4), parts);
}

Value lowerPack(IntrinsicCall& call) {
  using intrinsics::BytePacking;
  ValueBuilder& builder = call.builder;
  Value bytes = call[0];
  const auto packing = call.lowering.getCode<BytePacking>();
  if (packing != BytePacking::Truncate) {
    const TypeId type = builder.getType(bytes);
    const int64_t minimum = packing == BytePacking::ClampSigned ? -128 : 0;
    bytes = builder.emitGlsl(
        GLSLstd450SClamp, type,
        {bytes, builder.getIntConstant(type, minimum), builder.getIntConstant(type, minimum + 255)});
  }
  bytes = builder.emitBinary(BitAnd, builder.emitCast(bytes, Scalar::UInt), 0xFF);
  return builder.emitReduction(
      BitOr, builder.emitBinary(ShiftLeft, bytes, getArithmeticSequence(builder, Scalar::UInt, 0, 8)));
}

// The four bytes of `word`, least significant first.
Value unpackBytes(ValueBuilder& builder, Value word, bool extendSign) {
  const Scalar scalar = getIntegerScalar(32, extendSign);
  const Value copies = builder.emitSplat(getVectorType(scalar, 4), builder.emitBitcast(word, scalar));
  return builder.emitBinary(
      ShiftRight, builder.emitBinary(ShiftLeft, copies, getArithmeticSequence(builder, scalar, 24, -8)), 24);
}

// msad4: the sum of absolute differences between the reference's four bytes and each four-byte window of the
// source's eight. Reference bytes that are zero are skipped.
Value lowerMsad4(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  const Value reference = unpackBytes(builder, call[0], false);
  const Value low = unpackBytes(builder, builder.extractElement(call[1], 0), false);
  const Value high = unpackBytes(builder, builder.extractElement(call[1], 1), false);
  Value sums = call[2];
  for (uint32_t i = 0; i < 4; ++i) {
    const Value byte = builder.extractElement(reference, i);
    const Value window = builder.emit(Op::VectorShuffle, kUInt4Type,
                                      {low, high, Value::fromLiteral(i), Value::fromLiteral(i + 1),
                                       Value::fromLiteral(i + 2), Value::fromLiteral(i + 3)});
    const Value difference = builder.emitBinary(Subtract, window, builder.emitSplat(kUInt4Type, byte));
    const Value added =
        builder.emitBinary(Add, sums, builder.emitGlsl(GLSLstd450SAbs, kUInt4Type, {difference}));
    sums = builder.emitSelect(builder.emitCast(byte, Scalar::Bool), added, sums);
  }
  return sums;
}

// AddUint64: each pair of components is a low word and a high one.
Value lowerAddUint64(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  const Value sums = builder.emitBinary(Add, call[0], call[1]);
  const Value carries = builder.emitCast(builder.emitBinary(Less, sums, call[0]), Scalar::UInt);
  ValueList shiftedCarries;
  for (uint32_t i = 0; i < builder.types[call.type].columns; ++i) {
    shiftedCarries.push_back(i % 2 == 0 ? builder.getUInt(0) : builder.extractElement(carries, i - 1));
  }
  return builder.emitBinary(Add, sums, builder.emitComposite(call.type, shiftedCarries));
}

}  // namespace

Value lowerBits(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  const Scalar result = builder.getScalar(call.type);
  switch (call.lowering.kind) {
    case LoweringKind::Bitcast: return builder.emitBitcast(call[0], result);
    case LoweringKind::JoinDouble:
    case LoweringKind::HalfToFloat:
    case LoweringKind::FloatToHalf:
      return builder.mapComponents(call.type, call.getValues(),
                                   [&](TypeId type, Values x) { return lowerBitsScalar(call, type, x); });
    case LoweringKind::Pack: return lowerPack(call);
    case LoweringKind::Unpack:
      return builder.emitCast(unpackBytes(builder, call[0], isSigned(result)), result);
    case LoweringKind::MaskedDifferences: return lowerMsad4(call);
    case LoweringKind::AddPairs: return lowerAddUint64(call);
    case LoweringKind::PackedDot: {
      const Value format = Value::fromLiteral(spv::PackedVectorFormat::PackedVectorFormat4x8Bit);
      return builder.emitBinary(
          Add, builder.emit(call.lowering.getCode<Op>(), call.type, {call[0], call[1], format}), call[2]);
    }
    default:
      return builder.mapRows(call.type, call.getValues(),
                             [&](TypeId row, Values x) { return lowerBitsRow(call, row, x); });
  }
}

}  // namespace hlspv::lowering
