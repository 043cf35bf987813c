#include "sema/untyped_literals.h"

#include <algorithm>
#include <limits>

#include "intrinsics/side_effects.h"

namespace hlspv {
namespace {

// Folding an operator into two `?:` operands multiplies their arm counts.
constexpr uint64_t kMaxFoldedArmCount = 16;

// More than kMaxFoldedArmCount if a condition is a vector or a matrix.
uint64_t countArms(const Expr& literal) {
  const auto* conditional = literal.as<ConditionalExpr>();
  if (conditional == nullptr) return 1;
  if (conditional->condition->type != kBoolType) return kMaxFoldedArmCount + 1;
  return countArms(*conditional->whenTrue) + countArms(*conditional->whenFalse);
}

}  // namespace

LiteralRange getLiteralRange(const Expr& literal) {
  if (const auto* conditional = literal.as<ConditionalExpr>()) {
    const LiteralRange first = getLiteralRange(*conditional->whenTrue);
    const LiteralRange second = getLiteralRange(*conditional->whenFalse);
    return {std::min(first.minimum, second.minimum), std::max(first.maximum, second.maximum)};
  }
  LiteralRange range;
  for (const uint64_t bits : literal.to<ConstantExpr>().scalars) {
    range.minimum = std::min(range.minimum, static_cast<int64_t>(bits));
    range.maximum = std::max(range.maximum, static_cast<int64_t>(bits));
  }
  return range;
}

Scalar getNaturalInteger(LiteralRange range) {
  if (range.minimum < std::numeric_limits<int32_t>::min() ||
      range.maximum > std::numeric_limits<uint32_t>::max())
    return Scalar::Int64;
  return range.maximum > std::numeric_limits<int32_t>::max() ? Scalar::UInt : Scalar::Int;
}

bool canFoldIntoArms(const Expr& left, const Expr* right) {
  if (right == nullptr) return countArms(left) <= kMaxFoldedArmCount;
  // Each arm of `left` gets a copy of the conditions in `right`.
  const bool duplicatesEffects = left.kind != ExprKind::Constant && hasSideEffects(*right);
  return !duplicatesEffects && countArms(left) * countArms(*right) <= kMaxFoldedArmCount;
}

}  // namespace hlspv
