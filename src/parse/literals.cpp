#include "parse/literals.h"

#include <limits>

#include "ast/constant_fold.h"
#include "preprocess/literal_text.h"
#include "sema/untyped_literals.h"
#include "support/parse_float.h"
#include "support/text.h"

namespace hlspv {
namespace {

bool isSwizzleLetter(char c) {
  return std::string_view("xyzwrgba").contains(c);
}

struct IntegerSuffix {
  bool isUnsigned = false;
  uint32_t longCount = 0;  // 1 for `l`, 2 for `ll`.
};

IntegerSuffix parseIntegerSuffix(std::string_view text) {
  IntegerSuffix suffix;
  for (; toLower(text.back()) == 'u' || toLower(text.back()) == 'l'; text.remove_suffix(1)) {
    if (toLower(text.back()) == 'u') {
      suffix.isUnsigned = true;
    } else {
      ++suffix.longCount;
    }
  }
  return suffix;
}

// As in C: the first type that can represent the value. `l` means 64 bits, and a decimal stays signed.
Scalar getConformingIntegerType(const IntegerLiteral& integer, IntegerSuffix suffix) {
  if (suffix.longCount == 0 && integer.value <= std::numeric_limits<uint32_t>::max()) {
    if (!suffix.isUnsigned && integer.value <= std::numeric_limits<int32_t>::max()) return Scalar::Int;
    if (suffix.isUnsigned || !integer.isDecimal) return Scalar::UInt;
  }
  return getIntegerScalar(64, !integer.isUnsigned);
}

// Before HLSL 202x only `ll` means 64 bits.
Scalar getLegacyIntegerType(const IntegerLiteral& integer, IntegerSuffix suffix, bool isLenient) {
  // glslang rejects these values, so there is no truncation to reproduce.
  const bool widens = isLenient && integer.value > std::numeric_limits<uint32_t>::max();
  if (!suffix.isUnsigned && suffix.longCount == 0)
    return widens && integer.isUnsigned ? Scalar::UInt64 : Scalar::LiteralInt;
  if (widens) return getIntegerScalar(64, !integer.isUnsigned);
  if (suffix.longCount > 1) return getIntegerScalar(64, !suffix.isUnsigned);
  if (suffix.isUnsigned) return Scalar::UInt;
  const bool isSigned = isLenient ? integer.value <= std::numeric_limits<int32_t>::max() : integer.isDecimal;
  return getIntegerScalar(32, isSigned);
}

std::optional<NumberLiteral> parseInteger(std::string_view text, const LanguageOptions& language) {
  const std::optional<IntegerLiteral> integer = parseIntegerLiteral(text);
  if (!integer) return std::nullopt;
  const IntegerSuffix suffix = parseIntegerSuffix(text);
  const Scalar scalar = language.version >= kConformingLiteralsVersion
                            ? getConformingIntegerType(*integer, suffix)
                            : getLegacyIntegerType(*integer, suffix, language.lenient);
  const uint64_t bits = wrapInteger(scalar, integer->value);
  return NumberLiteral{.scalar = scalar, .bits = bits, .isTruncated = bits != integer->value};
}

std::optional<Scalar> getFloatSuffixType(std::string_view suffix, const LanguageOptions& language) {
  const auto hasSuffix = [&](std::string_view expected) { return equalsIgnoringCase(suffix, expected); };
  if (suffix.empty())
    return language.version >= kConformingLiteralsVersion ? Scalar::Float : Scalar::LiteralFloat;
  if (hasSuffix("f") || hasSuffix("f32")) return Scalar::Float;
  if (hasSuffix("h") || hasSuffix("hf") || hasSuffix("f16")) {
    if (language.enable16BitTypes) return Scalar::Float16;
    return language.version >= kConformingLiteralsVersion ? Scalar::Half : Scalar::Float;
  }
  if (hasSuffix("l") || hasSuffix("lf") || hasSuffix("f64")) return Scalar::Double;
  return std::nullopt;
}

std::optional<NumberLiteral> parseFloat(std::string_view text, bool isHex, const LanguageOptions& language) {
  if (isHex) text.remove_prefix(2);
  std::optional<double> value = consumeFloat<double>(text, isHex);
  if (!value) return std::nullopt;
  if (text.starts_with("#INF") && value == 1) {
    text.remove_prefix(4);
    value = std::numeric_limits<double>::infinity();
  }
  const std::optional<Scalar> scalar = getFloatSuffixType(text, language);
  return scalar ? std::optional(NumberLiteral{*scalar, fromDouble(*scalar, *value)}) : std::nullopt;
}

}  // namespace

std::optional<NumberLiteral> parseNumberLiteral(std::string_view text, const LanguageOptions& language) {
  // Only the exponent distinguishes a hexadecimal float, such as `0x1.ap3`, from an integer with a swizzle.
  const bool isHex = text.size() > 2 && text[0] == '0' && toLower(text[1]) == 'x';
  const size_t exponent = isHex ? text.find_first_of("pP") : std::string_view::npos;
  const bool isHexFloat = exponent != std::string_view::npos;
  std::string_view swizzle;
  for (size_t dot = isHexFloat ? exponent : 1; dot + 1 < text.size(); ++dot) {
    if (text[dot] != '.' || !isSwizzleLetter(text[dot + 1])) continue;
    swizzle = text.substr(dot);
    text = text.substr(0, dot);
  }
  size_t digitCount = 0;
  while (digitCount < text.size() && isDigit(text[digitCount])) ++digitCount;
  const char next = digitCount < text.size() ? toLower(text[digitCount]) : ' ';
  const bool isFloat = isHexFloat || next == '.' || next == 'e' || next == 'f' || next == 'h';
  std::optional<NumberLiteral> number =
      isFloat ? parseFloat(text, isHexFloat, language) : parseInteger(text, language);
  if (number) number->swizzle = swizzle;
  return number;
}

}  // namespace hlspv
