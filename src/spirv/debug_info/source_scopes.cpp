#include "spirv/debug_info/source_scopes.h"

#include <algorithm>

#include "ast/traversal.h"

namespace hlspv::spirv {

SourceScopes::SourceScopes(const TranslationUnit& unit, std::span<const FunctionId> functions) : unit_(unit) {
  for (const FunctionId id : functions) {
    const Function& function = unit.functions[id];
    if (function.body == nullptr || getScope(id) != ScopeId::None) continue;
    const ScopeId scope = functions_[id] = scopes_.add({id, ScopeId::None, function.location});
    addLocation(function.location, scope);
    for (const VariableId parameter : function.parameters) {
      variables_[parameter] = scope;
      addLocation(unit.variables[parameter].location, scope);
    }
    for (const Stmt* stmt : function.body->statements) visit(*stmt, scope);
  }
  std::sort(locations_.begin(), locations_.end());
}

void SourceScopes::addLocation(SourceLocation location, ScopeId scope) {
  if (location != SourceLocation::None) locations_.push_back({location, scopes_[scope].function, scope});
}

void SourceScopes::visit(const Stmt& stmt, ScopeId scope) {
  addLocation(stmt.location, scope);
  if (const auto* declaration = stmt.as<DeclStmt>()) {
    variables_[declaration->variable] = scope;
    addLocation(unit_.variables[declaration->variable].location, scope);
  }
  const StmtChildren children = getChildren(unit_, stmt);
  for (const Expr* expr : children.expressions) visit(*expr, scope);
  if (stmt.kind == StmtKind::Block || stmt.kind == StmtKind::Switch) {
    scope = scopes_.add({scopes_[scope].function, scope, stmt.location});
  }
  for (const Stmt* inner : children.statements) visit(*inner, scope);
}

void SourceScopes::visit(const Expr& expr, ScopeId scope) {
  addLocation(expr.location, scope);
  for (const Expr* operand : getOperands(expr)) visit(*operand, scope);
}

ScopeId SourceScopes::findScope(SourceLocation location, FunctionId function) const {
  const auto found = std::lower_bound(locations_.begin(), locations_.end(),
                                      ScopedLocation{location, function, ScopeId::None});
  const bool isFound =
      found != locations_.end() && found->location == location && found->function == function;
  return isFound ? found->scope : getScope(function);
}

}  // namespace hlspv::spirv
