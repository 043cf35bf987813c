#pragma once

#include "sema/symbols.h"

namespace hlspv {

// The half-open range of a name's characters. In a macro expansion it mirrors the macro's definition.
struct SourceRange {
  SourceLocation begin = SourceLocation::None;
  SourceLocation end = SourceLocation::None;
};

// What a name declares or refers to. Exactly one of `symbol` and `function` is set, except for the
// declaration of a function template or a template parameter, which has neither.
struct NamedEntity {
  Name name = Name::None;
  SourceLocation declaration = SourceLocation::None;  // None for a built-in name.
  const Symbol* symbol = nullptr;
  FunctionId function = FunctionId::None;  // For a call, the overload or instance that was selected.
};

// Observes name lookup, for tools such as a language server. The AST cannot serve them: it has no nodes for
// the names of types and namespaces, and constant folding removes references to constants.
//
// The tokens of a template are parsed once for each instance, and so are reported that many times.
class SemaListener {
 public:
  virtual void onDeclaration(const NamedEntity& entity, SourceRange range) = 0;
  virtual void onReference(const NamedEntity& entity, SourceRange range) = 0;

 protected:
  ~SemaListener() = default;
};

}  // namespace hlspv
