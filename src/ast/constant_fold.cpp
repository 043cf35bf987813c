#include "ast/constant_fold.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace hlspv {
namespace {

constexpr uint64_t kHalfSign = 0x8000;
constexpr uint64_t kHalfInfinity = 0x7C00;
constexpr uint64_t kHalfNan = 0x7E00;
constexpr int kHalfFractionBits = 10;
constexpr int kHalfMinExponent = -14;

double convertHalfToDouble(uint64_t bits) {
  const uint64_t magnitude = bits & (kHalfSign - 1);
  double value = std::numeric_limits<double>::quiet_NaN();
  if (magnitude == kHalfInfinity) {
    value = std::numeric_limits<double>::infinity();
  } else if (magnitude < kHalfInfinity) {
    const int exponentOffset = std::max(static_cast<int>(magnitude >> kHalfFractionBits) - 1, 0);
    const uint64_t significand = magnitude - (static_cast<uint64_t>(exponentOffset) << kHalfFractionBits);
    value =
        std::ldexp(static_cast<double>(significand), exponentOffset + kHalfMinExponent - kHalfFractionBits);
  }
  return (bits & kHalfSign) != 0 ? -value : value;
}

uint64_t convertDoubleToHalf(double value) {
  const uint64_t sign = std::signbit(value) ? kHalfSign : 0;
  const double magnitude = std::abs(value);
  if (std::isnan(value)) return sign | kHalfNan;
  if (magnitude >= 65520) return sign | kHalfInfinity;
  const int exponent = magnitude == 0 ? kHalfMinExponent : std::max(std::ilogb(magnitude), kHalfMinExponent);
  const double significand = std::nearbyint(std::ldexp(magnitude, kHalfFractionBits - exponent));
  // The significand's implicit leading bit, and any carry from rounding, increment the exponent.
  return sign | ((static_cast<uint64_t>(exponent - kHalfMinExponent) << kHalfFractionBits) +
                 static_cast<uint64_t>(significand));
}

// Hosts differ in the NaN that a conversion returns. These keep its sign and its payload's high bits, and
// make it quiet.
constexpr uint32_t kFloatQuietNan = 0x7FC00000;
constexpr uint64_t kDoubleQuietNan = 0x7FF8000000000000;
constexpr uint32_t kFloatPayloadMask = 0x003FFFFF;
constexpr int kPayloadShift = 29;

double convertFloatToDouble(uint32_t bits) {
  if (const auto value = std::bit_cast<float>(bits); !std::isnan(value)) return value;
  return std::bit_cast<double>(uint64_t{bits >> 31} << 63 | kDoubleQuietNan |
                               uint64_t{bits & kFloatPayloadMask} << kPayloadShift);
}

uint32_t convertDoubleToFloat(double value) {
  if (!std::isnan(value)) return std::bit_cast<uint32_t>(static_cast<float>(value));
  const auto bits = std::bit_cast<uint64_t>(value);
  return static_cast<uint32_t>(bits >> 63 << 31 | kFloatQuietNan |
                               (bits >> kPayloadShift & kFloatPayloadMask));
}

uint64_t convertFloatToInteger(double value, Scalar to) {
  if (std::isnan(value)) return 0;
  const uint32_t magnitudeBits = getBitWidth(to) - (isSigned(to) ? 1 : 0);
  const uint64_t maximum = ~uint64_t{0} >> (64 - magnitudeBits);
  const double limit = std::ldexp(1.0, static_cast<int>(magnitudeBits));
  if (value >= limit) return maximum;
  if (value >= 0) return static_cast<uint64_t>(value);
  return isSigned(to) ? wrapInteger(to, static_cast<uint64_t>(static_cast<int64_t>(std::max(value, -limit))))
                      : 0;
}

template <typename Integer>
uint64_t convertIntegerToFloat(Integer value, Scalar to) {
  // Converting a 64-bit integer to float through double would round twice.
  return fromDouble(to, getBitWidth(to) == 32 ? static_cast<float>(value) : static_cast<double>(value));
}

template <typename T>
bool foldComparison(BinaryOp op, T left, T right) {
  switch (op) {
    case BinaryOp::Equal: return left == right;
    case BinaryOp::NotEqual: return left != right;
    case BinaryOp::Less: return left < right;
    case BinaryOp::Greater: return left > right;
    case BinaryOp::LessEqual: return left <= right;
    default: return left >= right;
  }
}

// A double has enough precision that rounding the result again yields the correctly rounded float or half.
double foldFloatArithmetic(BinaryOp op, double left, double right) {
  switch (op) {
    case BinaryOp::Add: return left + right;
    case BinaryOp::Subtract: return left - right;
    case BinaryOp::Multiply: return left * right;
    case BinaryOp::Divide: return left / right;
    default: return std::fmod(left, right);
  }
}

uint64_t foldIntegerDivision(BinaryOp op, Scalar scalar, uint64_t left, uint64_t right) {
  const bool isDivide = op == BinaryOp::Divide;
  if (!isSigned(scalar)) return isDivide ? left / right : left % right;
  const int64_t dividend = toInteger(scalar, left);
  const int64_t divisor = toInteger(scalar, right);
  if (divisor == -1) return isDivide ? 0 - left : 0;  // The minimum dividend would trap.
  return static_cast<uint64_t>(isDivide ? dividend / divisor : dividend % divisor);
}

uint64_t foldIntegerArithmetic(BinaryOp op, Scalar scalar, uint64_t left, uint64_t right) {
  const uint64_t shift = right & (getBitWidth(scalar) - 1);
  switch (op) {
    case BinaryOp::Add: return left + right;
    case BinaryOp::Subtract: return left - right;
    case BinaryOp::Multiply: return left * right;
    case BinaryOp::Divide:
    case BinaryOp::Remainder: return foldIntegerDivision(op, scalar, left, right);
    case BinaryOp::ShiftLeft: return left << shift;
    case BinaryOp::ShiftRight:
      return isSigned(scalar) ? static_cast<uint64_t>(toInteger(scalar, left) >> shift) : left >> shift;
    case BinaryOp::BitAnd:
    case BinaryOp::LogicalAnd: return left & right;
    case BinaryOp::BitXor: return left ^ right;
    default: return left | right;
  }
}

}  // namespace

double toDouble(Scalar scalar, uint64_t bits) {
  if (getBitWidth(scalar) == 16) return convertHalfToDouble(bits);
  if (getBitWidth(scalar) == 32) return convertFloatToDouble(static_cast<uint32_t>(bits));
  return std::bit_cast<double>(bits);
}

uint64_t fromDouble(Scalar scalar, double value) {
  if (getBitWidth(scalar) == 16) return convertDoubleToHalf(value);
  if (getBitWidth(scalar) == 32) return convertDoubleToFloat(value);
  return std::bit_cast<uint64_t>(value);
}

uint64_t convertScalar(Scalar from, uint64_t bits, Scalar to) {
  if (getMachineScalar(from) == getMachineScalar(to)) return bits;
  if (isFloat(from)) {
    const double value = toDouble(from, bits);
    if (to == Scalar::Bool) return value != 0 ? 1 : 0;
    return isFloat(to) ? fromDouble(to, value) : convertFloatToInteger(value, to);
  }
  if (to == Scalar::Bool) return bits != 0 ? 1 : 0;
  if (!isFloat(to)) return wrapInteger(to, static_cast<uint64_t>(toInteger(from, bits)));
  return isSigned(from) ? convertIntegerToFloat(toInteger(from, bits), to) : convertIntegerToFloat(bits, to);
}

uint64_t foldUnary(UnaryOp op, Scalar scalar, uint64_t operand) {
  if (op == UnaryOp::Not) return operand ^ 1;
  if (isFloat(scalar)) return operand ^ (uint64_t{1} << (getBitWidth(scalar) - 1));
  return wrapInteger(scalar, op == UnaryOp::Negate ? 0 - operand : ~operand);
}

std::optional<uint64_t> foldBinary(BinaryOp op, Scalar scalar, uint64_t left, uint64_t right) {
  if (isFloat(scalar)) {
    const double a = toDouble(scalar, left);
    const double b = toDouble(scalar, right);
    if (isComparison(op)) return foldComparison(op, a, b);
    // The sign of a generated NaN depends on the host, so it is canonicalized.
    const double result = foldFloatArithmetic(op, a, b);
    return fromDouble(scalar, std::isnan(result) ? std::numeric_limits<double>::quiet_NaN() : result);
  }
  if (isComparison(op)) {
    return isSigned(scalar) ? foldComparison(op, toInteger(scalar, left), toInteger(scalar, right))
                            : foldComparison(op, left, right);
  }
  if ((op == BinaryOp::Divide || op == BinaryOp::Remainder) && right == 0) return std::nullopt;
  return wrapInteger(scalar, foldIntegerArithmetic(op, scalar, left, right));
}

}  // namespace hlspv
