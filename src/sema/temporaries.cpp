#include "sema/temporaries.h"

#include <algorithm>

#include "ast/traversal.h"
#include "sema/diagnostic_kinds.h"
#include "sema/limits.h"

namespace hlspv {

bool isRepeatable(const Expr& expr) {
  switch (expr.kind) {
    case ExprKind::Constant:
    case ExprKind::Variable: return true;
    case ExprKind::Member:
    case ExprKind::BitField:
    case ExprKind::Index:
    case ExprKind::Swizzle:
    case ExprKind::Dereference:
      return std::ranges::all_of(getOperands(expr),
                                 [](const Expr* operand) { return isRepeatable(*operand); });
    default: return false;
  }
}

Expr* Temporaries::materialize(Expr* value) {
  if (value->kind == ExprKind::Constant) return value;
  value = converter_.resolveLiteralType(value);
  const VariableId variable = converter_.unit.addVariable(
      {.type = value->type, .location = value->location, .origin = Origin::Generated});
  bindings_.push_back({variable, value});
  return converter_.builder.makeVariable(variable, value->location);
}

Expr* Temporaries::wrapExpression(Expr* body) {
  if (bindings_.size() > limits::kMaxExpressionDepth) {
    converter_.context.diagnostics.report(sema::kLimitExceeded, body->location,
                                          "the number of operands to flatten", limits::kMaxExpressionDepth);
    return converter_.builder.makeError(body->location);
  }
  converter_.context.stack.recordDepth(static_cast<uint32_t>(bindings_.size()));
  for (; !bindings_.empty(); bindings_.pop_back()) {
    body = converter_.builder.makeTemporary(bindings_.back().variable, bindings_.back().value, body);
  }
  return body;
}

}  // namespace hlspv
