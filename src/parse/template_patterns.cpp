// Parses the types in a template's signature as TypePatterns, before its arguments are known.

#include <algorithm>

#include "parse/parser.h"

namespace hlspv {
namespace {

const TemplateParameter* findParameter(std::span<const TemplateParameter> parameters, Name name) {
  const auto found = std::ranges::find(parameters, name, &TemplateParameter::name);
  return found == parameters.end() || name == Name::None ? nullptr : &*found;
}

}  // namespace

// Looks up `name`, which may follow qualifiers without template arguments. It instantiates nothing, so it
// returns null for the members of an incomplete instance.
const Symbol* Parser::findSkippedName(const Token& name) {
  const Token* token = &name;
  while (token[-1].kind == TokenKind::ColonColon && token[-2].kind == TokenKind::Identifier) token -= 2;
  const auto getLookup = [&] { return token == &name ? LookupKind::Ordinary : LookupKind::TypesAndScopes; };
  const Symbol* symbol =
      token[-1].kind == TokenKind::ColonColon ? nullptr : findUnqualified(token->name, getLookup());
  while (token != &name && symbol != nullptr) {
    const Scope* scope = nullptr;
    if (const auto* type = symbol->as<TypeSymbol>()) scope = scopes_.getTypeScope(type->type);
    if (const auto* space = symbol->as<NamespaceSymbol>()) scope = space->scope;
    token += 2;
    symbol = scope != nullptr ? findQualified(scope, token->name, getLookup()) : nullptr;
  }
  return symbol;
}

// At a `<`: returns whether the preceding name is a template, not a value.
bool Parser::opensTemplateArguments(std::span<const TemplateParameter> parameters) {
  const Token& name = cursor_.getPrevious();
  if (name.kind != TokenKind::Identifier) return false;
  if (const TemplateParameter* parameter = findParameter(parameters, name.name)) return parameter->isTemplate;
  const Token& before = (&name)[-1];
  if (before.name == Name::Template) return true;
  if (before.kind == TokenKind::ColonColon) {
    const Token& owner = (&name)[-2];
    if (owner.kind != TokenKind::Identifier || findParameter(parameters, owner.name) != nullptr) return false;
  }
  const Symbol* symbol = findSkippedName(name);
  return before.kind != TokenKind::Dot &&
         (symbol == nullptr || (symbol->kind != SymbolKind::Variable && symbol->kind != SymbolKind::Value &&
                                symbol->kind != SymbolKind::ValuePack && symbol->kind != SymbolKind::Field));
}

// Skips to the `,` or closing bracket that ends a template argument or a function parameter.
void Parser::skipToNextArgument(std::span<const TemplateParameter> parameters, bool inAngles) {
  for (uint32_t depth = 0; !cursor_.atEnd();) {
    const TokenKind kind = cursor_.getKind();
    if (kind == TokenKind::LeftParen || kind == TokenKind::LeftBracket || kind == TokenKind::LeftBrace) {
      skipBrackets();
    } else if (closesAngle(kind) && depth > 0) {
      cursor_.acceptClosingAngle();
      --depth;
    } else if ((closesAngle(kind) && inAngles) || (kind == TokenKind::Comma && depth == 0) ||
               kind == TokenKind::RightParen || kind == TokenKind::RightBracket ||
               kind == TokenKind::RightBrace || kind == TokenKind::Semicolon) {
      return;
    } else {
      if (kind == TokenKind::Less && opensTemplateArguments(parameters)) ++depth;
      cursor_.advance();
    }
  }
}

// Parses as much of a type as deduction can use.
TypePattern Parser::parsePattern(const TemplateDecl& templateDecl) {
  if (const TokenKind next = cursor_.peek().kind;
      cursor_.at(TokenKind::Number) && (next == TokenKind::Comma || next == TokenKind::Greater)) {
    const auto* constant = parseNumber()->as<ConstantExpr>();
    const bool isInteger = constant != nullptr && !isFloat(types_[constant->type].scalar);
    return {.literal = isInteger && constant->getScalar(0) <= INT32_MAX
                           ? std::optional(constant->getScalar(0))
                           : std::nullopt};
  }
  bool isConst = false;
  while (atModifier() || cursor_.at(Name::Struct)) isConst = cursor_.advance().name == Name::Const || isConst;
  TypePattern result{.firstIdentifier = cursor_.getIdentifier()};
  if (const TemplateParameter* parameter = findParameter(templateDecl.parameters, cursor_.getIdentifier())) {
    cursor_.advance();
    result = {TypePattern::Kind::Parameter,
              static_cast<uint32_t>(parameter - templateDecl.parameters.data())};
    result.isPack = parameter->isPack;
    if (parameter->isTemplate && cursor_.at(TokenKind::Less)) {
      result.kind = TypePattern::Kind::TemplateId;
      result.parts = parseArgumentPatterns(templateDecl);
    }
  } else {
    const Scope* scope = cursor_.accept(TokenKind::ColonColon) ? scopes_.getGlobalScope() : nullptr;
    while (cursor_.atName()) {
      const Name name = cursor_.advance().name;
      result.symbol = scope != nullptr ? findQualified(scope, name) : findUnqualified(name);
      if (result.symbol == nullptr || result.symbol->kind != SymbolKind::Namespace ||
          !cursor_.accept(TokenKind::ColonColon))
        break;
      scope = result.symbol->to<NamespaceSymbol>().scope;
    }
    if (cursor_.at(TokenKind::Less) && result.symbol != nullptr && result.symbol->namesTypeOrScope()) {
      result.kind = TypePattern::Kind::TemplateId;
      result.parts = parseArgumentPatterns(templateDecl);
      result = expandAliasPattern(context_.arena, result);
    }
  }
  result.isConst = cursor_.accept(Name::Const) || isConst || result.isConst;
  const TokenKind next = cursor_.getKind();
  const bool isWholeType = next == TokenKind::Identifier || next == TokenKind::Comma ||
                           next == TokenKind::LeftBracket || next == TokenKind::RightBracket ||
                           next == TokenKind::RightParen || next == TokenKind::Semicolon ||
                           next == TokenKind::Ellipsis || closesAngle(next);
  return isWholeType ? result : TypePattern{.firstIdentifier = result.firstIdentifier};
}

TypePattern Parser::parseArrayPattern(const TemplateDecl& templateDecl, TypePattern element) {
  if (!cursor_.accept(TokenKind::LeftBracket)) return element;
  const auto nestingGuard = enterNesting();
  const TypePattern size = parsePattern(templateDecl);
  skipToNextArgument(templateDecl.parameters, false);
  expect(TokenKind::RightBracket);
  const TypePattern parts[] = {parseArrayPattern(templateDecl, element), size};
  return {.kind = TypePattern::Kind::Array, .parts = context_.arena.copy(parts)};
}

// Skips the rest of the list element that begins at `first`, and appends its `pattern`.
void Parser::finishListPattern(const TemplateDecl& templateDecl, const Token* first, TypePattern pattern,
                               bool inAngles, SmallVector<TypePattern, 4>& patterns) {
  skipToNextArgument(templateDecl.parameters, inAngles);
  const Token* ellipsis = &cursor_.getToken() == first ? nullptr : findTrailingEllipsis();
  pattern.isExpansion = ellipsis != nullptr;
  const auto namesParameter = [&](const Token& token) {
    return findParameter(templateDecl.parameters, token.name) != nullptr;
  };
  // The length of an enclosing template's pack is already known.
  if (pattern.isExpansion && hasPacksInScope() && std::none_of(first, ellipsis, namesParameter)) {
    const PackList packs = findUnexpandedPacks(first, ellipsis);
    if (!packs.empty()) return patterns.resize(patterns.size() + packs[0]->elements.size());
  }
  patterns.push_back(pattern);
}

// `<...>`
std::span<const TypePattern> Parser::parseArgumentPatterns(const TemplateDecl& templateDecl) {
  const auto nestingGuard = enterNesting();
  SmallVector<TypePattern, 4> patterns;
  cursor_.advance();
  while (!closesAngle(cursor_.getKind())) {
    const Token* first = &cursor_.getToken();
    finishListPattern(templateDecl, first, parseArrayPattern(templateDecl, parsePattern(templateDecl)), true,
                      patterns);
    if (!cursor_.accept(TokenKind::Comma)) break;
  }
  if (!cursor_.acceptClosingAngle()) reportExpected("'>'");
  return context_.arena.copy(patterns);
}

// `(...)`
std::span<const TypePattern> Parser::parseParameterPatterns(const TemplateDecl& templateDecl) {
  SmallVector<TypePattern, 4> patterns;
  cursor_.advance();
  while (!cursor_.at(TokenKind::RightParen)) {
    while (cursor_.at(TokenKind::LeftBracket)) skipBrackets();
    const Token* first = &cursor_.getToken();
    TypePattern type = parsePattern(templateDecl);
    type.isConst = false;  // Top-level `const` is not part of the function's type.
    if (cursor_.peek().kind == TokenKind::LeftBracket) cursor_.accept(TokenKind::Identifier);
    finishListPattern(templateDecl, first, parseArrayPattern(templateDecl, type), false, patterns);
    if (!cursor_.accept(TokenKind::Comma)) break;
  }
  expect(TokenKind::RightParen);
  return context_.arena.copy(patterns);
}

}  // namespace hlspv
