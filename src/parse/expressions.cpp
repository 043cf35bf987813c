// Expressions, by precedence climbing.

#include "parse/literals.h"
#include "parse/parser.h"
#include "preprocess/literal_text.h"
#include "sema/diagnostic_kinds.h"
#include "sema/limits.h"
#include "sema/lint_conversions.h"
#include "sema/member_access.h"
#include "sema/operators.h"

namespace hlspv {
namespace {

struct BinaryOperator {
  BinaryOp op = BinaryOp::Add;
  int precedence = 0;  // 0 if the token is not a binary operator.
};

constexpr BinaryOperator getBinaryOperator(TokenKind kind) {
  switch (kind) {
    case TokenKind::PipePipe: return {BinaryOp::LogicalOr, 1};
    case TokenKind::AmpAmp: return {BinaryOp::LogicalAnd, 2};
    case TokenKind::Pipe: return {BinaryOp::BitOr, 3};
    case TokenKind::Caret: return {BinaryOp::BitXor, 4};
    case TokenKind::Amp: return {BinaryOp::BitAnd, 5};
    case TokenKind::EqualEqual: return {BinaryOp::Equal, 6};
    case TokenKind::BangEqual: return {BinaryOp::NotEqual, 6};
    case TokenKind::Less: return {BinaryOp::Less, 7};
    case TokenKind::Greater: return {BinaryOp::Greater, 7};
    case TokenKind::LessEqual: return {BinaryOp::LessEqual, 7};
    case TokenKind::GreaterEqual: return {BinaryOp::GreaterEqual, 7};
    case TokenKind::LessLess: return {BinaryOp::ShiftLeft, 8};
    case TokenKind::GreaterGreater: return {BinaryOp::ShiftRight, 8};
    case TokenKind::Plus: return {BinaryOp::Add, 9};
    case TokenKind::Minus: return {BinaryOp::Subtract, 9};
    case TokenKind::Star: return {BinaryOp::Multiply, 10};
    case TokenKind::Slash: return {BinaryOp::Divide, 10};
    case TokenKind::Percent: return {BinaryOp::Remainder, 10};
    default: return {};
  }
}

constexpr std::optional<BinaryOp> getCompoundOperator(TokenKind kind) {
  switch (kind) {
    case TokenKind::PlusPlus:
    case TokenKind::PlusEqual: return BinaryOp::Add;
    case TokenKind::MinusMinus:
    case TokenKind::MinusEqual: return BinaryOp::Subtract;
    case TokenKind::StarEqual: return BinaryOp::Multiply;
    case TokenKind::SlashEqual: return BinaryOp::Divide;
    case TokenKind::PercentEqual: return BinaryOp::Remainder;
    case TokenKind::AmpEqual: return BinaryOp::BitAnd;
    case TokenKind::PipeEqual: return BinaryOp::BitOr;
    case TokenKind::CaretEqual: return BinaryOp::BitXor;
    case TokenKind::LessLessEqual: return BinaryOp::ShiftLeft;
    case TokenKind::GreaterGreaterEqual: return BinaryOp::ShiftRight;
    default: return std::nullopt;
  }
}

}  // namespace

Expr* Parser::checkDepth(Expr* expr) {
  context_.stack.recordDepth(expr->depth);
  if (context_.stack.isExhausted()) cursor_.abortParsing();
  if (expr->depth <= limits::kMaxExpressionDepth) return expr;
  abortAtLimit("the depth of this expression", limits::kMaxExpressionDepth);
  return makeError();
}

Expr* Parser::parseExpression() {
  Expr* expr = parseAssignment();
  while (cursor_.at(TokenKind::Comma)) {
    const SourceLocation location = cursor_.advance().location;
    expr = checkComma(expr, parseAssignment(), location);
  }
  return expr;
}

Expr* Parser::checkComma(Expr* left, Expr* right, SourceLocation location) {
  Expr* call = sema_.resolveOperatorCall(TokenKind::Comma, left, {&right, 1}, location);
  return checkDepth(call != nullptr ? call
                                    : builder_.makeComma(converter_.resolveLiteralType(left),
                                                         converter_.resolveLiteralType(right)));
}

bool Parser::isFoldOperator(TokenKind kind) {
  return kind == TokenKind::Comma || getBinaryOperator(kind).precedence > 0;
}

Expr* Parser::checkFoldOperator(const Token& op, Expr* left, Expr* right) {
  if (op.kind == TokenKind::Comma) return checkComma(left, right, op.location);
  Expr* call = sema_.resolveOperatorCall(op.kind, left, {&right, 1}, op.location);
  return checkDepth(call != nullptr
                        ? call
                        : checkBinary(converter_, getBinaryOperator(op.kind).op, left, right, op.location));
}

Expr* Parser::parseAssignment() {
  Expr* target = parseConditional();
  const TokenKind kind = cursor_.getKind();
  const std::optional<BinaryOp> op = getCompoundOperator(kind);
  if (!op && kind != TokenKind::Equal) return target;
  const auto nestingGuard = enterNesting();
  const SourceLocation location = cursor_.advance().location;
  // glslang also accepts an initializer list on the right of an assignment.
  Expr* value = cursor_.at(TokenKind::LeftBrace) && language_.lenient
                    ? checkInitializer(converter_, target->type, parseInitializer())
                    : parseAssignment();
  if (cursor_.isInPanicMode()) return makeError();
  if (!op) return checkAssignment(converter_, target, value, location);
  if (Expr* call = sema_.resolveOperatorCall(kind, target, {&value, 1}, location)) return call;
  return checkCompoundAssignment(converter_, *op, target, value, false, location);
}

Expr* Parser::parseConditional() {
  Expr* condition = parseBinary(1);
  if (!cursor_.at(TokenKind::Question)) return condition;
  expressionLinter_.checkConditionalOperator(condition, cursor_.getLocation());
  const auto nestingGuard = enterNesting();
  const SourceLocation location = cursor_.advance().location;
  Expr* whenTrue = parseExpression();
  expect(TokenKind::Colon);
  Expr* whenFalse = parseAssignment();
  return checkConditional(converter_, condition, whenTrue, whenFalse, location);
}

Expr* Parser::parseBinary(int minPrecedence) {
  Expr* left = parseUnary();
  while (true) {
    const TokenKind kind = cursor_.getKind();
    const BinaryOperator next = getBinaryOperator(kind);
    if (next.precedence < minPrecedence) return left;
    if (state_.inTemplateArguments && (kind == TokenKind::Greater || kind == TokenKind::GreaterGreater))
      return left;
    const SourceLocation location = cursor_.advance().location;
    const std::optional<NestedOperator> leftOperator = expressionLinter_.findOperator(left);
    Expr* right = parseBinary(next.precedence + 1);
    Expr* call = sema_.resolveOperatorCall(kind, left, {&right, 1}, location);
    Expr* result = call != nullptr ? call : checkBinary(converter_, next.op, left, right, location);
    if (call == nullptr)
      expressionLinter_.checkOperator({result, left, right, location, next.op}, leftOperator);
    left = checkDepth(result);
  }
}

Expr* Parser::parseUnary() {
  switch (cursor_.getKind()) {
    case TokenKind::LeftParen: return parseParenthesized();
    case TokenKind::Plus:
    case TokenKind::Minus:
    case TokenKind::Bang:
    case TokenKind::Tilde:
    case TokenKind::PlusPlus:
    case TokenKind::MinusMinus: return parsePrefix();
    default: return cursor_.at(Name::Sizeof) ? parseSizeof() : parsePostfix(parsePrimary());
  }
}

Expr* Parser::parsePrefix() {
  const auto nestingGuard = enterNesting();
  const Token& op = cursor_.advance();
  Expr* operand = parseUnary();
  if (Expr* call = sema_.resolveOperatorCall(op.kind, operand, {}, op.location)) return call;
  switch (op.kind) {
    case TokenKind::Plus: return checkPlus(converter_, operand, op.location);
    case TokenKind::Minus: return checkUnary(converter_, UnaryOp::Negate, operand, op.location);
    case TokenKind::Bang: return checkUnary(converter_, UnaryOp::Not, operand, op.location);
    case TokenKind::Tilde: return checkUnary(converter_, UnaryOp::Complement, operand, op.location);
    default: return checkIncrement(op, operand, false);
  }
}

Expr* Parser::checkIncrement(const Token& op, Expr* target, bool isPostfix) {
  Expr* one = builder_.makeConstant(getScalarType(Scalar::LiteralInt), 1, op.location);
  return checkCompoundAssignment(converter_, *getCompoundOperator(op.kind), target, one, isPostfix,
                                 op.location);
}

// A cast or a parenthesized expression.
Expr* Parser::parseParenthesized() {
  const auto nestingGuard = enterNesting();
  const SourceLocation location = cursor_.advance().location;
  std::optional<TypeId> type;
  Expr* inner = nullptr;
  {
    const SaveAndRestore savedInArguments(state_.inTemplateArguments, false);
    if (const Token* ellipsis = hasPacksInScope() ? findFoldEllipsis(&cursor_.getPrevious()) : nullptr) {
      inner = parseFold(ellipsis);
    } else if (atType()) {
      type = parseTypeName().type;
    } else {
      inner = parseExpression();
      expressionLinter_.recordParentheses(inner, location);
    }
  }
  if (!expect(TokenKind::RightParen)) return makeError();
  if (!type) return parsePostfix(inner);
  return converter_.convertExplicitly(parseUnary(), *type, location);
}

Expr* Parser::parseSizeof() {
  const auto nestingGuard = enterNesting();
  const SourceLocation location = cursor_.advance().location;
  if (cursor_.accept(TokenKind::Ellipsis)) return parsePackSize(location);
  const SaveAndRestore savedInArguments(state_.inTemplateArguments, false);
  const SaveAndRestore savedIsEvaluated(functionContext_.isEvaluated, false);
  const bool isParenthesized = cursor_.accept(TokenKind::LeftParen);
  const TypeId type =
      isParenthesized && atType()
          ? parseTypeName().type
          : converter_.resolveLiteralType(isParenthesized ? parseExpression() : parseUnary())->type;
  if ((isParenthesized && !expect(TokenKind::RightParen)) || type == TypeId::None) return makeError();
  const TypeId elementType = types_.getBaseElementType(type);
  if (types_[elementType].kind == TypeKind::Struct
          ? !types_.getNamedType(elementType).isComplete || types_.containsObjects(type)
          : types_.getScalarCount(type) == 0 || types_.containsObjects(type)) {
    report(sema::kNoSize, location, types_.formatType(type));
    return makeError();
  }
  return builder_.makeConstant(kUIntType, layouts_.getTypeLayout({type, Layout::DirectXStorage}).size,
                               location);
}

Expr* Parser::parsePostfix(Expr* operand) {
  for (;; operand = checkDepth(operand)) {
    const SourceLocation location = cursor_.getLocation();
    const TokenKind kind = cursor_.getKind();
    if (kind == TokenKind::Dot) {
      operand = parseMember(operand);
    } else if (kind == TokenKind::LeftBracket) {
      Expr* index = parseSubscript();
      Expr* call = sema_.resolveOperatorCall(kind, operand, {&index, 1}, location);
      operand = call != nullptr ? call : checkIndex(converter_, operand, index, location);
      if (functionContext_.isEvaluated)
        flowLinter_.checkSubscript(*operand, functionContext_.function != FunctionId::None);
    } else if (kind == TokenKind::PlusPlus || kind == TokenKind::MinusMinus) {
      operand = checkIncrement(cursor_.advance(), operand, true);
    } else if (kind == TokenKind::LeftParen) {
      operand = parseValueCall(operand);
    } else {
      return checkDepth(operand);
    }
  }
}

// `[expression]`
Expr* Parser::parseSubscript() {
  const auto nestingGuard = enterNesting();
  const SaveAndRestore savedInArguments(state_.inTemplateArguments, false);
  expect(TokenKind::LeftBracket);
  Expr* index = parseExpression();
  return expect(TokenKind::RightBracket) ? index : makeError();
}

// At the dot.
Expr* Parser::parseMember(Expr* base) {
  cursor_.advance();
  if (cursor_.peek().kind == TokenKind::Identifier) cursor_.accept(Name::Template);
  base = converter_.dereferenceConstantBuffer(base);
  if (types_[base->type].kind == TypeKind::Struct) return parseStructMember(base);

  LookupResult member{.location = cursor_.getLocation()};
  member.name = expectName();
  if (cursor_.isInPanicMode()) return makeError();
  if (isTextureLevelProperty(types_, base->type, getText(member.name))) {
    Expr* level = parseSubscript();
    return checkTexel(converter_, base, level, parseSubscript(), member.location);
  }
  const bool isObject = types_[base->type].kind == TypeKind::Object;
  if ((isObject || base->type == TypeId::None) && cursor_.at(TokenKind::Less) && atTypeAfterAngle()) {
    member.arguments = context_.arena.copy(parseTemplateArguments());
  }
  if (!isObject || !cursor_.at(TokenKind::LeftParen))
    return checkProperty(converter_, base, getText(member.name), member.location);
  ArgumentList arguments;
  return parseArguments(arguments) ? sema_.resolveIntrinsicCall(member, base, arguments, std::nullopt)
                                   : makeError();
}

// Distinguishes `buffer.Load<T>(0)` from `patch.Length < n`.
bool Parser::atTypeAfterAngle() {
  const Token& next = cursor_.peek();
  if (next.kind != TokenKind::Identifier) return next.kind == TokenKind::ColonColon;
  return next.name < Name::FirstUnknown ||
         findUnqualified(next.name, LookupKind::TypesAndScopes) != nullptr ||
         cursor_.peek(2).kind == TokenKind::Greater;
}

Expr* Parser::parseStructMember(Expr* base) {
  LookupResult member{.location = cursor_.getLocation(), .qualifier = scopes_.getTypeScope(base->type)};
  if (cursor_.peek().kind == TokenKind::ColonColon) {
    member = parseName(LookupKind::Ordinary);  // `object.Base::member`
  } else {
    member.name = parseUnqualifiedName();
    if (member.qualifier != nullptr) sema_.lookUpName(member, LookupKind::Ordinary);
    if (member.symbol != nullptr && member.symbol->kind != SymbolKind::Field) applyTemplateArguments(member);
  }
  return parseNameSuffix(member, base);
}

Expr* Parser::parsePrimary() {
  const Token& token = cursor_.getToken();
  // Fast path: most operands are variables.
  if (const Symbol* symbol = findPlainName(LookupKind::Ordinary);
      symbol != nullptr && symbol->kind == SymbolKind::Variable &&
      cursor_.peek().kind != TokenKind::LeftParen) {
    scopes_.notifyReference({token.name, symbol->location, symbol}, token.location);
    return sema_.makeVariableReference(symbol->to<VariableSymbol>().variable, cursor_.advance());
  }
  switch (cursor_.getKind()) {
    case TokenKind::Number: return parseNumber();
    case TokenKind::String: return parseString();
    case TokenKind::Character: {
      const std::string characters = unescapeLiteral(getText(cursor_.advance().name));
      return builder_.makeConstant(kIntType, static_cast<unsigned char>(characters[0]), token.location);
    }
    default: break;
  }
  if (cursor_.accept(Name::True) || cursor_.accept(Name::False)) {
    return builder_.makeConstant(kBoolType, token.name == Name::True ? 1 : 0, token.location);
  }
  if (cursor_.accept(Name::This)) {
    if (functionContext_.thisParameter != VariableId::None)
      return builder_.makeVariable(functionContext_.thisParameter, token.location);
    report(syntax::kMisplaced, token.location, "'this'", "in a method that is not static");
    return makeError();
  }
  if (cursor_.at(Name::Unsigned) || cursor_.at(Name::Typename) || cursor_.at(Name::Decltype) ||
      cursor_.at(Name::GnuDecltype)) {
    return parseNameSuffix({.location = token.location, .isType = true, .type = parseSpecifiers().type},
                           nullptr);
  }
  if (cursor_.atName() || cursor_.at(TokenKind::ColonColon))
    return parseNameSuffix(parseName(LookupKind::Ordinary), nullptr);
  reportExpected("an expression");
  return makeError();
}

Expr* Parser::parseNumber() {
  const Token& token = cursor_.advance();
  const std::optional<NumberLiteral> number = parseNumberLiteral(getText(token.name), language_);
  if (!number) {
    report(syntax::kBadNumber, token.location, getText(token.name));
    return makeError();
  }
  if (number->isTruncated) report(syntax::kTruncatedLiteral, token.location, getText(token.name));
  Expr* constant = builder_.makeConstant(getScalarType(number->scalar), number->bits, token.location);
  checkLiteralRange(context_, *constant, getText(token.name));
  for (std::string_view rest = number->swizzle; rest.size() > 1;) {
    const std::string_view swizzle = rest.substr(1, rest.find('.', 2) - 1);
    constant = checkProperty(converter_, constant, swizzle, token.location);
    rest.remove_prefix(1 + swizzle.size());
  }
  return constant;
}

// Adjacent string literals are concatenated.
Expr* Parser::parseString() {
  const SourceLocation location = cursor_.getLocation();
  if (!cursor_.at(TokenKind::String)) reportExpected("a string");
  std::string joined;
  while (cursor_.at(TokenKind::String)) joined += unescapeLiteral(getText(cursor_.advance().name));
  return builder_.makeString(context_.names.intern(joined), location);
}

// Parses a call of `result`, or returns its value. `object` is the expression before the dot, or null.
Expr* Parser::parseNameSuffix(const LookupResult& result, Expr* object) {
  if (cursor_.at(TokenKind::LeftParen)) return parseCall(result, object);
  if (result.isType && result.symbol == nullptr) reportExpected("'('");
  return sema_.makeNameExpr(result, object);
}

}  // namespace hlspv
