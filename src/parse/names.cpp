// Qualified names and template arguments.

#include <algorithm>

#include "parse/parser.h"

namespace hlspv {
namespace {

bool hasTemplate(const Symbol& functions, uint32_t position) {
  OverloadList overloads;
  collectOverloads(&functions, position, overloads);
  return std::ranges::any_of(overloads,
                             [](const Overload* overload) { return overload->templateDecl != nullptr; });
}

}  // namespace

LookupResult Parser::parseName(LookupKind lookup, bool keepsTemplate) {
  if (peekedName_ && peekedName_->start == cursor_.getPosition()) {
    cursor_.seek(peekedName_->end);
    return std::exchange(peekedName_, std::nullopt)->result;
  }
  LookupResult result;
  if (cursor_.accept(TokenKind::ColonColon)) result.qualifier = scopes_.getGlobalScope();
  while (true) {
    if (result.qualifier != nullptr && cursor_.peek().kind == TokenKind::Identifier)
      cursor_.accept(Name::Template);
    result.location = cursor_.getLocation();
    result.firstToken = &cursor_.getToken();
    result.name = parseUnqualifiedName();
    const LookupKind partLookup = cursor_.at(TokenKind::ColonColon) ? LookupKind::TypesAndScopes : lookup;
    if (!result.isInvalid) sema_.lookUpName(result, partLookup);
    if (keepsTemplate && !cursor_.at(TokenKind::Less) && !cursor_.at(TokenKind::ColonColon)) return result;
    if (result.symbol != nullptr) applyTemplateArguments(result);
    if (!cursor_.accept(TokenKind::ColonColon)) return result;
    Scope* scope = sema_.resolveScope(result);
    result = {.qualifier = scope, .isInvalid = scope == nullptr};
  }
}

// An identifier, or `operator` and its symbol.
Name Parser::parseUnqualifiedName() {
  if (!cursor_.at(Name::Operator)) return expectName();
  const TokenKind next = cursor_.peek().kind;
  const bool isBracketPair =
      (next == TokenKind::LeftParen && cursor_.peek(2).kind == TokenKind::RightParen) ||
      (next == TokenKind::LeftBracket && cursor_.peek(2).kind == TokenKind::RightBracket);
  const bool symbol =
      (next >= TokenKind::Plus || next == TokenKind::Comma) && cursor_.peek(2).kind == TokenKind::LeftParen;
  if (!isBracketPair && !symbol) return expectName();
  cursor_.advance();
  std::string name = formatText("operator{}", getSpelling(cursor_.advance().kind));
  if (isBracketPair) name += getSpelling(cursor_.advance().kind);
  return context_.names.intern(name);
}

// Parses the template arguments of `result`, if it takes any, and instantiates it unless it is a function.
void Parser::applyTemplateArguments(LookupResult& result) {
  const Symbol& symbol = *result.symbol;
  const bool hasAngle = cursor_.at(TokenKind::Less);
  const auto parseArgumentList = [&] {
    const bool isBuiltin = symbol.kind == SymbolKind::BuiltinTemplate || symbol.kind == SymbolKind::Intrinsic;
    result.arguments =
        context_.arena.copy(parseTemplateArguments(isBuiltin ? Completion::Required : Completion::Deferred));
    result.hasArguments = true;
  };
  TemplateDecl* templateDecl =
      symbol.kind == SymbolKind::Template ? symbol.to<TemplateSymbol>().templateDecl : nullptr;
  if (const auto* type = symbol.as<TypeSymbol>()) {
    result.isType = true;
    result.type = type->type;
    result.modifiers = type->modifiers;
    result.isReference = type->isReference;
    // The injected class name denotes the instance, but the template if `<` follows.
    if (hasAngle && scopes_.getTypeScope(type->type) != nullptr)
      templateDecl = scopes_.getTypeScope(type->type)->origin;
  } else if (const auto* builtin = symbol.as<BuiltinTemplateSymbol>()) {
    const Majorness majorness = getMajorness({}, cursor_.getPrevious().packMatrix);
    if (hasAngle && takesArguments(*builtin->info)) parseArgumentList();
    result.isType = true;
    if (!cursor_.isInPanicMode())
      result.type = hlspv::instantiateBuiltinTemplate(converter_, *builtin->info, result.arguments, majorness,
                                                      result.location);
  } else if (hasAngle && symbol.kind == SymbolKind::Intrinsic) {
    if (result.qualifier != nullptr || result.symbol != scopes_.findBuiltin(result.name)) parseArgumentList();
  } else if (hasAngle && symbol.kind == SymbolKind::Functions && hasTemplate(symbol, cursor_.getIndex())) {
    parseArgumentList();
  }
  if (templateDecl == nullptr) return;
  if (!hasAngle && state_.inTemplateArguments && templateDecl->kind != TemplateKind::Variable &&
      !cursor_.at(TokenKind::ColonColon)) {
    result.isType = true;
    result.type = sema_.getPlaceholderType(*templateDecl);
    return;
  }

  if (hasAngle) parseArgumentList();
  sema_.resolveTemplateId(result, *templateDecl);
}

// Returns whether the name at the cursor is a type, and sets `after` to the kind of the next token. The
// result is cached for parseName(), or nested template arguments would be parsed 2^depth times.
bool Parser::peekName(TokenKind& after) {
  const TokenPosition start = cursor_.getPosition();
  const LookupResult result = parseName(LookupKind::Ordinary);
  after = cursor_.getKind();
  if (!cursor_.isInPanicMode()) peekedName_ = {start, cursor_.getPosition(), result};
  cursor_.seek(start);
  return result.isType;
}

Parser::TemplateArguments Parser::parseTemplateArguments(Completion completion) {
  const auto nestingGuard = enterNesting(2);
  const SaveAndRestore savedInArguments(state_.inTemplateArguments, true);
  TemplateArguments arguments;
  expect(TokenKind::Less);
  if (cursor_.acceptClosingAngle()) return arguments;
  do {
    parseListElement(ListKind::TemplateArguments,
                     [&] { arguments.push_back(parseTemplateArgument(completion)); });
  } while (cursor_.accept(TokenKind::Comma));
  if (!cursor_.acceptClosingAngle()) reportExpected("'>'");
  return arguments;
}

// A built-in template takes a complete type and separate modifiers. A user template takes a qualified type.
TemplateArgument Parser::parseTemplateArgument(Completion completion) {
  if (atType()) {
    const QualifiedType argument = parseTypeName(completion);
    return {completion == Completion::Required ? argument.type : sema_.qualifyType(argument),
            argument.modifiers};
  }
  Expr* expr = converter_.resolveLiteralType(parseConditional());
  if (cursor_.isInPanicMode() || !declarer_.requireConstantInteger(expr, "a template argument")) return {};
  return {types_.getConstantType(expr->type, {converter_.evaluateConstant(expr)->getScalar(0)})};
}

}  // namespace hlspv
