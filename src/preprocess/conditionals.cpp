#include "preprocess/diagnostic_kinds.h"
#include "preprocess/if_expression.h"
#include "preprocess/preprocessor.h"

namespace hlspv::pp {

void Preprocessor::handleIf(const DirectiveLine& line) {
  Name guard = Name::None;
  const bool taken = evaluateDirectiveCondition(line, guard);
  conditionals_.push_back(
      {line.location, line.location == files_.back().firstToken ? guard : Name::None, taken});
  if (!taken) skipInactiveBlock();
}

// Handles #elif or #else, and returns whether the block after it is active.
bool Preprocessor::handleElifOrElse(const DirectiveLine& line) {
  if (conditionals_.size() == files_.back().outerConditionalCount) {
    context_.diagnostics.report(kNoOpenCondition, line.location, line.name);
    discardRestOfLine();
    return true;
  }
  Conditional& conditional = conditionals_.back();
  if (conditional.inElse) context_.diagnostics.report(kBranchAfterElse, line.location, line.name);
  conditional.guard = Name::None;
  if (line.directive == Directive::Else) {
    conditional.inElse = true;
    expectEndOfLine(line);
    return !std::exchange(conditional.taken, true);
  }
  if (conditional.taken) {
    discardRestOfLine();
    return false;
  }
  Name guard = Name::None;
  return conditional.taken = evaluateDirectiveCondition(line, guard);
}

void Preprocessor::handleEndif(const DirectiveLine& line) {
  expectEndOfLine(line);
  if (conditionals_.size() == files_.back().outerConditionalCount) {
    return context_.diagnostics.report(kNoOpenCondition, line.location, line.name);
  }
  const Name guard = conditionals_.back().guard;
  conditionals_.pop_back();
  if (guard == Name::None) return;
  const Token after = lexer_.lexToken();
  if (after.kind == TokenKind::EndOfFile) files_.back().header->guard = guard;
  expander_.pushToken(after);
}

// Skips text until a branch of the innermost conditional is active, or until its #endif.
void Preprocessor::skipInactiveBlock() {
  for (uint32_t depth = 0;;) {
    const Token hash = lexer_.skipToDirective();
    if (hash.kind == TokenKind::EndOfFile) return;
    const DirectiveLine line = readDirectiveName(hash);
    switch (line.directive) {
      case Directive::If:
      case Directive::Ifdef:
      case Directive::Ifndef: ++depth; break;
      case Directive::Elif:
      case Directive::Elifdef:
      case Directive::Elifndef:
      case Directive::Else:
        if (depth == 0 && handleElifOrElse(line)) return;
        break;
      case Directive::Endif:
        if (depth-- == 0) return handleEndif(line);
        break;
      default: break;
    }
  }
}

// Evaluates the condition on `line`. If it only tests that a macro is undefined, sets `guard` to the macro's
// name.
bool Preprocessor::evaluateDirectiveCondition(const DirectiveLine& line, Name& guard) {
  if (line.directive != Directive::If && line.directive != Directive::Elif) {
    const auto name = readMacroName(line.directive == Directive::Ifdef     ? "#ifdef"
                                    : line.directive == Directive::Ifndef  ? "#ifndef"
                                    : line.directive == Directive::Elifdef ? "#elifdef"
                                                                           : "#elifndef");
    if (!name) {
      discardRestOfLine();
      return false;
    }
    expectEndOfLine(line);
    if (line.directive == Directive::Ifndef) guard = name->name;
    return (macros_.find(name->name) != nullptr) ==
           (line.directive == Directive::Ifdef || line.directive == Directive::Elifdef);
  }

  Lexer lookahead = lexer_;
  const bool isValid = readExpandedLine();
  discardRestOfLine();
  if (!isValid) return false;
  if (line_.size() == 3 && line.location == files_.back().firstToken &&
      lookahead.lexToken().kind == TokenKind::Bang && lookahead.lexToken().name == Name::Defined) {
    const Token operand = lookahead.lexToken();
    guard = operand.kind == TokenKind::LeftParen ? lookahead.lexToken().name : operand.name;
  }
  return evaluateCondition(context_, line_).value_or(0) != 0;
}

// Fills line_ with the rest of the directive and its EndOfFile, or returns false after an error.
// `defined` and `__has_include` become `true` or `false`.
bool Preprocessor::readExpandedLine() {
  const uint32_t errorCount = context_.diagnostics.getErrorCount();
  line_.clear();
  for (;;) {
    Token token = expander_.readExpanded();
    const Macro* macro = macros_.find(token.name);
    if (token.name == Name::Defined || (macro != nullptr && macro->kind == MacroKind::HasInclude)) {
      const auto value = macro == nullptr ? readDefined() : readHasInclude(token);
      if (!value) return false;
      token.name = *value ? Name::True : Name::False;
    }
    line_.push_back(token);
    if (token.kind == TokenKind::EndOfFile) return context_.diagnostics.getErrorCount() == errorCount;
  }
}

std::optional<bool> Preprocessor::readDefined() {
  const Token first = expander_.readUnexpanded();
  const bool isParenthesized = first.kind == TokenKind::LeftParen;
  if (!isParenthesized) expander_.pushToken(first);
  const auto name = readMacroName("defined");
  if (!name) return std::nullopt;
  if (isParenthesized && expander_.readUnexpanded().kind != TokenKind::RightParen) {
    context_.diagnostics.report(kBadOperatorOperand, first.location, "defined", "one name");
    return std::nullopt;
  }
  return macros_.find(name->name) != nullptr;
}

std::optional<bool> Preprocessor::readHasInclude(const Token& name) {
  if (expander_.readUnexpanded().kind == TokenKind::LeftParen) {
    const auto header = readHeaderName();
    if (!header) return std::nullopt;
    if (expander_.readExpanded().kind == TokenKind::RightParen)
      return finder_.findHeader(*header, paths_, false) != nullptr;
  }
  context_.diagnostics.report(kBadOperatorOperand, name.location, "__has_include", "a file name");
  return std::nullopt;
}

}  // namespace hlspv::pp
