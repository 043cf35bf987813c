// Structs, enums and cbuffers.

#include "ast/constant_fold.h"
#include "parse/parser.h"
#include "sema/lookup_diagnostic_kinds.h"

namespace hlspv {

// At `struct`, `class` or `interface`: a definition, a forward declaration or an elaborated type specifier.
TypeId Parser::parseStruct() {
  cursor_.advance();
  const Annotations* annotations = declarer_.internAnnotations({.attributes = parseAttributes()});
  const SourceLocation location = cursor_.getLocation();
  const TokenKind next = cursor_.peek().kind;
  const bool isNamed = cursor_.atName();
  const bool isDeclaration =
      !isNamed || next == TokenKind::LeftBrace || next == TokenKind::Colon || next == TokenKind::Semicolon;
  if (cursor_.at(TokenKind::ColonColon) ||
      (!isDeclaration && (next == TokenKind::ColonColon ||
                          findUnqualified(cursor_.getIdentifier(), LookupKind::TypesAndScopes) != nullptr))) {
    return parseStructDeclaredElsewhere();
  }

  const Name name = isNamed ? cursor_.advance().name : Name::None;
  const bool isDefinition = !isNamed || cursor_.at(TokenKind::LeftBrace) || cursor_.at(TokenKind::Colon);
  const Symbol* existing = isNamed ? scopes_.findInCurrentScope(name, LookupKind::TypesAndScopes) : nullptr;
  TypeId type = existing != nullptr && existing->kind == SymbolKind::Type ? existing->to<TypeSymbol>().type
                                                                          : TypeId::None;
  if (types_[type].kind != TypeKind::Struct || (isDefinition && scopes_.getTypeScope(type) != nullptr)) {
    type = types_.declareStruct({.name = name, .location = location, .annotations = annotations});
    scopes_.declareName(name, scopes_.makeType(type, location));
  }
  if (!isDefinition) return type;
  const bool isMemberOfInstance = scopes_.getCurrentScope()->kind == ScopeKind::Struct &&
                                  scopes_.getCurrentScope()->isDependent &&
                                  functionContext_.function == FunctionId::None;
  return isNamed && isMemberOfInstance ? deferStructDefinition(type) : parseStructDefinition(type, nullptr);
}

// As in C++, instantiating a struct only declares its member structs. completeType() defines them.
TypeId Parser::deferStructDefinition(TypeId type) {
  sema_.deferMemberStruct(type, cursor_.getPosition());
  skipDeclaration();
  return type;
}

// `struct Name`, or `struct Outer::Name`, which a definition may follow.
TypeId Parser::parseStructDeclaredElsewhere() {
  const LookupResult result = parseName(LookupKind::TypesAndScopes);
  if (!result.isType) sema_.reportLookupFailure(result, "a struct");
  const bool isDefinition = cursor_.at(TokenKind::LeftBrace) || cursor_.at(TokenKind::Colon);
  if (!isDefinition || result.qualifier == nullptr || types_[result.type].kind != TypeKind::Struct ||
      scopes_.getTypeScope(result.type) != nullptr)
    return result.type;
  const auto scopeGuard = scopes_.enterOwnerScope(result.qualifier);
  return parseStructDefinition(result.type, nullptr);
}

// At the base clause or the opening brace.
TypeId Parser::parseStructDefinition(TypeId type, TemplateDecl* origin) {
  const NamedType& declaration = types_.getNamedType(type);
  Scope* scope = scopes_.makeScope(ScopeKind::Struct, declaration.name, type);
  scope->origin = origin;
  Record record{.type = type};
  for (TokenKind separator = TokenKind::Colon; cursor_.accept(separator); separator = TokenKind::Comma) {
    if (getText(cursor_.getIdentifier()) == "public" && cursor_.peek().kind == TokenKind::Identifier)
      cursor_.advance();
    const SourceLocation location = cursor_.getLocation();
    const Token* firstToken = &cursor_.getToken();
    const Scope::Link* previous = scope->bases;
    declarer_.addBase(record, parseTypeName().type, location);
    if (scope->bases != previous) scope->bases->isDependent = sema_.containsDependentName(firstToken);
  }

  const size_t firstMethod = pendingMethods_.size();
  {
    const auto scopeGuard = scopes_.enterScope(scope);
    const SaveAndRestore savedDepth(state_.structDepth, state_.structDepth + 1);
    const SaveAndRestore savedInArguments(state_.inTemplateArguments, false);
    if (origin != nullptr) scopes_.bindName(declaration.name, scopes_.makeType(type, declaration.location));
    if (expect(TokenKind::LeftBrace)) parseDeclarations(&record);
    expect(TokenKind::RightBrace);
    declarer_.finishRecord(record);
  }
  // Every member of a struct and of its enclosing structs is in scope in a method's body.
  if (state_.structDepth == 0) {
    for (size_t i = firstMethod; i < pendingMethods_.size(); ++i)
      replayFunctionBody(pendingMethods_[i], functionContext_.templateDepth);
    pendingMethods_.resize(firstMethod);
  }
  return type;
}

TypeId Parser::parseEnum() {
  cursor_.advance();
  const bool isScoped = cursor_.accept(Name::Class) || cursor_.accept(Name::Struct);
  const SourceLocation location = cursor_.getLocation();
  const TokenKind next = cursor_.peek().kind;
  if (cursor_.atName() && next != TokenKind::LeftBrace && next != TokenKind::Colon &&
      next != TokenKind::Semicolon) {
    return parseTypeName().type;
  }
  const Name name = cursor_.atName() ? cursor_.advance().name : Name::None;
  TypeId underlying = cursor_.accept(TokenKind::Colon) ? parseTypeName().type : kIntType;
  if (types_[underlying].kind != TypeKind::Scalar || isFloat(types_[underlying].scalar)) {
    if (underlying != TypeId::None)
      report(sema::kWrongKindOfName, location, types_.formatType(underlying), "an integer type");
    underlying = kIntType;
  }

  const Symbol* existing = scopes_.findInCurrentScope(name, LookupKind::TypesAndScopes);
  TypeId type = existing != nullptr && existing->kind == SymbolKind::Type ? existing->to<TypeSymbol>().type
                                                                          : TypeId::None;
  if (types_[type].kind != TypeKind::Enum || scopes_.getTypeScope(type) != nullptr) {
    type = types_.declareEnum(name, location, underlying);
    scopes_.declareName(name, scopes_.makeType(type, location));
  }
  if (cursor_.accept(TokenKind::LeftBrace))
    parseEnumerators(type, scopes_.makeScope(ScopeKind::Enum, name, type), isScoped);
  return type;
}

void Parser::parseEnumerators(TypeId type, Scope* scope, bool isScoped) {
  for (uint64_t value = 0; cursor_.atName(); ++value) {
    const Token& name = cursor_.advance();
    const Symbol* symbol = nullptr;
    {
      const auto scopeGuard = scopes_.enterScope(scope);
      if (cursor_.accept(TokenKind::Equal)) {
        value = static_cast<uint64_t>(
            declarer_.requireConstantInteger(parseConditional(), "an enumerator's value").value_or(0));
      }
      symbol = scopes_.makeValue(builder_.makeConstant(
          type, convertScalar(Scalar::UInt64, value, types_[type].scalar), name.location));
      scopes_.declareName(name.name, symbol);
    }
    flowLinter_.recordEnumerator(type, name.name, value);
    if (!isScoped) scopes_.bindName(name.name, symbol);
    if (!cursor_.accept(TokenKind::Comma)) break;
  }
  expect(TokenKind::RightBrace);
}

// At `cbuffer` or `tbuffer`. Its braces do not open a scope.
void Parser::parseBufferBlock(const Specifiers& specifiers) {
  const Token& keyword = cursor_.advance();
  if (scopes_.isInBlock() || scopes_.getDeclarationScope()->kind == ScopeKind::Struct) {
    report(syntax::kMisplaced, keyword.location, formatText("a {}", getText(keyword.name)),
           "outside functions and structs");
    return cursor_.enterPanicMode();
  }
  const SourceLocation location = cursor_.atName() ? cursor_.getLocation() : keyword.location;
  Declarator declarator =
      beginDeclarator(specifiers, cursor_.atName() ? cursor_.advance().name : Name::None, location);
  parsePostfixAnnotations(declarator.annotations, false);
  if (!expect(TokenKind::LeftBrace)) return;
  Record record = declarer_.beginBlock(
      declarator, keyword.name == Name::Cbuffer ? ObjectKind::ConstantBuffer : ObjectKind::TextureBuffer);
  parseDeclarations(&record);
  expect(TokenKind::RightBrace);
  declarer_.finishRecord(record);
}

}  // namespace hlspv
