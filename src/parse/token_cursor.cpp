#include "parse/token_cursor.h"

namespace hlspv {

bool TokenCursor::acceptClosingAngle() {
  switch (getKind()) {
    case TokenKind::Greater: advance(); return true;
    case TokenKind::GreaterGreater: current_.kind = TokenKind::Greater; return true;
    case TokenKind::GreaterEqual: current_.kind = TokenKind::Equal; return true;
    case TokenKind::GreaterGreaterEqual: current_.kind = TokenKind::GreaterEqual; return true;
    default: return false;
  }
}

bool TokenCursor::skipBrackets() {
  const TokenKind open = getKind();
  const auto close = static_cast<TokenKind>(toIndex(open) + 1);
  static_assert(toIndex(TokenKind::RightBrace) == toIndex(TokenKind::LeftBrace) + 1);
  uint32_t depth = 0;
  for (const Token* token = current_.token; token != last_ && !isInPanicMode_; ++token) {
    if (token->kind == open) ++depth;
    if (token->kind == close && --depth == 0) {
      current_ = {token + 1, token[1].kind};
      return true;
    }
  }
  return false;
}

void TokenCursor::recover(TokenPosition start) {
  if (!isInPanicMode_ || isAborted_) return;
  const Token* errorToken = current_.token;
  const Token* token = start.token;
  // The semicolons in a `for` header do not end the statement.
  int semicolonsToSkip = 0;
  for (int depth = 0; token != last_; ++token) {
    if (token->kind == TokenKind::Identifier && token->name == Name::For) semicolonsToSkip = 2;
    if (token->kind == TokenKind::LeftBrace) {
      ++depth;
      semicolonsToSkip = 0;
    }
    if (token->kind == TokenKind::RightBrace && --depth < 0 && token != start.token) break;
    const bool isTerminator = token->kind == TokenKind::Semicolon
                                  ? semicolonsToSkip-- <= 0
                                  : token->kind == TokenKind::RightBrace && token[1].name != Name::Else;
    if (isTerminator && depth <= 0 && token >= errorToken) {
      ++token;
      break;
    }
  }
  restore({token, token->kind}, false);
  if (token == last_) abortParsing();  // Avoids an error for each enclosing block's missing `}`.
}

}  // namespace hlspv
