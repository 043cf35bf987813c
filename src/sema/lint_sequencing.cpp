#include "sema/lint_sequencing.h"

#include "ast/traversal.h"
#include "sema/lint_diagnostic_kinds.h"

namespace hlspv {
namespace {

// How a subexpression accesses one variable.
struct VariableUsage {
  bool isAccessed = false;
  bool isIncremented = false;
  bool hasPendingIncrement = false;  // No sequence point follows the increment within the subexpression.
  bool hasConflict = false;
};

bool sequencesOperands(const Expr& expr) {
  return expr.kind == ExprKind::Comma || expr.kind == ExprKind::Conditional ||
         expr.kind == ExprKind::Temporary ||
         (expr.kind == ExprKind::Binary && isLogical(expr.to<BinaryExpr>().op));
}

bool isReferenceTo(const Expr& expr, VariableId variable) {
  return expr.kind == ExprKind::Variable && expr.to<VariableExpr>().variable == variable;
}

VariableUsage analyzeUsage(const Expr& expr, VariableId variable) {
  if (isReferenceTo(expr, variable)) return {.isAccessed = true};
  if (const auto* increment = expr.as<CompoundAssignExpr>();
      increment != nullptr && increment->isPostfix && isReferenceTo(*increment->target, variable)) {
    return {.isAccessed = true, .isIncremented = true, .hasPendingIncrement = true};
  }
  if (const auto* assignment = expr.as<AssignExpr>();
      assignment != nullptr && isReferenceTo(*assignment->target, variable)) {
    VariableUsage usage = analyzeUsage(*assignment->value, variable);
    usage.isAccessed = true;
    usage.hasConflict |= usage.hasPendingIncrement;
    return usage;
  }

  const bool isSequenced = sequencesOperands(expr);
  const bool isCall = expr.kind == ExprKind::Call || expr.kind == ExprKind::Intrinsic;
  VariableUsage total;
  for (const Expr* operand : getOperands(expr)) {
    const VariableUsage usage = analyzeUsage(*operand, variable);
    const bool overlaps =
        (usage.isIncremented && total.isAccessed) || (usage.isAccessed && total.isIncremented);
    total.hasConflict |= usage.hasConflict || (overlaps && !isSequenced);
    total.isAccessed |= usage.isAccessed;
    total.isIncremented |= usage.isIncremented;
    total.hasPendingIncrement |= usage.hasPendingIncrement && !isSequenced && !isCall;
  }
  return total;
}

}  // namespace

void checkSequencing(Context& context, const TranslationUnit& unit, const Expr& fullExpression,
                     VariableId variable) {
  if (analyzeUsage(fullExpression, variable).hasConflict) {
    context.diagnostics.report(sema::kUnsequenced, fullExpression.location,
                               context.names[unit.variables[variable].name]);
  }
}

}  // namespace hlspv
