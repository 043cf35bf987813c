#pragma once

// Symbols, which are the results of name lookup, and the scopes that contain them.

#include "ast/nodes.h"

namespace hlspv {

struct BuiltinTemplate;
struct TemplateDecl;

enum class SymbolKind : uint8_t {
  Variable,
  Value,
  Field,
  Type,
  Functions,
  Namespace,
  Template,
  BuiltinTemplate,
  Intrinsic,
  IgnoredType,  // An effect state or DirectX subobject type. Its declarations are skipped.
  Ambiguous,
  TypePack,
  ValuePack,
};

struct Symbol : Downcastable {
  SymbolKind kind = SymbolKind::Intrinsic;
  // Declared inside a template, but with a type that depends on none of its parameters.
  mutable bool isIndependent = false;
  SourceLocation location = SourceLocation::None;

  // Whether the symbol can precede `::` or begin a type.
  bool namesTypeOrScope() const {
    return kind == SymbolKind::Type || kind == SymbolKind::Namespace || kind == SymbolKind::Template ||
           kind == SymbolKind::BuiltinTemplate || kind == SymbolKind::IgnoredType ||
           kind == SymbolKind::TypePack;
  }
};

enum class ScopeKind : uint8_t { Global, Namespace, Struct, Enum, TemplateArguments };

// A persistent scope. Blocks have no Scope: their names are on a stack of locals.
struct Scope {
  struct Link {
    const Scope* scope;
    Link* next;
    bool isDependent = false;  // A base that depends on a template parameter.
  };
  // `using namespace`.
  struct Directive {
    const Scope* scope;
    const Directive* next;
    uint32_t position;  // The index of its token.
    uint32_t count;     // The length of the list from here.
  };

  ScopeKind kind = ScopeKind::Global;
  bool inTemplate = false;
  bool isDependent = false;       // Inside a template that has parameters, unlike an explicit specialization.
  bool hasPacks = false;          // Inside a template that has a parameter pack.
  Name name = Name::None;         // Fully qualified.
  TypeId type = TypeId::None;     // Of a struct or enum.
  uint32_t hiddenLocalCount = 0;  // The number of locals in scope at its declaration.
  uint32_t depth = 0;             // The number of enclosing scopes.
  mutable uint32_t lastSearch = 0;  // Marks it as visited by the current search.
  Scope* parent = nullptr;
  Link* bases = nullptr;
  const Directive* directives = nullptr;
  TemplateDecl* origin = nullptr;  // The template of which a struct is an instance.

  bool isNamespace() const { return kind == ScopeKind::Global || kind == ScopeKind::Namespace; }
};

inline bool isCallable(const Symbol* symbol) {
  return symbol != nullptr &&
         (symbol->kind == SymbolKind::Functions || symbol->kind == SymbolKind::Intrinsic);
}

struct VariableSymbol : Symbol {
  static constexpr SymbolKind kKind = SymbolKind::Variable;
  VariableId variable;
};

// An enumerator, a template's value parameter, a string or a built-in constant.
struct ValueSymbol : Symbol {
  static constexpr SymbolKind kKind = SymbolKind::Value;
  Expr* value;
};

struct FieldSymbol : Symbol {
  static constexpr SymbolKind kKind = SymbolKind::Field;
  TypeId owner;
  uint32_t member;
  BitField bits;  // Its width is 0 for an ordinary field.
  bool isMutable;
};

struct TypeSymbol : Symbol {
  static constexpr SymbolKind kKind = SymbolKind::Type;
  TypeId type;
  Modifiers modifiers;       // Those of a typedef.
  mutable bool isReference;  // Only decltype yields one. It matters only as a template argument.
};

// A function or a function template.
struct Overload {
  FunctionId function = FunctionId::None;
  SourceLocation location = SourceLocation::None;
  uint32_t position = 0;  // Its token index. A template's body cannot see later overloads.
  TemplateDecl* templateDecl = nullptr;
  uint32_t ordinal = 0;
  bool isIntroduced = false;       // By a using declaration.
  const Overload* next = nullptr;  // The previously declared overload.
};

struct FunctionsSymbol : Symbol {
  static constexpr SymbolKind kKind = SymbolKind::Functions;
  mutable const Overload* latest;
  mutable const Scope* scope;  // Where it is declared, or where lookup merged it. Null in a block.
  std::span<const Symbol* const> mergedSets;  // The overload sets that using directives combine.
  mutable bool overloadsIntrinsic;            // Its scope also has `using hlsl::name;`.

  bool isMember() const { return scope != nullptr && scope->kind == ScopeKind::Struct; }
};

// The result of a lookup that finds two different entities.
struct AmbiguousSymbol : Symbol {
  static constexpr SymbolKind kKind = SymbolKind::Ambiguous;
  const Symbol* first;
  const Symbol* second;
};

// A template or function parameter pack, whose kind is TypePack or ValuePack.
struct PackSymbol : Symbol {
  static constexpr SymbolKind kKind = SymbolKind::ValuePack;
  std::span<const Symbol* const> elements;
  mutable const Symbol* currentElement;  // What the name denotes in the current expansion; otherwise null.
};

// Returns null unless `symbol` is a pack.
inline const PackSymbol* asPack(const Symbol* symbol) {
  const bool isPack =
      symbol != nullptr && (symbol->kind == SymbolKind::TypePack || symbol->kind == SymbolKind::ValuePack);
  return isPack ? static_cast<const PackSymbol*>(symbol) : nullptr;
}

struct NamespaceSymbol : Symbol {
  static constexpr SymbolKind kKind = SymbolKind::Namespace;
  Scope* scope;
};

// A struct, alias or variable template.
struct TemplateSymbol : Symbol {
  static constexpr SymbolKind kKind = SymbolKind::Template;
  TemplateDecl* templateDecl;
};

struct BuiltinTemplateSymbol : Symbol {
  static constexpr SymbolKind kKind = SymbolKind::BuiltinTemplate;
  const BuiltinTemplate* info;
};

}  // namespace hlspv
