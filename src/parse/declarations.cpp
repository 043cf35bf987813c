// Declarations of variables, typedefs and namespaces, at any scope.

#include "parse/parser.h"
#include "sema/lint_diagnostic_kinds.h"

namespace hlspv {

// Parses up to a `}` or the end of the file. `record` is the enclosing struct or cbuffer, or null.
void Parser::parseDeclarations(Record* record) {
  const auto nestingGuard = enterNesting(2);
  while (!cursor_.atEnd() && !cursor_.at(TokenKind::RightBrace)) {
    const TokenPosition start = cursor_.getPosition();
    parseDeclaration(record, parseAttributes());
    recover(start);
  }
}

void Parser::parseDeclaration(Record* record, std::span<const Attribute> attributes) {
  scopes_.advanceTo(cursor_.getIndex());
  if (cursor_.accept(TokenKind::Semicolon) || parseKeywordDeclaration(record)) return;
  const Specifiers specifiers = parseSpecifiers(attributes, Completion::Deferred);
  if (specifiers.isIgnored) {
    while (cursor_.atName() || cursor_.accept(TokenKind::Colon)) cursor_.advance();
    if (cursor_.at(TokenKind::Less)) skipEffectAnnotations();
    skipDeclaration();
  } else if (specifiers.type == TypeId::None && (cursor_.at(Name::Cbuffer) || cursor_.at(Name::Tbuffer))) {
    parseBufferBlock(specifiers);
  } else if (!cursor_.accept(TokenKind::Semicolon)) {
    parseDeclarators(specifiers, record);
  } else if (record != nullptr && record->block == VariableId::None &&
             types_[specifiers.type].kind == TypeKind::Struct &&
             types_.getNamedType(specifiers.type).name == Name::None) {
    declarer_.addBase(*record, specifiers.type,
                      specifiers.location);  // An anonymous struct's members become the record's.
  }
}

bool Parser::parseKeywordDeclaration(Record* record) {
  const Name keyword = cursor_.getIdentifier();
  const TokenKind next = cursor_.peek().kind;
  if (keyword == Name::Namespace) {
    parseNamespace();
  } else if (keyword == Name::Using && (next == TokenKind::Identifier || next == TokenKind::ColonColon)) {
    parseUsing();
  } else if (keyword == Name::Template &&
             (next == TokenKind::Less || (next == TokenKind::Identifier && !scopes_.isInBlock()))) {
    parseTemplate(record);
  } else if ((keyword == Name::StaticAssert || keyword == Name::CStaticAssert) &&
             next == TokenKind::LeftParen) {
    parseStaticAssertion();
  } else {
    return false;
  }
  return true;
}

void Parser::parseDeclarators(const Specifiers& specifiers, Record* record) {
  // glslang accepts a struct definition without its semicolon.
  if (cursor_.getPrevious().kind == TokenKind::RightBrace &&
      (atDeclaration() || cursor_.at(TokenKind::LeftBracket))) {
    if (!language_.lenient) report(syntax::kMissingSemicolon, cursor_.getPrevious().location);
    return;
  }
  do {
    if (parseDeclarator(specifiers, record)) return;
  } while (cursor_.accept(TokenKind::Comma));
  expectSemicolon();
}

// Returns true for a function, which ends the declaration.
bool Parser::parseDeclarator(const Specifiers& specifiers, Record* record) {
  const SourceLocation location = cursor_.getLocation();
  Name name = Name::None;
  Scope* owner = record != nullptr && cursor_.at(TokenKind::Colon) ? nullptr : parseDeclaratorName(name);
  if (cursor_.isInPanicMode()) return false;
  const Declarator declarator = beginDeclarator(specifiers, name, location);
  const bool isField = record != nullptr && record->block == VariableId::None && !specifiers.isTypedef &&
                       !cursor_.at(TokenKind::LeftParen);
  if (specifiers.isMutable &&
      (!isField || specifiers.annotations.modifiers.hasAny({Modifier::Static, Modifier::Const})))
    report(syntax::kMisplaced, location, "'mutable'", "on a data member that is neither static nor const");
  const auto parseRest = [&] {
    if (cursor_.at(TokenKind::LeftParen)) {
      parseFunction(declarator, specifiers.isAuto, owner != nullptr);
      return true;
    }
    parseVariable(specifiers, declarator, record, owner != nullptr);
    return false;
  };
  if (owner == nullptr) return parseRest();
  const auto scopeGuard = scopes_.enterOwnerScope(owner);
  return parseRest();
}

Declarator Parser::beginDeclarator(const Specifiers& specifiers, Name name, SourceLocation location) const {
  return {name,
          specifiers.type,
          location,
          getMajorness(specifiers.annotations.modifiers, specifiers.packMatrix),
          specifiers.annotations,
          specifiers.isMutable};
}

// Returns the scope of the name's qualifier, or null if it has none.
Scope* Parser::parseDeclaratorName(Name& name) {
  const TokenKind next = cursor_.peek().kind;
  const Symbol* symbol =
      next == TokenKind::Less && cursor_.atName() ? findUnqualified(cursor_.getIdentifier()) : nullptr;
  if (next != TokenKind::ColonColon && (symbol == nullptr || symbol->kind != SymbolKind::Template)) {
    name = parseUnqualifiedName();
    return nullptr;
  }
  const LookupResult result = parseName(LookupKind::Ordinary);
  name = result.name;
  if (result.isInvalid) cursor_.enterPanicMode();
  return result.qualifier;
}

void Parser::parseVariable(const Specifiers& specifiers, Declarator declarator, Record* record,
                           bool isQualified) {
  const bool inStruct = record != nullptr && record->block == VariableId::None;
  if (!specifiers.isTypedef) declarator.type = sema_.completeType(declarator.type, specifiers.location);
  declarator.type = parseArraySuffix(declarator.type);
  parsePostfixAnnotations(declarator.annotations, inStruct);
  if (specifiers.isTypedef) {
    // In FXC and DXC, a typedef keeps the `#pragma pack_matrix` that it was declared under.
    if (specifiers.packMatrix != PackMatrix::Default && !language_.lenient &&
        types_[specifiers.type].kind == TypeKind::Matrix)
      declarator.annotations.modifiers.add(declarator.majorness == Majorness::Row ? Modifier::RowMajor
                                                                                  : Modifier::ColumnMajor);
    return sema_.declareAlias(declarator, specifiers.isReference, specifiers.firstToken);
  }
  if (specifiers.isReference) report(sema::kReferenceVariable, declarator.location, getText(declarator.name));
  Expr* width = cursor_.accept(TokenKind::Colon) ? parseConditional() : nullptr;
  const bool isStandalone =
      declarator.annotations.has(Modifier::Static) ||
      (!inStruct && types_.getObject(types_.getBaseElementType(declarator.type)) != nullptr &&
       types_.containsObjects(declarator.type));
  if (!isQualified && (record == nullptr || isStandalone) && declarator.type != TypeId::String) {
    const bool isIndependent =
        scopes_.isInBlock() && !specifiers.isAuto && !sema_.containsDependentName(specifiers.firstToken);
    parseVariableDefinition(declarator, specifiers.isAuto);
    if (isIndependent) sema_.markIndependent(declarator.name);
    return;
  }
  const std::optional<Initializer> initializer = parseOptionalInitializer();
  if (isQualified) {
    declarer_.defineStaticMember(declarator, initializer ? &*initializer : nullptr);
  } else if (declarator.type == TypeId::String) {
    declarer_.declareString(declarator, initializer ? &*initializer : nullptr);
  } else {
    if (specifiers.isAuto) report(syntax::kAutoNeedsValue, declarator.location, getText(declarator.name));
    declarer_.addField(*record, declarator, width, initializer ? &*initializer : nullptr);
  }
}

void Parser::parseVariableDefinition(Declarator declarator, bool isAuto) {
  // As in C++, a variable is in scope in its own initializer. In glslang it is not.
  const bool isInScopeInInitializer = !language_.lenient && !isAuto;
  VariableId variable = isInScopeInInitializer
                            ? declarer_.declareVariable(declarator, cursor_.at(TokenKind::Equal))
                            : VariableId::None;
  std::optional<Initializer> initializer = parseOptionalInitializer();
  if (cursor_.isInPanicMode()) {
    // Declare the name anyway, so that its uses cause no further errors.
    initializer = {makeError()};
  } else if (isAuto && initializer && initializer->expr != nullptr) {
    initializer->expr = converter_.resolveLiteralType(initializer->expr);
    declarator.type = initializer->expr->type;
  } else if (isAuto) {
    report(syntax::kAutoNeedsValue, declarator.location, getText(declarator.name));
  }
  if (!isInScopeInInitializer) variable = declarer_.declareVariable(declarator, initializer.has_value());
  if (Stmt* statement = declarer_.defineVariable(variable, initializer ? &*initializer : nullptr))
    statements_.push_back(statement);
}

std::optional<Initializer> Parser::parseOptionalInitializer() {
  // Skip an effect's sampler state, written `= sampler_state {...}` or `{...}`.
  if (cursor_.at(TokenKind::Equal) && cursor_.peek(2).kind == TokenKind::LeftBrace &&
      getText(cursor_.peek().name) == "sampler_state") {
    cursor_.advance();
    cursor_.advance();
  }
  if (cursor_.at(TokenKind::LeftBrace) && !scopes_.isInBlock()) skipBrackets();
  return cursor_.accept(TokenKind::Equal) ? std::optional(parseInitializer()) : std::nullopt;
}

Initializer Parser::parseInitializer() {
  const SourceLocation location = cursor_.getLocation();
  if (!cursor_.accept(TokenKind::LeftBrace)) return {parseAssignment(), {}, location};
  const auto nestingGuard = enterNesting();
  SmallVector<Initializer, 4> items;
  while (!cursor_.at(TokenKind::RightBrace)) {
    parseListElement(ListKind::Expressions, [&] { items.push_back(parseInitializer()); });
    if (!cursor_.accept(TokenKind::Comma)) break;
  }
  if (!expect(TokenKind::RightBrace)) return {makeError(), {}, location};
  return {nullptr, context_.arena.copy(items), location};
}

// At `namespace`, or at the `::` of `namespace a::b`.
void Parser::parseNamespace() {
  const auto nestingGuard = enterNesting();
  const SourceLocation location = cursor_.advance().location;
  if (scopes_.isInBlock() || scopes_.getDeclarationScope()->kind == ScopeKind::Struct) {
    report(syntax::kMisplaced, location, "a namespace", "outside functions and structs");
    return cursor_.enterPanicMode();
  }
  const SourceLocation nameLocation = cursor_.getLocation();
  const Name name = cursor_.at(TokenKind::LeftBrace) ? Name::None : expectName();
  const Symbol* previous = scopes_.findInCurrentScope(name, LookupKind::TypesAndScopes);
  if (previous == nullptr && scopes_.getCurrentScope() == scopes_.getGlobalScope())
    previous = scopes_.findBuiltin(name);
  Scope* scope = name == Name::None ? scopes_.getCurrentScope() : nullptr;
  if (cursor_.accept(TokenKind::Equal)) {
    scope = sema_.resolveScope(parseName(LookupKind::TypesAndScopes));
    expectSemicolon();
    if (scope != nullptr) scopes_.declareName(name, scopes_.makeNamespace(scope, nameLocation));
    return;
  }
  if (previous != nullptr && previous->kind == SymbolKind::Namespace)
    scope = previous->to<NamespaceSymbol>().scope;
  if (scope == nullptr) {
    scope = scopes_.makeScope(ScopeKind::Namespace, name);
    scopes_.declareName(name, scopes_.makeNamespace(scope, nameLocation));
  }
  const auto scopeGuard = scopes_.enterScope(scope);
  if (cursor_.at(TokenKind::ColonColon)) return parseNamespace();
  if (!expect(TokenKind::LeftBrace)) return;
  parseDeclarations(nullptr);
  expect(TokenKind::RightBrace);
}

void Parser::parseUsing() {
  cursor_.advance();
  if (cursor_.accept(Name::Namespace)) {
    if (const Scope* scope = sema_.resolveScope(parseName(LookupKind::TypesAndScopes)))
      scopes_.addUsingDirective(scope, cursor_.getIndex());
  } else if (cursor_.peek().kind == TokenKind::Equal || cursor_.peek().kind == TokenKind::LeftBracket) {
    const SourceLocation location = cursor_.getLocation();
    const Name name = expectName();
    parseAliasTarget(name, location);
  } else {
    cursor_.accept(Name::Typename);
    const LookupResult result = parseName(LookupKind::Ordinary, /*keepsTemplate=*/true);
    if (result.symbol == nullptr) sema_.reportLookupFailure(result, "");
    if (result.symbol != nullptr) sema_.declareUsing(result);
  }
  expectSemicolon();
}

// Parses the tokens after `using name`.
QualifiedType Parser::parseAliasTarget(Name name, SourceLocation location) {
  const std::span<const Attribute> attributes = parseAttributes();
  expect(TokenKind::Equal);
  const Token* firstToken = &cursor_.getToken();
  const QualifiedType target = parseTypeName(Completion::Deferred);
  const Declarator declarator{
      name, target.type, location, {}, {.modifiers = target.modifiers, .attributes = attributes}};
  if (name != Name::None) {
    sema_.declareAlias(declarator, target.isReference, firstToken);
  } else {
    declarer_.declareTypedef(declarator);  // An alias template's instance has only attributes to record.
  }
  return target;
}

void Parser::parseStaticAssertion() {
  const SourceLocation location = cursor_.advance().location;
  cursor_.advance();
  Expr* condition = parseConditional();
  const Expr* message = cursor_.accept(TokenKind::Comma) ? parseString() : nullptr;
  if (!expect(TokenKind::RightParen)) return;
  if (declarer_.requireConstantInteger(condition, "a static assertion").value_or(1) == 0) {
    report(syntax::kStaticAssertion, location,
           message == nullptr ? "" : formatText(": {}", getText(message->to<StringExpr>().text)));
  }
  expectSemicolon();
}

}  // namespace hlspv
