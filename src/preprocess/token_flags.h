#pragma once

#include <cstdint>

#include "preprocess/token.h"

namespace hlspv::pp {

// The bits of Token::flags.
inline constexpr uint16_t kSpaceBefore = 1U << 0;
inline constexpr uint16_t kLineStart = 1U << 1;
inline constexpr uint16_t kDirective = 1U << 2;    // A `#` that starts a directive.
inline constexpr uint16_t kNeverExpand = 1U << 3;  // A macro name inside its own expansion ("painted blue").
inline constexpr uint16_t kMacroEnd = 1U << 4;     // Not a token: marks the end of a replacement list.
// In a macro's body:
inline constexpr uint16_t kParameter = 1U << 5;  // Token::name holds the parameter's index.
inline constexpr uint16_t kStringize = 1U << 6;  // The operand of `#`.
inline constexpr uint16_t kPasteBefore = 1U << 7;
inline constexpr uint16_t kPasteAfter = 1U << 8;
// `__VA_OPT__`. Token::name holds the number of following tokens that it encloses.
inline constexpr uint16_t kVaOpt = 1U << 9;

inline constexpr uint16_t kSpacing = kSpaceBefore | kLineStart;

constexpr bool hasFlag(const Token& token, uint16_t flags) {
  return (token.flags & flags) != 0;
}

constexpr void setSpacing(Token& token, uint16_t flags) {
  token.flags = static_cast<uint16_t>((token.flags & ~kSpacing) | (flags & kSpacing));
}

}  // namespace hlspv::pp
