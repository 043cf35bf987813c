// Template declarations. They are only scanned here: token_replay.cpp parses them for each instance.

#include <algorithm>

#include "parse/parser.h"
#include "sema/diagnostic_kinds.h"

namespace hlspv {

void Parser::parseTemplate(Record* record) {
  const bool followsList = closesAngle(cursor_.getPrevious().kind);
  const SourceLocation location = cursor_.advance().location;
  // An explicit instantiation has no effect, because templates are instantiated on use.
  if (!cursor_.at(TokenKind::Less)) return skipDeclaration();
  if (scopes_.isInBlock()) {
    report(syntax::kMisplaced, location, "a template", "outside functions");
    return cursor_.enterPanicMode();
  }
  const auto nestingGuard = enterNesting();
  TemplateDecl& templateDecl = *context_.arena.make(
      TemplateDecl{.scope = scopes_.getCurrentScope(), .parameters = parseTemplateParameters()});
  templateDecl.declaration = cursor_.getPosition();
  while (cursor_.at(TokenKind::LeftBracket)) skipBrackets();
  if (cursor_.at(Name::Struct) || cursor_.at(Name::Class))
    return parseStructTemplate(templateDecl, followsList);
  if (!cursor_.accept(Name::Using)) return parseOtherTemplate(templateDecl, record, followsList);

  templateDecl.kind = TemplateKind::Alias;
  templateDecl.location = cursor_.getLocation();
  templateDecl.name = expectName();
  templateDecl.declaration = cursor_.getPosition();
  templateDecl.isDefined = true;
  while (cursor_.at(TokenKind::LeftBracket)) skipBrackets();
  cursor_.accept(TokenKind::Equal);
  templateDecl.patterns = {context_.arena.make(parseArrayPattern(templateDecl, parsePattern(templateDecl))),
                           1};
  skipDeclaration();
  sema_.declareTemplate(templateDecl);
}

std::span<const TemplateParameter> Parser::parseTemplateParameters() {
  const auto nestingGuard = enterNesting();
  SmallVector<TemplateParameter, 4> parameters;
  cursor_.advance();
  if (cursor_.acceptClosingAngle()) return {};
  do {
    TemplateParameter parameter{.location = cursor_.getLocation()};
    parameter.isTemplate = cursor_.peek().kind == TokenKind::Less && cursor_.accept(Name::Template);
    if (parameter.isTemplate) parseTemplateParameters();
    const TokenKind afterNext = cursor_.peek(2).kind;
    const bool isType = (cursor_.at(Name::Typename) || cursor_.at(Name::Class)) &&
                        (cursor_.peek().kind != TokenKind::Identifier ||
                         (afterNext != TokenKind::ColonColon && afterNext != TokenKind::Less));
    if (isType) {
      cursor_.advance();
    } else {
      parameter.type = cursor_.getPosition();
      parameter.name = skipValueParameter({.parameters = parameters});
    }
    parameter.isPack = cursor_.accept(TokenKind::Ellipsis);
    if (isType || parameter.isPack) parameter.name = cursor_.atName() ? cursor_.advance().name : Name::None;
    if (parameter.name != Name::None) parameter.location = cursor_.getPrevious().location;
    scopes_.notifyDeclaration({parameter.name, parameter.location});
    if (!parameter.isPack && cursor_.accept(TokenKind::Equal)) {
      parameter.defaultArgument = cursor_.getPosition();
      skipToNextArgument(parameters, true);
    }
    parameters.push_back(parameter);
  } while (cursor_.accept(TokenKind::Comma));
  if (!cursor_.acceptClosingAngle()) reportExpected("'>'");
  return context_.arena.copy(parameters);
}

// Skips a type that may depend on the parameters of `earlier`, and returns the name after it, or None.
Name Parser::skipValueParameter(const TemplateDecl& earlier) {
  if (!cursor_.at(TokenKind::Identifier) && !cursor_.at(TokenKind::ColonColon))
    reportExpected("a type or value parameter");
  Name name = Name::None;
  for (bool hasType = false; cursor_.at(TokenKind::Identifier) || cursor_.at(TokenKind::ColonColon);) {
    const bool isPrefix = atModifier() || cursor_.at(Name::Typename) || cursor_.at(Name::Template) ||
                          cursor_.at(TokenKind::ColonColon);
    name = hasType && !isPrefix ? cursor_.getIdentifier() : Name::None;
    hasType = !isPrefix;
    cursor_.advance();
    if (cursor_.at(TokenKind::Less)) parseArgumentPatterns(earlier);
  }
  return name;
}

// Parses the `a::b::` before a template's name. Returns null if there is no qualifier.
const Scope* Parser::parsePlainQualifiers() {
  const Scope* owner = cursor_.accept(TokenKind::ColonColon) ? scopes_.getGlobalScope() : nullptr;
  while (cursor_.peek().kind == TokenKind::ColonColon && cursor_.atName()) {
    const Name name = cursor_.advance().name;
    const Symbol* symbol =
        owner != nullptr ? findQualified(owner, name) : findUnqualified(name, LookupKind::TypesAndScopes);
    owner = sema_.resolveScope({.name = name, .location = cursor_.advance().location, .symbol = symbol});
    if (owner == nullptr) cursor_.enterPanicMode();
  }
  return owner;
}

void Parser::parseStructTemplate(TemplateDecl& templateDecl, bool followsList) {
  cursor_.advance();
  while (cursor_.at(TokenKind::LeftBracket)) skipBrackets();
  templateDecl.kind = TemplateKind::Struct;
  const TokenPosition start = cursor_.getPosition();
  const Scope* owner = parsePlainQualifiers();
  templateDecl.location = cursor_.getLocation();
  templateDecl.name = expectName();
  parseSpecializedArguments(templateDecl);
  if (cursor_.at(TokenKind::ColonColon) && !followsList) {
    templateDecl.kind = TemplateKind::MemberDefinition;
    skipDeclaration();
    return sema_.declareMemberDefinition(templateDecl, owner);
  }
  if (cursor_.at(TokenKind::ColonColon)) {
    // A member template of one instance. The owner's parameters may have other names here.
    cursor_.seek(start);
    const LookupResult result = parseName(LookupKind::TypesAndScopes, /*keepsTemplate=*/true);
    if (result.isInvalid || result.qualifier == nullptr) return cursor_.enterPanicMode();
    if (templateDecl.scope->kind == ScopeKind::TemplateArguments)
      templateDecl.scope->parent = result.qualifier;
    owner = result.qualifier;
    templateDecl.name = result.name;
    templateDecl.argumentList = {};
  }
  templateDecl.declaration = cursor_.getPosition();
  templateDecl.isDefined = !cursor_.at(TokenKind::Semicolon);
  skipDeclaration();
  sema_.declareTemplate(templateDecl, owner);
}

void Parser::parseSpecializedArguments(TemplateDecl& templateDecl) {
  if (!cursor_.at(TokenKind::Less)) return;
  templateDecl.argumentList = cursor_.getPosition();
  templateDecl.patterns = parseArgumentPatterns(templateDecl);
}

// Finds the declared name, and stops after it.
Parser::DeclaratorLookahead Parser::scanDeclarator(const TemplateDecl& templateDecl) {
  DeclaratorLookahead lookahead;
  while (cursor_.at(TokenKind::Identifier) || cursor_.at(TokenKind::ColonColon) ||
         cursor_.at(TokenKind::LeftBracket)) {
    if (cursor_.at(TokenKind::LeftBracket) || cursor_.accept(Name::Decltype) ||
        cursor_.accept(Name::GnuDecltype)) {
      skipBrackets();
    } else if (!cursor_.accept(TokenKind::ColonColon)) {
      if (cursor_.getPrevious().kind != TokenKind::ColonColon) lookahead = {.start = cursor_.getPosition()};
      if (lookahead.arguments.token != nullptr) lookahead.owner = lookahead.name;
      lookahead.name = cursor_.getPosition();
      if (cursor_.at(Name::Operator)) {
        parseUnqualifiedName();
      } else {
        cursor_.advance();
      }
      lookahead.arguments = cursor_.at(TokenKind::Less) ? cursor_.getPosition() : TokenPosition();
      if (cursor_.at(TokenKind::Less)) parseArgumentPatterns(templateDecl);
    }
  }
  if (lookahead.name.token == nullptr) reportExpected("a declaration");
  lookahead.isFunction = cursor_.at(TokenKind::LeftParen);
  return lookahead;
}

// A function template, a variable template, or a member of a struct template. If `followsList`, another
// parameter list came first, and the struct's instance is known.
void Parser::parseOtherTemplate(TemplateDecl& templateDecl, Record* record, bool followsList) {
  const DeclaratorLookahead lookahead = scanDeclarator(templateDecl);
  if (cursor_.isInPanicMode()) return;
  if (templateDecl.parameters.empty() && (lookahead.isFunction || lookahead.owner.token != nullptr)) {
    cursor_.seek(templateDecl.declaration);
    const bool specializesMember = lookahead.owner.token != nullptr && lookahead.arguments.token == nullptr;
    return specializesMember ? parseDeclaration(record, parseAttributes()) : parseFunctionSpecialization();
  }

  const bool isFunction = lookahead.isFunction && (lookahead.owner.token == nullptr || followsList);
  const bool isMember = !isFunction && lookahead.owner.token != nullptr;
  cursor_.seek(!isFunction && lookahead.start.token != nullptr ? lookahead.start : lookahead.name);
  const Scope* scope = parsePlainQualifiers();
  templateDecl.location = cursor_.getLocation();
  templateDecl.name = parseUnqualifiedName();
  if (isFunction) return parseFunctionTemplate(templateDecl, lookahead);
  parseSpecializedArguments(templateDecl);
  skipDeclaration();
  templateDecl.isDefined = true;
  templateDecl.kind = isMember ? TemplateKind::MemberDefinition : TemplateKind::Variable;
  isMember ? sema_.declareMemberDefinition(templateDecl, scope) : sema_.declareTemplate(templateDecl, scope);
}

// At the function's parameter list.
void Parser::parseFunctionTemplate(TemplateDecl& templateDecl, const DeclaratorLookahead& lookahead) {
  const uint32_t position = cursor_.getIndex();
  if (!cursor_.at(TokenKind::LeftParen)) return reportExpected("'('");
  templateDecl.isStatic = std::any_of(templateDecl.declaration.token, lookahead.name.token,
                                      [](const Token& token) { return token.name == Name::Static; });
  templateDecl.patterns = parseParameterPatterns(templateDecl);
  skipDeclaration();
  if (cursor_.isInPanicMode()) return;
  templateDecl.isDefined = cursor_.getPrevious().kind == TokenKind::RightBrace;

  const Symbol* previous = scopes_.findInCurrentScope(templateDecl.name);
  const bool isQualified = lookahead.start != lookahead.name && lookahead.start.token != nullptr;
  if (isQualified) {
    const CursorGuard cursorGuard(cursor_, lookahead.start);
    const LookupResult result = parseName(LookupKind::Ordinary);
    previous = result.symbol;
    templateDecl.qualifiedName = lookahead.name;
    // The struct's template parameters may have other names here.
    if (previous != nullptr && templateDecl.scope->kind == ScopeKind::TemplateArguments)
      templateDecl.scope->parent = result.qualifier;
  }
  sema_.declareFunctionTemplate(templateDecl, previous, lookahead.name, position);
}

// After `template <>`. Defines the body of the instance that has the same signature.
void Parser::parseFunctionSpecialization() {
  const Specifiers specifiers = parseSpecifiers(parseAttributes(), Completion::Deferred);
  const LookupResult result = parseName(LookupKind::Ordinary);
  const auto scopeGuard =
      scopes_.enterScope(result.qualifier != nullptr ? result.qualifier : scopes_.getCurrentScope());
  const Signature signature =
      parseSignature(beginDeclarator(specifiers, result.name, result.location), specifiers.isAuto);
  if (cursor_.isInPanicMode()) return;
  const FunctionId instance = sema_.findSpecializedFunction(result, signature.function);
  if (instance == FunctionId::None) {
    report(sema::kNoSuchDeclaration, result.location, getText(result.name));
    return skipDeclaration();
  }
  declarer_.mergeFunction(instance, signature.function);
  parseFunctionEnd(instance, signature, /*isSpecialization=*/true);
}

}  // namespace hlspv
