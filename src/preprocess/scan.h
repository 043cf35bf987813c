#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "preprocess/token.h"
#include "support/simd_scan.h"
#include "support/text.h"

// Finds the kind and the end of one token, in padded text with no line continuations.
namespace hlspv::pp {

// A state machine for punctuators, built from their list. Its states are token kinds.
struct PunctuatorTable {
  static constexpr size_t kKindCount = toIndex(TokenKind::HashHash) + 1;

  // Indexed by first byte: Identifier for a letter, and so on, or Invalid if the byte starts no token.
  std::array<TokenKind, 256> start{};
  std::array<uint8_t, 256> column{};  // Not zero for a byte that can continue a punctuator.
  // Indexed by kind and column. EndOfFile means that there is no transition.
  std::array<std::array<TokenKind, 16>, kKindCount> transitions{};

  consteval PunctuatorTable() {
    start.fill(TokenKind::Invalid);
    for (size_t c = 'a'; c <= 'z'; ++c) start[c] = start[c - 'a' + 'A'] = TokenKind::Identifier;
    for (size_t c = '0'; c <= '9'; ++c) start[c] = TokenKind::Number;
    start['_'] = start['$'] = TokenKind::Identifier;
    start['"'] = TokenKind::String;
    start['\''] = TokenKind::Character;

    uint8_t columns = 0;
    for (size_t size = 1; size <= 3; ++size) {
#define HLSPV_ADD(id, spelling) \
  if (sizeof(spelling) == size + 1) addPunctuator(TokenKind::id, spelling, columns);
      HLSPV_PUNCTUATORS(HLSPV_ADD)
#undef HLSPV_ADD
    }
  }

  consteval void addPunctuator(TokenKind kind, std::string_view text, uint8_t& columns) {
    if (kind == TokenKind::Ellipsis) return;  // Its prefix ".." is not a token.
    const auto getByte = [&](size_t index) { return static_cast<unsigned char>(text[index]); };
    TokenKind* entry = &start[getByte(0)];
    for (size_t index = 1; index < text.size(); ++index) {
      if (column[getByte(index)] == 0) column[getByte(index)] = ++columns;
      entry = &transitions[toIndex(*entry)][column[getByte(index)]];
    }
    *entry = kind;
  }
};

inline constexpr PunctuatorTable kPunctuators;

inline TokenKind classifyFirstByte(char c) {
  return kPunctuators.start[static_cast<unsigned char>(c)];
}

// Maximal munch. `cursor` is just past the punctuator's first byte, whose kind is `kind`.
inline TokenKind finishPunctuator(TokenKind kind, const char*& cursor) {
  for (;; ++cursor) {
    const TokenKind next =
        kPunctuators.transitions[toIndex(kind)][kPunctuators.column[static_cast<unsigned char>(*cursor)]];
    if (next == TokenKind::EndOfFile) return kind;
    kind = next;
  }
}

TokenKind scanAnyToken(const char*& cursor);

// Advances `cursor` past the token that starts there, and returns its kind.
inline TokenKind scanToken(const char*& cursor) {
  const TokenKind kind = classifyFirstByte(*cursor);
  if (kind >= TokenKind::LeftParen && kind != TokenKind::Dot) return finishPunctuator(kind, ++cursor);
  if (kind != TokenKind::Identifier) return scanAnyToken(cursor);
  const char* end = skipIdentifierCharacters(cursor);
  if (static_cast<unsigned char>(*end) >= 0x80) return scanAnyToken(cursor);
  cursor = end;
  return kind;
}

// The kind of the one token that `text` spells, or EndOfFile if it spells none or several.
TokenKind classifySpelling(std::string_view text);

}  // namespace hlspv::pp
