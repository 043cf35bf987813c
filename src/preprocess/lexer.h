#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "preprocess/token_flags.h"
#include "support/context.h"

namespace hlspv::pp {

struct CachedTokens;

// Storage for the tokens of one Lexer::lexBatch() call.
struct TokenBuffer {
  static constexpr size_t kCapacity = 320;
  Token tokens[kCapacity];
};

struct HeaderName {
  std::string_view name;
  bool angled = false;
  SourceLocation location = SourceLocation::None;
};

// A cursor in padded text. It can also skip text without tokenizing it, which is much faster. Inactive blocks
// and the bodies of unused macros are skipped that way.
class Lexer {
 public:
  Lexer() = default;
  // `start` is the location of the text's first byte.
  Lexer(Context& context, std::string_view text, SourceLocation start)
      : context_(&context), begin_(text.data()), end_(begin_ + text.size()), cursor_(begin_), start_(start) {}

  // After a `#` that starts a line, returns EndOfFile at the end of that line, until endDirective().
  Token lexToken();
  // Outside a directive, returns the same tokens as repeated calls of lexToken(), but faster. A directive's
  // `#` or EndOfFile ends the batch.
  std::span<Token> lexBatch(TokenBuffer& batch);
  // Makes lexBatch() copy from `cachedTokens`. `names` has one element for each of cachedTokens.names,
  // initially Name::None.
  void useCachedTokens(const CachedTokens& cachedTokens, Name* names) {
    cachedTokens_ = &cachedTokens;
    nameMap_ = names;
  }

  bool isInDirective() const { return inDirective_; }
  // Treats the rest of the line as a directive.
  void beginDirective() {
    inDirective_ = true;
    flags_ = 0;
  }
  // Skips the rest of the directive, and returns its text.
  std::string_view endDirective();
  // Skips to the next directive, and returns its `#` or EndOfFile.
  Token skipToDirective();

  // Returns the next token's text if it is an ASCII identifier after only spaces and tabs. Otherwise consumes
  // nothing.
  std::string_view lexSimpleIdentifier();
  // Lexes a name in quotes or angle brackets, in which backslashes and slashes have no special meaning.
  // Returns nullopt if the next token is not one.
  std::optional<HeaderName> lexHeaderName();

  SourceLocation getLocation() const { return getLocationAt(cursor_); }

 private:
  SourceLocation getLocationAt(const char* cursor) const {
    return static_cast<SourceLocation>(toIndex(start_) + static_cast<uint32_t>(cursor - begin_));
  }
  struct BatchBuilder;
  bool lexBlock(BatchBuilder& batch);
  Token* copyCachedTokens(Token* last, const Token* limit);
  Token lexAcrossContinuations(Token token, const char* start);
  bool skipSpace(uint16_t& flags);
  bool isContinued(const char* lineEnd) const;
  const char* skipLineComment(const char* cursor) const;
  const char* skipBlockComment(const char* start) const;
  const char* skipString(const char* cursor) const;
  const char* skipCommentOrString(const char* cursor) const;

  Context* context_ = nullptr;
  const char* begin_ = nullptr;
  const char* end_ = nullptr;
  const char* cursor_ = nullptr;
  const CachedTokens* cachedTokens_ = nullptr;
  Name* nameMap_ = nullptr;
  SourceLocation start_ = SourceLocation::None;
  uint16_t flags_ = kLineStart;  // For the next token.
  bool inDirective_ = false;
};

}  // namespace hlspv::pp
