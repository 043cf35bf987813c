#include "support/parse_float.h"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <type_traits>

#include "support/text.h"

namespace hlspv {
namespace {

// `prefixes` are alternatives, matched without regard to case. Returns an empty view if none matches.
std::string_view consumeAnyPrefix(std::string_view& text, std::initializer_list<std::string_view> prefixes) {
  for (const std::string_view prefix : prefixes) {
    if (!equalsIgnoringCase(text.substr(0, prefix.size()), prefix)) continue;
    text.remove_prefix(prefix.size());
    return prefix;
  }
  return {};
}

std::string_view consumeDigits(std::string_view& text, bool isHex) {
  const std::string_view digits =
      text.substr(0, text.find_first_not_of(isHex ? "0123456789abcdefABCDEF" : "0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

// Returns 0 if `text` does not start with a complete exponent.
int64_t consumeExponent(std::string_view& text, std::string_view marker) {
  constexpr int64_t kMaxExponent = int64_t{1} << 40;  // No number of digits can compensate for it.
  std::string_view rest = text;
  if (consumeAnyPrefix(rest, {marker}).empty()) return 0;
  const bool isNegative = consumeAnyPrefix(rest, {"+", "-"}) == "-";
  const std::string_view digits = consumeDigits(rest, false);
  if (digits.empty()) return 0;
  text = rest;
  int64_t exponent = 0;
  for (const char digit : digits) exponent = std::min(exponent * 10 + (digit - '0'), kMaxExponent);
  return isNegative ? -exponent : exponent;
}

// Returns the number without its decimal point, since strtod() expects that of the application's locale.
std::optional<std::string> consumeNormalizedFloat(std::string_view& text, bool isHex) {
  const std::string_view sign = consumeAnyPrefix(text, {"-"});
  if (const std::string_view name = consumeAnyPrefix(text, {"infinity", "inf", "nan"}); !name.empty())
    return formatText("{}{}", sign, name);
  const std::string_view whole = consumeDigits(text, isHex);
  const std::string_view fraction = consumeAnyPrefix(text, {"."}).empty() ? "" : consumeDigits(text, isHex);
  if (whole.empty() && fraction.empty()) return std::nullopt;
  const std::string_view marker = isHex ? "p" : "e";
  const int64_t exponent =
      consumeExponent(text, marker) - static_cast<int64_t>(fraction.size()) * (isHex ? 4 : 1);
  return formatText("{}{}{}{}{}{}", sign, isHex ? "0x" : "", whole, fraction, marker, exponent);
}

}  // namespace

template <typename Float>
std::optional<Float> consumeFloatWithStrtod(std::string_view& text, bool isHex) {
  std::string_view rest = text;
  const std::optional<std::string> number = consumeNormalizedFloat(rest, isHex);
  if (!number) return std::nullopt;
  text = rest;
  if constexpr (std::is_same_v<Float, float>) {
    return std::strtof(number->c_str(), nullptr);
  } else {
    return std::strtod(number->c_str(), nullptr);
  }
}

template <typename Float>
std::optional<Float> consumeFloat(std::string_view& text, bool isHex) {
#ifdef __cpp_lib_to_chars
  // It returns no value for a number that is out of range, so strtod() parses those too.
  Float value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value,
                                            isHex ? std::chars_format::hex : std::chars_format::general);
  if (error == std::errc()) {
    text.remove_prefix(static_cast<size_t>(end - text.data()));
    return value;
  }
#endif
  return consumeFloatWithStrtod<Float>(text, isHex);
}

template std::optional<float> consumeFloat(std::string_view& text, bool isHex);
template std::optional<double> consumeFloat(std::string_view& text, bool isHex);
template std::optional<float> consumeFloatWithStrtod(std::string_view& text, bool isHex);
template std::optional<double> consumeFloatWithStrtod(std::string_view& text, bool isHex);

}  // namespace hlspv
