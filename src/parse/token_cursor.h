#pragma once

#include <algorithm>
#include <span>

#include "preprocess/token.h"
#include "sema/templates.h"

namespace hlspv {

inline bool closesAngle(TokenKind kind) {
  return kind == TokenKind::Greater || kind == TokenKind::GreaterGreater ||
         kind == TokenKind::GreaterGreaterEqual;
}

// The parser's position in the tokens, with panic-mode error recovery.
//
// After a syntax error the cursor is in panic mode, and returns only EndOfFile. Every loop of the parser then
// terminates, up to the statement or declaration that calls recover(), so no exception is needed.
class TokenCursor {
 public:
  explicit TokenCursor(std::span<const Token> tokens)
      : first_(tokens.data()), last_(&tokens.back()), current_{first_, first_->kind} {}

  TokenKind getKind() const { return current_.kind; }
  const Token& getToken() const { return *current_.token; }
  const Token& getPrevious() const { return current_.token == first_ ? *first_ : current_.token[-1]; }
  const Token& peek(ptrdiff_t distance = 1) const {
    return isInPanicMode_ ? *last_ : current_.token[std::min(distance, last_ - current_.token)];
  }
  SourceLocation getLocation() const { return current_.token->location; }
  uint32_t getIndex() const { return static_cast<uint32_t>(current_.token - first_); }
  // Returns None unless the token is an identifier or a keyword.
  Name getIdentifier() const { return getKind() == TokenKind::Identifier ? getToken().name : Name::None; }

  bool at(TokenKind kind) const { return getKind() == kind; }
  bool at(Name keyword) const { return getIdentifier() == keyword; }
  bool atEnd() const { return at(TokenKind::EndOfFile); }
  bool atName() const { return at(TokenKind::Identifier) && !isReserved(getToken().name); }

  // Returns the consumed token.
  const Token& advance() {
    const Token& consumed = getToken();
    if (!atEnd()) current_ = {&consumed + 1, (&consumed + 1)->kind};
    return consumed;
  }
  template <typename KindOrKeyword>
  bool accept(KindOrKeyword expected) {
    if (!at(expected)) return false;
    advance();
    return true;
  }
  // Consumes a `>`, which may be the first character of a longer token.
  bool acceptClosingAngle();
  // At `(`, `[` or `{`: skips past the matching bracket. Returns false if there is none.
  bool skipBrackets();

  TokenPosition getPosition() const { return current_; }
  void seek(TokenPosition position) {
    if (!isInPanicMode_) current_ = position;
  }

  bool isInPanicMode() const { return isInPanicMode_; }
  void enterPanicMode() {
    isInPanicMode_ = true;
    current_.kind = TokenKind::EndOfFile;
  }
  // Enters panic mode permanently.
  void abortParsing() {
    isAborted_ = true;
    enterPanicMode();
  }
  bool isAborted() const { return isAborted_; }
  // In panic mode, resumes after the statement or declaration that begins at `start`.
  void recover(TokenPosition start);

 private:
  friend class CursorGuard;

  void restore(TokenPosition position, bool isInPanicMode) {
    current_ = position;
    isInPanicMode_ = false;
    if (isInPanicMode || isAborted_) enterPanicMode();
  }

  const Token* first_;
  const Token* last_;
  TokenPosition current_;
  bool isInPanicMode_ = false;
  bool isAborted_ = false;
};

// Moves `cursor` to `position`, and restores its position and panic mode on destruction.
class [[nodiscard]] CursorGuard {
 public:
  CursorGuard(TokenCursor& cursor, TokenPosition position)
      : cursor_(cursor), savedPosition_(cursor.current_), wasInPanicMode_(cursor.isInPanicMode_) {
    cursor.restore(position, false);
  }
  CursorGuard(const CursorGuard&) = delete;
  CursorGuard& operator=(const CursorGuard&) = delete;
  ~CursorGuard() { cursor_.restore(savedPosition_, wasInPanicMode_); }

 private:
  TokenCursor& cursor_;
  TokenPosition savedPosition_;
  bool wasInPanicMode_;
};

}  // namespace hlspv
