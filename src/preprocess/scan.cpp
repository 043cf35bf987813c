#include "preprocess/scan.h"

#include <algorithm>
#include <string>

#include "support/encoding.h"

namespace hlspv::pp {
namespace {

DecodedCharacter decodeNonAscii(const char* cursor) {
  return static_cast<unsigned char>(*cursor) < 0x80 ? DecodedCharacter{} : decodeFirstCharacter({cursor, 4});
}

// The letters of the major scripts, excluding the spaces, quotes and symbols that are pasted into code by
// accident.
bool isLetter(char32_t c) {
  constexpr std::pair<char32_t, char32_t> kLetters[] = {
      {0xC0, 0xD6},   {0xD8, 0xF6},     {0xF8, 0x24F},    {0x386, 0x52F},   {0x5D0, 0x5EA},   {0x621, 0x652},
      {0x905, 0xE5B}, {0x1E00, 0x1FBC}, {0x3041, 0x30FE}, {0x4E00, 0x9FFF}, {0xAC00, 0xD7A3},
  };
  return std::any_of(std::begin(kLetters), std::end(kLetters),
                     [&](const auto& range) { return c >= range.first && c <= range.second; });
}

const char* skipIdentifier(const char* cursor) {
  for (;;) {
    cursor = skipIdentifierCharacters(cursor);
    const DecodedCharacter next = decodeNonAscii(cursor);
    if (!isLetter(next.codePoint)) return cursor;
    cursor += next.size;
  }
}

// Returns null if the line ends before the closing quote.
const char* skipQuoted(const char* start) {
  for (const char* cursor = start + 1; *cursor != '\n' && *cursor != '\0'; ++cursor) {
    if (*cursor == *start) return cursor + 1;
    if (*cursor == '\\' && cursor[1] != '\n') ++cursor;
  }
  return nullptr;
}

const char* skipNumber(const char* start) {
  // Unlike in C, `0x1e+1` is a sum.
  const char exponent = start[0] == '0' && toLower(start[1]) == 'x' ? 'p' : 'e';
  for (const char* cursor = start;; ++cursor) {
    cursor = skipIdentifierCharacters(cursor);
    const bool continues = *cursor == '.' ||
                           ((*cursor == '+' || *cursor == '-') && toLower(cursor[-1]) == exponent) ||
                           (*cursor == '#' && cursor[-1] == '.' && std::string_view(cursor, 4) == "#INF");
    if (!continues) return cursor;
  }
}

}  // namespace

TokenKind scanAnyToken(const char*& cursor) {
  TokenKind kind = classifyFirstByte(*cursor);
  if (kind == TokenKind::Dot && isDigit(cursor[1])) kind = TokenKind::Number;
  if (kind == TokenKind::Invalid && isLetter(decodeNonAscii(cursor).codePoint)) kind = TokenKind::Identifier;
  switch (kind) {
    case TokenKind::Identifier: cursor = skipIdentifier(cursor); return kind;
    case TokenKind::Number: cursor = skipNumber(cursor); return kind;
    case TokenKind::String:
    case TokenKind::Character:
      if (const char* end = skipQuoted(cursor)) {
        cursor = end;
        return kind;
      }
      // The invalid token includes the rest of the line, so that a line of unmatched quotes is scanned only
      // once.
      cursor = findAnyOf<'\n', '\r', '\0'>(cursor);
      return TokenKind::Invalid;
    case TokenKind::Invalid: cursor += std::max(decodeNonAscii(cursor).size, 1U); return kind;
    default:
      if (std::string_view(cursor, 3) != "...") return finishPunctuator(kind, ++cursor);
      cursor += 3;
      return TokenKind::Ellipsis;
  }
}

TokenKind classifySpelling(std::string_view text) {
  std::string padded(text);
  padded.append(kTextPadding, '\0');
  const char* cursor = padded.data();
  const TokenKind kind = scanToken(cursor);
  return cursor == padded.data() + text.size() ? kind : TokenKind::EndOfFile;
}

}  // namespace hlspv::pp
