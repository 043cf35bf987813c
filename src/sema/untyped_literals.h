#pragma once

// Expressions of type `literal int` or `literal float`. Each is a constant, or a `?:` whose arms are such
// expressions of the same type.

#include "ast/nodes.h"

namespace hlspv {

// The first LanguageOptions::version, HLSL 202x, in which no literal is untyped.
inline constexpr uint32_t kConformingLiteralsVersion = 2029;

// The minimum and maximum component of the constants in a `literal int` expression.
struct LiteralRange {
  int64_t minimum = 0;
  int64_t maximum = 0;
};
// The range always includes 0.
LiteralRange getLiteralRange(const Expr& literal);

// Returns the narrowest of int, uint and int64_t that holds `range`. If the maximum needs uint, a negative
// minimum wraps, as in `c ? -1 : 0x80000000`.
Scalar getNaturalInteger(LiteralRange range);

// Whether an operator on these untyped operands can be folded into each arm of their `?:` expressions, so
// that its result is untyped too. `right` is null for a unary operator.
bool canFoldIntoArms(const Expr& left, const Expr* right);

}  // namespace hlspv
