#include "preprocess/lexer.h"

#include <algorithm>
#include <string>

#include "preprocess/diagnostic_kinds.h"
#include "preprocess/scan.h"
#include "support/encoding.h"

namespace hlspv::pp {
namespace {

constexpr bool isBlank(char c) {
  return c == ' ' || c == '\t' || c == '\r' || c == '\f' || c == '\v';
}

// Returns the start of the next line if `cursor` is at a line continuation, and null otherwise.
const char* skipContinuation(const char* cursor) {
  if (*cursor != '\\') return nullptr;
  cursor = skipAllOf<' ', '\t', '\r'>(cursor + 1);
  return *cursor == '\n' ? cursor + 1 : nullptr;
}

// Whether a token may continue at the byte `c`: after a line continuation, or with a UTF-8 character.
constexpr bool mayExtendToken(char c) {
  return c == '\\' || static_cast<unsigned char>(c) >= 0x80;
}

std::string_view makeStringView(const char* begin, const char* end) {
  return {begin, static_cast<size_t>(end - begin)};
}

}  // namespace

// Returns whether a token follows.
inline bool Lexer::skipSpace(uint16_t& flags) {
  const char* cursor = cursor_;
  for (;; flags |= kSpaceBefore) {
    const bool space = *cursor == ' ';  // Branchless: spaces between tokens are unpredictable.
    cursor += space ? 1 : 0;
    flags |= space ? kSpaceBefore : 0;
    if (classifyFirstByte(*cursor) != TokenKind::Invalid && *cursor != '/') break;

    while (const char* nextLine = skipContinuation(cursor)) cursor = nextLine;
    if (*cursor == '\r' && cursor[1] == '\n') ++cursor;
    if (cursor == end_ || (*cursor == '\n' && inDirective_)) {
      cursor_ = cursor;
      return false;
    }
    if (*cursor == '\n') {
      flags |= kLineStart;
      cursor = skipAllOf<' ', '\t', '\r', '\n'>(cursor);
    } else if (*cursor == '/' && (cursor[1] == '/' || cursor[1] == '*')) {
      cursor = skipCommentOrString(cursor);
    } else if (isBlank(*cursor) || *cursor == '\x1A') {  // DOS editors end a file with Ctrl+Z.
      cursor = skipAllOf<' ', '\t'>(cursor + 1);
    } else if (*cursor == '\xEF' && cursor[1] == '\xBB' &&
               cursor[2] == '\xBF') {  // A byte order mark, from concatenated files.
      cursor += 3;
    } else {
      break;
    }
  }
  cursor_ = cursor;
  return true;
}

Token Lexer::lexToken() {
  uint16_t flags = std::exchange(flags_, 0);
  if (!skipSpace(flags)) return {.flags = flags, .location = getLocation()};
  const char* start = cursor_;
  const char* end = start;
  Token token{scanToken(end), {}, flags, Name::None, getLocationAt(start)};
  cursor_ = end;
  const bool isUnterminated = token.kind == TokenKind::Invalid && (*start == '"' || *start == '\'');
  if (isUnterminated || skipContinuation(end) != nullptr) {
    token = lexAcrossContinuations(token, start);
  } else if (token.kind < TokenKind::LeftParen) {
    token.name = context_->names.internPadded(makeStringView(start, end));
  }
  if (token.kind == TokenKind::Hash && hasFlag(token, kLineStart) && !inDirective_) {
    token.flags |= kDirective;
    beginDirective();
  }
  return token;
}

// Rescans `token` in a copy that has no line continuations. The copy grows until it holds the whole token.
Token Lexer::lexAcrossContinuations(Token token, const char* start) {
  const auto skipContinuations = [&](const char* cursor) {
    while (const char* nextLine = skipContinuation(cursor)) cursor = nextLine;
    return cursor;
  };
  constexpr size_t kLookahead = 4;
  std::string joined;
  size_t size = 0;
  for (size_t capacity = 16;; capacity *= 2) {
    joined.clear();
    for (const char* cursor = start; cursor != end_ && *cursor != '\n' && joined.size() < capacity;
         cursor = skipContinuations(cursor + 1)) {
      joined += *cursor;
    }
    const bool isWholeLine = joined.size() < capacity;
    joined.append(kTextPadding, '\0');
    const char* end = joined.data();
    token.kind = scanToken(end);
    size = static_cast<size_t>(end - joined.data());
    if (isWholeLine || size + kLookahead <= capacity) break;
  }
  if (token.kind < TokenKind::LeftParen) token.name = context_->names.intern({joined.data(), size});
  cursor_ = start + 1;
  for (size_t i = 1; i < size; ++i) cursor_ = skipContinuations(cursor_) + 1;
  return token;
}

bool Lexer::isContinued(const char* lineEnd) const {
  const char* cursor = lineEnd;
  while (cursor != begin_ && (cursor[-1] == '\r' || cursor[-1] == ' ' || cursor[-1] == '\t')) --cursor;
  if (cursor == begin_ || cursor[-1] != '\\') return false;
  // In Shift-JIS, GBK and Big5, the second byte of a character can be a backslash.
  const std::string_view before = makeStringView(begin_, cursor - 1);
  return before.empty() || static_cast<unsigned char>(before.back()) < 0x80 ||
         isUtf8(before.substr(before.rfind('\n') + 1));
}

// Stops at the line end.
const char* Lexer::skipLineComment(const char* cursor) const {
  for (;; ++cursor) {
    cursor = static_cast<const char*>(std::memchr(cursor, '\n', static_cast<size_t>(end_ - cursor)));
    if (cursor == nullptr) return end_;
    if (!isContinued(cursor)) return cursor;
  }
}

const char* Lexer::skipBlockComment(const char* start) const {
  for (const char* cursor = start + 2; cursor < end_; cursor += ByteBlock::kSize) {
    const uint32_t terminatorMask =
        ByteBlock(cursor).matchAnyOf<'*'>() & ByteBlock(cursor + 1).matchAnyOf<'/'>();
    if (terminatorMask != 0) return cursor + std::countr_zero(terminatorMask) + 2;
  }
  context_->diagnostics.report(kUnterminatedComment, getLocationAt(start));
  return end_;
}

// Stops at the line end if there is no closing quote.
const char* Lexer::skipString(const char* cursor) const {
  while ((cursor = findAnyOf<'"', '\\', '\n', '\0'>(cursor + 1)) != end_ && *cursor != '\n') {
    if (*cursor == '"') return cursor + 1;
    if (const char* nextLine = skipContinuation(cursor)) {
      cursor = nextLine - 1;
    } else if (*cursor == '\\' && cursor + 1 != end_) {
      ++cursor;
    }
  }
  return cursor;
}

// Skips a comment or a string, in which `#` and line ends are not significant. Otherwise skips one byte.
const char* Lexer::skipCommentOrString(const char* cursor) const {
  if (*cursor == '/' && cursor[1] == '/') return skipLineComment(cursor);
  if (*cursor == '/' && cursor[1] == '*') return skipBlockComment(cursor);
  if (*cursor == '"' && !(cursor != begin_ && cursor[-1] == '\'' && cursor[1] == '\''))
    return skipString(cursor);
  return cursor + 1;
}

std::string_view Lexer::endDirective() {
  const char* start = cursor_;
  for (;; cursor_ = skipCommentOrString(cursor_)) {
    cursor_ = findAnyOf<'\n', '/', '"', '\0'>(cursor_);
    if (cursor_ == end_ || (*cursor_ == '\n' && !isContinued(cursor_))) break;
  }
  inDirective_ = false;
  return makeStringView(start, cursor_);
}

Token Lexer::skipToDirective() {
  // Instead of searching for line ends, this searches for the few significant bytes and looks backward from
  // each.
  const char* leadingCommentEnd = nullptr;  // The end of the last comment that started its line.
  const auto startsLine = [&](const char* cursor) {
    while (cursor != begin_ && isBlank(cursor[-1])) --cursor;
    return cursor == begin_ || cursor == leadingCommentEnd ||
           (cursor[-1] == '\n' && !isContinued(cursor - 1));
  };
  const char* cursor = cursor_;
  while ((cursor = findAnyOf<'#', '/', '"', '\0'>(cursor)) != end_) {
    if (*cursor == '#' && cursor[1] != '#' && startsLine(cursor)) {
      cursor_ = cursor + 1;
      beginDirective();
      return {TokenKind::Hash, {}, kLineStart | kDirective, Name::None, getLocationAt(cursor)};
    }
    const bool leadingComment = *cursor == '/' && cursor[1] == '*' && startsLine(cursor);
    cursor = skipCommentOrString(cursor);
    if (leadingComment) leadingCommentEnd = cursor;
  }
  cursor_ = end_;
  return {.location = getLocation()};
}

std::string_view Lexer::lexSimpleIdentifier() {
  const char* start = skipAllOf<' ', '\t'>(cursor_);
  const char* end = skipIdentifierCharacters(start);
  if (start == end || isDigit(*start) || mayExtendToken(*end)) return {};
  cursor_ = end;
  return makeStringView(start, end);
}

std::optional<HeaderName> Lexer::lexHeaderName() {
  if (!skipSpace(flags_) || (*cursor_ != '"' && *cursor_ != '<')) return std::nullopt;
  const bool angled = *cursor_ == '<';
  const char* end = angled ? findAnyOf<'>', '\n', '\0'>(cursor_) : findAnyOf<'"', '\n', '\0'>(cursor_ + 1);
  if (*end == '\n' || *end == '\0') return std::nullopt;
  const HeaderName header{makeStringView(cursor_ + 1, end), angled, getLocation()};
  cursor_ = end + 1;
  return header;
}

}  // namespace hlspv::pp
