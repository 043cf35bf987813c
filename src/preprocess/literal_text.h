#pragma once

// The parsing of literals that #if expressions and the parser share.

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hlspv {

// Parses `value` with from_chars(), and removes the parsed prefix from `text`.
template <typename Integer>
std::errc consumeNumber(std::string_view& text, Integer& value, int base) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
  text.remove_prefix(static_cast<size_t>(end - text.data()));
  return error;
}

struct IntegerLiteral {
  uint64_t value = 0;
  bool isDecimal = false;
  bool isUnsigned = false;  // By its suffix, or because no signed type holds it.
  bool isLong = false;
};

std::optional<IntegerLiteral> parseIntegerLiteral(std::string_view text);

// Returns the contents of a string or character `literal`, with its escape sequences decoded.
std::string unescapeLiteral(std::string_view literal);

}  // namespace hlspv
