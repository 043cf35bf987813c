#pragma once

// A template is stored as tokens. Instantiation parses them again with the parameters bound, so no AST node
// or type ever depends on a template parameter.
//
// Deduction needs only the structure of the types in a signature, which is a TypePattern. Its result is
// tentative: the signature is then parsed with the deduced arguments, and compared with the actual types.

#include <algorithm>
#include <optional>
#include <span>

#include "preprocess/token.h"
#include "sema/symbols.h"
#include "support/arena.h"
#include "support/small_vector.h"

namespace hlspv {

using TypeList = SmallVector<TypeId>;

// A position from which the parser can resume.
struct TokenPosition {
  const Token* token = nullptr;
  TokenKind kind = TokenKind::EndOfFile;  // Differs from token->kind after the first `>` of `>>` is consumed.

  bool operator==(const TokenPosition&) const = default;
};

struct TemplateParameter {
  Name name = Name::None;
  SourceLocation location = SourceLocation::None;
  TokenPosition type;             // The type of a non-type parameter; null for a type parameter.
  TokenPosition defaultArgument;  // Null if there is none.
  bool isTemplate = false;
  bool isPack = false;
};

struct TypePattern {
  enum class Kind : uint8_t {
    Opaque,      // A non-deduced context.
    Parameter,   // `T` or `N`.
    TemplateId,  // `symbol<parts...>`, or `parameter<parts...>` if `symbol` is null.
    Array,       // `parts[0] [parts[1]]`.
  };

  Kind kind = Kind::Opaque;
  uint32_t parameter = 0;
  const Symbol* symbol = nullptr;
  std::span<const TypePattern> parts;
  Name firstIdentifier = Name::None;
  bool isConst = false;
  std::optional<uint64_t> literal;  // The value of an argument that is a single integer literal.
  bool isPack = false;              // `parameter` is a pack.
  bool isExpansion = false;         // `...` follows, so it matches all the remaining elements of its list.
};

inline bool areEquivalentPatterns(const TypePattern& left, const TypePattern& right) {
  return left.kind == right.kind && left.parameter == right.parameter &&
         left.firstIdentifier == right.firstIdentifier && left.isConst == right.isConst &&
         left.literal == right.literal && left.isExpansion == right.isExpansion &&
         std::ranges::equal(left.parts, right.parts, areEquivalentPatterns);
}

// A type with the qualifiers that distinguish template arguments.
struct QualifiedType {
  TypeId type = TypeId::None;
  Modifiers modifiers;
  bool isReference = false;
};

enum class TemplateKind : uint8_t { Function, Struct, Alias, Variable, MemberDefinition };

struct TemplateInstantiation {
  TemplateDecl* origin = nullptr;  // The primary template.
  const TemplateDecl* explicitSpecialization = nullptr;
  const TemplateDecl* definition = nullptr;  // `origin`, or the specialization that was selected.
  std::span<const TypeId> arguments;         // One for each parameter: see Sema::getPackType().
  TypeId type = TypeId::None;  // For an alias it may be a qualified type: see Sema::qualifyType().
  FunctionId function = FunctionId::None;  // None if substitution failed.
  const Symbol* variable = nullptr;
  bool isStarted = false;           // Its tokens are being parsed, or have been parsed.
  bool hasSuppressedError = false;  // SFINAE suppressed an error in its definition.
  TemplateInstantiation* next = nullptr;
  Scope* bindings = nullptr;  // Binds the parameters of `origin` until the definition is parsed.

  bool isReady() const { return isStarted && !hasSuppressedError; }
};

struct TemplateDecl {
  TemplateKind kind = TemplateKind::Function;
  Name name = Name::None;
  SourceLocation location = SourceLocation::None;
  Scope* scope = nullptr;
  std::span<const TemplateParameter> parameters;
  TokenPosition declaration;    // The token after `template <...>`.
  TokenPosition qualifiedName;  // The token after `Owner::` in an out-of-line function definition.
  bool isStatic = false;        // An out-of-line definition does not repeat `static`.
  bool isDefined = false;
  // The parameter types of a function, the target of an alias, or the template arguments after the name of a
  // specialization or of a member's struct.
  std::span<const TypePattern> patterns;
  TokenPosition argumentList;  // The `<` of those template arguments.

  TypeId placeholderType = TypeId::None;  // Represents it as a template template argument.
  const TemplateDecl* prototype =
      nullptr;  // The first declaration of a function, with its default arguments.
  TemplateInstantiation* instances = nullptr;
  TemplateDecl* specializations = nullptr;    // Partial specializations.
  TemplateDecl* memberDefinitions = nullptr;  // Out-of-line member definitions, in source order.
  TemplateDecl* lastMemberDefinition = nullptr;
  TemplateDecl* next = nullptr;  // Links `specializations` or `memberDefinitions`.
};

// If `templateId` names an alias template, returns the pattern of its target, which deduction matches
// instead.
TypePattern expandAliasPattern(Arena& arena, const TypePattern& templateId);
// A more specialized template has a greater result.
int computeSpecificity(const TemplateDecl& templateDecl);

}  // namespace hlspv
