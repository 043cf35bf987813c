#pragma once

#include <span>
#include <vector>

#include "ast/translation_unit.h"

namespace hlspv::spirv {

enum class ScopeId : uint32_t { None };

// A function, or a block inside one.
struct SourceScope {
  FunctionId function = FunctionId::None;
  ScopeId parent = ScopeId::None;  // None for the function itself.
  SourceLocation location = SourceLocation::None;
};

// Maps source locations to lexical scopes, so that the IR does not store scopes.
class SourceScopes {
 public:
  SourceScopes(const TranslationUnit& unit, std::span<const FunctionId> functions);

  const SourceScope& operator[](ScopeId scope) const { return scopes_[scope]; }
  // These lookups may return None.
  ScopeId getScope(FunctionId function) const { return functions_.get(function); }
  ScopeId getScope(VariableId variable) const { return variables_.get(variable); }
  // Instantiations of a template share locations, so `function` selects among them. Returns the scope of
  // `function` itself if none of its statements or expressions is at `location`.
  ScopeId findScope(SourceLocation location, FunctionId function) const;

 private:
  struct ScopedLocation {
    SourceLocation location;
    FunctionId function;
    ScopeId scope;

    auto operator<=>(const ScopedLocation&) const = default;
  };

  void visit(const Stmt& stmt, ScopeId scope);
  void visit(const Expr& expr, ScopeId scope);
  void addLocation(SourceLocation location, ScopeId scope);

  const TranslationUnit& unit_;
  ValueStore<ScopeId, SourceScope> scopes_;
  SideTable<FunctionId, ScopeId> functions_;
  SideTable<VariableId, ScopeId> variables_;
  std::vector<ScopedLocation> locations_;
};

}  // namespace hlspv::spirv
