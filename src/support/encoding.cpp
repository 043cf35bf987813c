#include "support/encoding.h"

#include <utf8/unchecked.h>

#include <bit>
#include <iterator>
#include <string>

namespace hlspv {
namespace {

// The checked conversion of utfcpp throws, so surrogate pairs are validated here first.
bool hasValidSurrogates(std::u16string_view units) {
  bool expectsLow = false;
  for (const char16_t unit : units) {
    if (expectsLow != ((unit & 0xFC00) == 0xDC00)) return false;
    expectsLow = (unit & 0xFC00) == 0xD800;
  }
  return !expectsLow;
}

std::optional<std::string_view> decodeUtf16(std::string_view bytes, std::endian byteOrder, Arena& arena) {
  if (bytes.size() % 2 != 0) return std::nullopt;
  std::u16string units(bytes.size() / 2, u'\0');
  std::memcpy(units.data(), bytes.data(), bytes.size());
  if (byteOrder != std::endian::native) {
    for (char16_t& unit : units) unit = std::byteswap(unit);
  }
  if (!hasValidSurrogates(units)) return std::nullopt;
  std::string text;
  utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  return copyPadded(text, arena);
}

bool hasLoneCarriageReturn(std::string_view text) {
  const size_t first = text.find('\r');
  uint32_t matches = 0;
  for (size_t offset = first; offset < text.size(); offset += ByteBlock::kSize) {
    matches |= ByteBlock(&text[offset]).matchAnyOf<'\r'>() & ~ByteBlock(&text[offset] + 1).matchAnyOf<'\n'>();
  }
  return matches != 0;
}

std::string_view replaceLoneCarriageReturns(std::string_view text, Arena& arena) {
  std::string result(text);
  for (size_t offset = 0; offset < result.size(); ++offset) {
    if (result[offset] != '\r' || result[offset + 1] == '\n') continue;
    // CR CR LF is one line ending that was converted twice. Treating it as two would break line
    // continuations.
    result[offset] = text.substr(offset).starts_with("\r\r\n") ? ' ' : '\n';
  }
  return copyPadded(result, arena);
}

}  // namespace

std::string_view copyPadded(std::string_view text, Arena& arena, size_t padding) {
  char* copy = static_cast<char*>(arena.allocate(text.size() + padding));
  text.copy(copy, text.size());
  std::memset(copy + text.size(), 0, padding);
  return {copy, text.size()};
}

std::optional<std::string_view> decodeText(std::string_view bytes, Arena& arena) {
  std::string_view text = bytes;
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    const std::endian byteOrder = bytes[0] == '\xFE' ? std::endian::big : std::endian::little;
    const auto decoded = decodeUtf16(bytes.substr(2), byteOrder, arena);
    if (!decoded) return std::nullopt;
    text = *decoded;
  } else if (bytes.starts_with("\xEF\xBB\xBF")) {
    text.remove_prefix(3);
  }
  while (text.ends_with('\0')) text.remove_suffix(1);  // A NUL terminator that the length includes.
  return hasLoneCarriageReturn(text) ? replaceLoneCarriageReturns(text, arena) : text;
}

bool isUtf8(std::string_view text) {
  return utf8::is_valid(text.begin(), text.end());
}

DecodedCharacter decodeFirstCharacter(std::string_view text) {
  text = text.substr(0, 4);
  const char* cursor = text.data();
  if (utf8::find_invalid(cursor, cursor + text.size()) == cursor) return {};
  const char32_t codePoint = utf8::unchecked::next(cursor);
  return {codePoint, static_cast<uint32_t>(cursor - text.data())};
}

}  // namespace hlspv
