#pragma once

#include "ast/translation_unit.h"
#include "ast/traversal.h"
#include "support/call_graph.h"

namespace hlspv {

// Calls `visit` on `expr` and then on its operands, recursively.
template <typename Visit>
void forEachExpression(const Expr& expr, const Visit& visit) {
  visit(expr);
  for (const Expr* operand : getOperands(expr)) forEachExpression(*operand, visit);
}

template <typename Visit>
void forEachExpression(const TranslationUnit& unit, const Stmt& stmt, const Visit& visit) {
  const StmtChildren children = getChildren(unit, stmt);
  for (const Expr* expr : children.expressions) forEachExpression(*expr, visit);
  for (const Stmt* inner : children.statements) forEachExpression(unit, *inner, visit);
}

// The calls in function bodies. The initializers of static variables belong to no function.
class CallGraph final : public BasicCallGraph<FunctionId> {
 public:
  explicit CallGraph(const TranslationUnit& unit) : unit_(unit) {}

 private:
  void collectCallSites(FunctionId caller, std::vector<CallSite>& callSites) const override {
    const BlockStmt* body = unit_.functions[caller].body;
    if (body == nullptr) return;
    forEachExpression(unit_, *body, [&](const Expr& expr) {
      if (const auto* call = expr.as<CallExpr>()) callSites.push_back({call->function, expr.location});
    });
  }

  const TranslationUnit& unit_;
};

}  // namespace hlspv
