#include "preprocess/literal_text.h"

#include "support/text.h"

namespace hlspv {

std::optional<IntegerLiteral> parseIntegerLiteral(std::string_view text) {
  constexpr size_t kMaxSuffixLength = 3;
  int base = text[0] == '0' ? 8 : 10;
  if (base == 8 && text.size() > 2 && (toLower(text[1]) == 'x' || toLower(text[1]) == 'b')) {
    base = toLower(text[1]) == 'x' ? 16 : 2;
    text.remove_prefix(2);
  }
  IntegerLiteral integer{.isDecimal = base == 10};
  if (consumeNumber(text, integer.value, base) != std::errc() || text.size() > kMaxSuffixLength)
    return std::nullopt;
  integer.isUnsigned = integer.value > INT64_MAX;
  for (const char letter : text) {
    if (toLower(letter) != 'u' && toLower(letter) != 'l') return std::nullopt;
    (toLower(letter) == 'u' ? integer.isUnsigned : integer.isLong) = true;
  }
  return integer;
}

std::string unescapeLiteral(std::string_view literal) {
  constexpr std::string_view kLetters = "abfnrtv";
  constexpr std::string_view kControls = "\a\b\f\n\r\t\v";
  std::string text;
  for (std::string_view rest = literal.substr(1, literal.size() - 2); !rest.empty();) {
    const bool escaped = rest[0] == '\\' && rest.size() > 1;
    const char letter = rest[escaped ? 1 : 0];
    uint32_t code = static_cast<unsigned char>(letter);
    if (escaped && letter >= '0' && letter <= '7') {
      std::string_view digits = rest.substr(1, 3);
      (void)consumeNumber(digits, code, 8);
      rest.remove_prefix(static_cast<size_t>(digits.data() - rest.data()));
    } else {
      rest.remove_prefix(escaped ? 2 : 1);
      if (escaped && letter == 'x') (void)consumeNumber(rest, code, 16);
      if (const size_t index = kLetters.find(letter); escaped && index != std::string_view::npos) {
        code = static_cast<unsigned char>(kControls[index]);
      }
    }
    text += static_cast<char>(code);
  }
  return text;
}

}  // namespace hlspv
