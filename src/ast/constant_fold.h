#pragma once

// Constant folding of scalars, shared by sema and the optimizer. A constant is its bit pattern in memory,
// zero-extended to 64 bits; a bool is 0 or 1.

#include <cstdint>
#include <optional>

#include "ast/operators.h"
#include "ast/scalar.h"

namespace hlspv {

// For integers and bools. A signed value is sign-extended.
constexpr int64_t toInteger(Scalar scalar, uint64_t bits) {
  const uint32_t unusedBits = isSigned(scalar) ? 64 - getBitWidth(scalar) : 0;
  return static_cast<int64_t>(bits << unusedBits) >> unusedBits;
}
constexpr uint64_t wrapInteger(Scalar scalar, uint64_t value) {
  return value & (~uint64_t{0} >> (64 - getBitWidth(scalar)));
}

// For floats. fromDouble() rounds to nearest, ties to even.
double toDouble(Scalar scalar, uint64_t bits);
uint64_t fromDouble(Scalar scalar, double value);

// In a float-to-integer conversion, an out-of-range value saturates and a NaN becomes 0.
uint64_t convertScalar(Scalar from, uint64_t bits, Scalar to);

uint64_t foldUnary(UnaryOp op, Scalar scalar, uint64_t operand);
// Both operands have type `scalar`. Returns nullopt for an integer division by zero.
std::optional<uint64_t> foldBinary(BinaryOp op, Scalar scalar, uint64_t left, uint64_t right);

}  // namespace hlspv
