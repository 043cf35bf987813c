#include "parse/parser.h"

#include "parse/parse.h"
#include "sema/diagnostic_kinds.h"
#include "sema/inline_spirv.h"
#include "sema/limits.h"

namespace hlspv {

void parse(Sema& sema, std::span<const Token> tokens) {
  Parser(sema, tokens).parseTranslationUnit();
}

Parser::Parser(Sema& sema, std::span<const Token> tokens)
    : sema_(sema),
      converter_(sema.getConverter()),
      context_(converter_.context),
      unit_(converter_.unit),
      types_(converter_.types),
      language_(context_.options.language),
      builder_(converter_.builder),
      scopes_(sema.getScopes()),
      declarer_(sema.getDeclarer()),
      functionContext_(sema.getFunctionContext()),
      cursor_(tokens),
      layouts_(context_, types_) {
  sema_.setParser(this);
}

Parser::~Parser() {
  sema_.setParser(nullptr);
}

ParserStatus Parser::getStatus() const {
  return {&cursor_.getToken(), cursor_.getIndex(), cursor_.isInPanicMode(), cursor_.isAborted()};
}

void Parser::parseTranslationUnit() {
  for (parseDeclarations(nullptr); !cursor_.atEnd(); parseDeclarations(nullptr)) {
    const TokenPosition start = cursor_.getPosition();
    reportExpected("a declaration");
    recover(start);
  }
  sema_.instantiatePendingFunctions();
  if (!context_.diagnostics.hasErrors() && !cursor_.isAborted())
    checkInlineTypesDefined(converter_, cursor_.getPrevious().location);
  // Reported last, because a limit may be exceeded while SFINAE suppresses errors.
  if (exceededLimit_) {
    context_.diagnostics.report(sema::kLimitExceeded, exceededLimit_->location, exceededLimit_->quantity,
                                exceededLimit_->limit);
  }
}

// Called after each statement and declaration.
void Parser::recover(TokenPosition start) {
  if (context_.diagnostics.hasErrors() && context_.diagnostics.hasReachedErrorLimit()) cursor_.abortParsing();
  cursor_.recover(start);
}

void Parser::reportExpected(std::string_view expected) {
  const std::string found = cursor_.atEnd()
                                ? "the end of the file"
                                : formatText("'{}'", getSpelling(cursor_.getToken(), context_.names));
  report(syntax::kExpected, cursor_.atEnd() ? cursor_.getPrevious().location : cursor_.getLocation(),
         expected, found);
  cursor_.enterPanicMode();
}

bool Parser::expect(TokenKind kind) {
  if (cursor_.accept(kind)) return true;
  reportExpected(formatText("'{}'", getSpelling(kind)));
  return false;
}

// A semicolon missing from the end of a line is reported there, without entering panic mode.
void Parser::expectSemicolon() {
  if (cursor_.accept(TokenKind::Semicolon) || cursor_.isInPanicMode()) return;
  const SourceLocation last = cursor_.getPrevious().location;
  const bool endsLine = context_.sources.getPresumedLocation(last).line !=
                        context_.sources.getPresumedLocation(cursor_.getLocation()).line;
  if (endsLine || cursor_.at(TokenKind::RightBrace)) return report(syntax::kMissingSemicolon, last);
  reportExpected("';'");
}

Name Parser::expectName() {
  if (cursor_.atName()) return cursor_.advance().name;
  reportExpected("a name");
  return Name::None;
}

void Parser::skipBrackets() {
  if (cursor_.skipBrackets()) return;
  report(syntax::kUnclosed, cursor_.getLocation(), getSpelling(cursor_.getToken().kind));
  cursor_.abortParsing();
}

// Skips past the next `;` or `{...}` that is outside other brackets.
void Parser::skipDeclaration() {
  bool hasInitializer = false;
  while (!cursor_.accept(TokenKind::Semicolon)) {
    switch (cursor_.getKind()) {
      case TokenKind::EndOfFile:
      case TokenKind::RightBrace: return reportExpected("';'");
      case TokenKind::LeftBrace:
        skipBrackets();
        if (!hasInitializer) return;
        break;
      case TokenKind::LeftParen:
      case TokenKind::LeftBracket: skipBrackets(); break;
      default:
        hasInitializer = cursor_.advance().kind == TokenKind::Equal && cursor_.at(TokenKind::LeftBrace);
        break;
    }
  }
}

void Parser::abortAtLimit(std::string_view quantity, uint32_t limit) {
  if (!cursor_.isAborted()) exceededLimit_ = {cursor_.getLocation(), quantity, limit};
  cursor_.abortParsing();
}

SaveAndRestore<uint32_t> Parser::enterNesting(uint32_t levels) {
  if (nestingDepth_ >= limits::kMaxNestingDepth) abortAtLimit("nesting", limits::kMaxNestingDepth);
  context_.stack.recordDepth(nestingDepth_);
  if (context_.stack.isExhausted()) cursor_.abortParsing();
  return {nestingDepth_, nestingDepth_ + levels};
}

}  // namespace hlspv
