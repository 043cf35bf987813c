#include "preprocess/if_expression.h"

#include <algorithm>
#include <array>

#include "preprocess/diagnostic_kinds.h"
#include "preprocess/limits.h"
#include "preprocess/literal_text.h"

namespace hlspv::pp {
namespace {

struct IntegerValue {
  uint64_t bits = 0;
  bool isUnsigned = false;

  int64_t getSigned() const { return static_cast<int64_t>(bits); }
  bool isNegative() const { return !isUnsigned && getSigned() < 0; }
  bool isTrue() const { return bits != 0; }
};

IntegerValue makeBool(bool value) {
  return {value ? 1U : 0U};
}

constexpr int kHighestPrecedence = 10;

// Returns 0 if `kind` is not a binary operator.
int getPrecedence(TokenKind kind) {
  using enum TokenKind;
  switch (kind) {
    case Star:
    case Slash:
    case Percent: return kHighestPrecedence;
    case Plus:
    case Minus: return 9;
    case LessLess:
    case GreaterGreater: return 8;
    case Less:
    case Greater:
    case LessEqual:
    case GreaterEqual: return 7;
    case EqualEqual:
    case BangEqual: return 6;
    case Amp: return 5;
    case Caret: return 4;
    case Pipe: return 3;
    case AmpAmp: return 2;
    case PipePipe: return 1;
    default: return 0;
  }
}

IntegerValue evaluateDivision(TokenKind kind, IntegerValue left, IntegerValue right) {
  const bool quotient = kind == TokenKind::Slash;
  if (left.isUnsigned || right.isUnsigned)
    return {quotient ? left.bits / right.bits : left.bits % right.bits, true};
  if (right.getSigned() == -1) return {quotient ? 0 - left.bits : 0};  // The one division that can overflow.
  return {static_cast<uint64_t>(quotient ? left.getSigned() / right.getSigned()
                                         : left.getSigned() % right.getSigned())};
}

IntegerValue evaluateShift(TokenKind kind, IntegerValue left, uint64_t count) {
  if (kind == TokenKind::LessLess) return {count < 64 ? left.bits << count : 0, left.isUnsigned};
  const uint64_t sign = left.isNegative() ? ~uint64_t{0} : 0;
  return {count < 64 ? sign ^ ((sign ^ left.bits) >> count) : sign, left.isUnsigned};
}

IntegerValue evaluateBinary(TokenKind kind, IntegerValue left, IntegerValue right) {
  const bool isUnsigned = left.isUnsigned || right.isUnsigned;
  const bool less = isUnsigned ? left.bits < right.bits : left.getSigned() < right.getSigned();
  const bool equal = left.bits == right.bits;
  using enum TokenKind;
  switch (kind) {
    case Star: return {left.bits * right.bits, isUnsigned};
    case Slash:
    case Percent: return right.isTrue() ? evaluateDivision(kind, left, right) : IntegerValue{0, isUnsigned};
    case Plus: return {left.bits + right.bits, isUnsigned};
    case Minus: return {left.bits - right.bits, isUnsigned};
    case LessLess:
    case GreaterGreater: return evaluateShift(kind, left, right.bits);
    case Less: return makeBool(less);
    case Greater: return makeBool(!less && !equal);
    case LessEqual: return makeBool(less || equal);
    case GreaterEqual: return makeBool(!less);
    case EqualEqual: return makeBool(equal);
    case BangEqual: return makeBool(!equal);
    case Amp: return {left.bits & right.bits, isUnsigned};
    case Caret: return {left.bits ^ right.bits, isUnsigned};
    case Pipe: return {left.bits | right.bits, isUnsigned};
    case AmpAmp: return makeBool(left.isTrue() && right.isTrue());
    default: return makeBool(left.isTrue() || right.isTrue());
  }
}

std::optional<IntegerValue> parseLiteralValue(TokenKind kind, std::string_view text) {
  if (kind == TokenKind::Character) {
    const std::string characters = unescapeLiteral(text);
    if (characters.size() == 1) return IntegerValue{static_cast<unsigned char>(characters[0])};
  } else if (kind == TokenKind::Number) {
    if (const auto integer = parseIntegerLiteral(text))
      return IntegerValue{integer->value, integer->isUnsigned};
  }
  return std::nullopt;
}

// `isEvaluated` is false in a short-circuited operand, where division by zero is not an error.
class ConditionParser {
 public:
  ConditionParser(Context& context, std::span<const Token> tokens)
      : context_(context), cursor_(tokens.data()) {}

  std::optional<int64_t> parseExpression() {
    const IntegerValue value = parseConditional(true);
    if (cursor_->kind != TokenKind::EndOfFile) reportExpected("an operator");
    return failed_ ? std::nullopt : std::optional(value.getSigned());
  }

 private:
  template <typename... Args>
  IntegerValue reportError(const DiagnosticKind<Args...>& diagnostic, const Token& token,
                           const std::type_identity_t<Args>&... arguments) {
    if (!std::exchange(failed_, true)) context_.diagnostics.report(diagnostic, token.location, arguments...);
    return {};
  }

  IntegerValue reportExpected(std::string_view expectedText) {
    if (cursor_->kind == TokenKind::EndOfFile)
      return reportError(kBadCondition, *cursor_, expectedText, "the end of the line");
    return reportError(kBadCondition, *cursor_, expectedText,
                       formatText("'{}'", getSpelling(*cursor_, context_.names)));
  }

  bool tryConsume(TokenKind kind) {
    if (failed_ || cursor_->kind != kind) return false;
    ++cursor_;
    return true;
  }

  IntegerValue parseNested(IntegerValue (ConditionParser::*rule)(bool), bool isEvaluated) {
    if (depth_ == kMaxConditionDepth)
      return reportError(kLimitExceeded, *cursor_, "levels in a condition", kMaxConditionDepth);
    ++depth_;
    const IntegerValue value = (this->*rule)(isEvaluated);
    --depth_;
    return value;
  }

  IntegerValue parseConditional(bool isEvaluated) {
    const IntegerValue condition = parseBinary(isEvaluated);
    if (!tryConsume(TokenKind::Question)) return condition;
    const IntegerValue first =
        parseNested(&ConditionParser::parseConditional, isEvaluated && condition.isTrue());
    if (!tryConsume(TokenKind::Colon)) return reportExpected("':'");
    const IntegerValue second =
        parseNested(&ConditionParser::parseConditional, isEvaluated && !condition.isTrue());
    return {condition.isTrue() ? first.bits : second.bits, first.isUnsigned || second.isUnsigned};
  }

  // Operator-precedence parsing with an explicit stack, so that only parseNested() adds to the recursion
  // depth.
  IntegerValue parseBinary(bool isEvaluated) {
    struct PendingOperator {
      const Token* token;
      IntegerValue left;
      bool isEvaluated;
    };
    std::array<PendingOperator, kHighestPrecedence> pending;  // In strictly ascending precedence.
    size_t pendingCount = 0;
    while (true) {
      IntegerValue value = parseUnary(isEvaluated);
      const int nextPrecedence = failed_ ? 0 : getPrecedence(cursor_->kind);
      while (pendingCount > 0 && getPrecedence(pending[pendingCount - 1].token->kind) >= nextPrecedence) {
        const PendingOperator& top = pending[--pendingCount];
        const TokenKind kind = top.token->kind;
        isEvaluated = top.isEvaluated;
        if (isEvaluated && !value.isTrue() && (kind == TokenKind::Slash || kind == TokenKind::Percent)) {
          return reportError(kConditionDividesByZero, *top.token);
        }
        value = evaluateBinary(kind, top.left, value);
      }
      if (nextPrecedence == 0) return value;
      const bool shortCircuits = cursor_->kind == (value.isTrue() ? TokenKind::PipePipe : TokenKind::AmpAmp);
      pending[pendingCount++] = {cursor_++, value, isEvaluated};
      isEvaluated = isEvaluated && !shortCircuits;
    }
  }

  IntegerValue parseUnary(bool isEvaluated) {
    const auto parseOperand = [&] { return parseNested(&ConditionParser::parseUnary, isEvaluated); };
    if (tryConsume(TokenKind::Plus)) return parseOperand();
    if (tryConsume(TokenKind::Bang)) return makeBool(!parseOperand().isTrue());
    if (tryConsume(TokenKind::Minus)) return evaluateBinary(TokenKind::Minus, {}, parseOperand());
    if (tryConsume(TokenKind::Tilde)) return evaluateBinary(TokenKind::Caret, {~uint64_t{0}}, parseOperand());
    if (!tryConsume(TokenKind::LeftParen)) return parsePrimary();
    const IntegerValue value = parseNested(&ConditionParser::parseConditional, isEvaluated);
    return tryConsume(TokenKind::RightParen) ? value : reportExpected("')'");
  }

  IntegerValue parsePrimary() {
    const Token& token = *cursor_;
    const std::string_view text = context_.names[token.name];
    if (tryConsume(TokenKind::Identifier)) {
      if (cursor_->kind == TokenKind::LeftParen) return reportError(kUndefinedMacroCalled, token, text);
      return makeBool(token.name == Name::True);
    }
    const std::optional<IntegerValue> value = parseLiteralValue(token.kind, text);
    if (!value) return reportExpected(token.kind == TokenKind::Number ? "a 64-bit integer" : "a value");
    ++cursor_;
    return *value;
  }

  Context& context_;
  const Token* cursor_;
  uint32_t depth_ = 0;
  bool failed_ = false;
};

}  // namespace

std::optional<int64_t> evaluateCondition(Context& context, std::span<const Token> tokens) {
  return ConditionParser(context, tokens).parseExpression();
}

}  // namespace hlspv::pp
