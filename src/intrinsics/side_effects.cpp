#include "intrinsics/side_effects.h"

#include <algorithm>

#include "ast/traversal.h"
#include "intrinsics/intrinsics.h"
#include "intrinsics/table.h"

namespace hlspv {
namespace {

bool changesState(const IntrinsicExpr& call) {
  if (call.type == TypeId::Void || hasFlag(call.intrinsic, intrinsics::LoweringFlag::ChangesState))
    return true;
  // Output parameters come last, and may be optional.
  return writesArguments(call.intrinsic) &&
         call.arguments.back()->category == ValueCategory::ModifiableLValue;
}

}  // namespace

bool hasSideEffects(const Expr& expr) {
  switch (expr.kind) {
    case ExprKind::Assign:
    case ExprKind::CompoundAssign:
    case ExprKind::Call:
    case ExprKind::Instruction: return true;
    case ExprKind::Intrinsic:
      if (changesState(expr.to<IntrinsicExpr>())) return true;
      break;
    default: break;
  }
  return std::ranges::any_of(getOperands(expr), [](const Expr* operand) { return hasSideEffects(*operand); });
}

}  // namespace hlspv
