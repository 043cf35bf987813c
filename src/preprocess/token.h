#pragma once

#include <cstdint>
#include <string_view>

#include "support/names.h"
#include "support/source_location.h"

namespace hlspv {

// clang-format off
#define HLSPV_PUNCTUATORS(X) \
  X(LeftParen, "(") X(RightParen, ")") X(LeftBracket, "[") X(RightBracket, "]") X(LeftBrace, "{") \
  X(RightBrace, "}") X(Comma, ",") X(Semicolon, ";") X(Colon, ":") X(ColonColon, "::") X(Dot, ".") \
  X(Ellipsis, "...") X(Question, "?") X(Plus, "+") X(Minus, "-") X(Star, "*") X(Slash, "/") \
  X(Percent, "%") X(Amp, "&") X(Pipe, "|") X(Caret, "^") X(Tilde, "~") X(Bang, "!") X(AmpAmp, "&&") \
  X(PipePipe, "||") X(PlusPlus, "++") X(MinusMinus, "--") X(Less, "<") X(Greater, ">") \
  X(LessEqual, "<=") X(GreaterEqual, ">=") X(EqualEqual, "==") X(BangEqual, "!=") X(LessLess, "<<") \
  X(GreaterGreater, ">>") X(Equal, "=") X(PlusEqual, "+=") X(MinusEqual, "-=") X(StarEqual, "*=") \
  X(SlashEqual, "/=") X(PercentEqual, "%=") X(AmpEqual, "&=") X(PipeEqual, "|=") X(CaretEqual, "^=") \
  X(LessLessEqual, "<<=") X(GreaterGreaterEqual, ">>=") X(Arrow, "->") X(Hash, "#") X(HashHash, "##")
// clang-format on

enum class TokenKind : uint8_t {
  EndOfFile,
  Identifier,  // Includes keywords: see Name.
  Number,      // A C preprocessing number, extended with `#INF`. The parser computes its value.
  String,      // Spelled with its quotes and escapes.
  Character,   // Spelled with its quotes and escapes.
  Invalid,     // A character that starts no token.
#define HLSPV_ENUMERATOR(id, spelling) id,
  HLSPV_PUNCTUATORS(HLSPV_ENUMERATOR)
#undef HLSPV_ENUMERATOR
};

// The `#pragma pack_matrix` setting in effect at a token.
enum class PackMatrix : uint8_t { Default, RowMajor, ColumnMajor };

struct Token {
  TokenKind kind = TokenKind::EndOfFile;
  PackMatrix packMatrix = PackMatrix::Default;
  uint16_t flags = 0;      // Private to the preprocessor: see token_flags.h.
  Name name = Name::None;  // The spelling, for all but punctuators.
  SourceLocation location = SourceLocation::None;
};
static_assert(sizeof(Token) == 12);

// The text of a punctuator; empty for other kinds.
std::string_view getSpelling(TokenKind kind);
std::string_view getSpelling(const Token& token, const NameTable& names);

}  // namespace hlspv
