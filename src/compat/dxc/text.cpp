#include "compat/dxc/text.h"

#include <utf8/unchecked.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <iterator>

#include "support/encoding.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#endif

namespace hlspv::compat::dxc {
namespace {

using namespace std::string_view_literals;

struct ByteOrderMark {
  uint32_t codePage;
  std::string_view bytes;
};

// The mark of UTF-32 starts with that of UTF-16, so it comes first.
constexpr ByteOrderMark kByteOrderMarks[] = {{kUtf8CodePage, "\xEF\xBB\xBF"},
                                             {kUtf32CodePage, "\xFF\xFE\0\0"sv},
                                             {kUtf32BigEndianCodePage, "\0\0\xFE\xFF"sv},
                                             {kUtf16CodePage, "\xFF\xFE"},
                                             {kUtf16BigEndianCodePage, "\xFE\xFF"}};

// Decodes UTF-16 or UTF-32. The checked conversions of utfcpp would throw.
template <typename Unit>
std::optional<std::string> decodeUnits(std::string_view bytes, std::endian byteOrder) {
  if (bytes.size() % sizeof(Unit) != 0) return std::nullopt;
  const auto consumeUnit = [&]() -> char32_t {
    Unit unit;
    std::memcpy(&unit, bytes.data(), sizeof(Unit));
    bytes.remove_prefix(sizeof(Unit));
    return byteOrder == std::endian::native ? unit : std::byteswap(unit);
  };
  std::string text;
  while (!bytes.empty()) {
    char32_t codePoint = consumeUnit();
    if (sizeof(Unit) == 2 && (codePoint & 0xFC00) == 0xD800 && !bytes.empty()) {
      const char32_t low = consumeUnit();
      if ((low & 0xFC00) != 0xDC00) return std::nullopt;
      codePoint = 0x10000 + ((codePoint & 0x3FF) << 10 | (low & 0x3FF));
    }
    if (codePoint > 0x10FFFF || (codePoint >= 0xD800 && codePoint <= 0xDFFF)) return std::nullopt;
    utf8::unchecked::append(codePoint, std::back_inserter(text));
  }
  return text;
}

// Outside Windows, DXC treats every such code page as UTF-8.
std::optional<std::string> decodeMultibyte(std::string_view bytes, [[maybe_unused]] uint32_t codePage) {
#ifdef _WIN32
  if (bytes.empty()) return "";
  std::wstring wide(bytes.size(), L'\0');
  const int size = static_cast<int>(bytes.size());
  wide.resize(MultiByteToWideChar(codePage, MB_ERR_INVALID_CHARS, bytes.data(), size, wide.data(), size));
  return wide.empty() ? std::nullopt : convertToUtf8(wide);
#else
  return isUtf8(bytes) ? std::optional<std::string>(bytes) : std::nullopt;
#endif
}

std::optional<std::string> decodeBytes(std::string_view bytes, uint32_t codePage) {
  switch (codePage) {
    // Not validated, since many shaders have comments in another encoding.
    case kUtf8CodePage: return std::string(bytes);
    case kUtf16CodePage: return decodeUnits<char16_t>(bytes, std::endian::little);
    case kUtf16BigEndianCodePage: return decodeUnits<char16_t>(bytes, std::endian::big);
    case kUtf32CodePage: return decodeUnits<char32_t>(bytes, std::endian::little);
    case kUtf32BigEndianCodePage: return decodeUnits<char32_t>(bytes, std::endian::big);
    default: return decodeMultibyte(bytes, codePage);
  }
}

}  // namespace

std::string_view removeByteOrderMark(std::string_view bytes, uint32_t codePage) {
  const auto* mark = std::ranges::find(kByteOrderMarks, codePage, &ByteOrderMark::codePage);
  if (mark != std::end(kByteOrderMarks) && bytes.starts_with(mark->bytes))
    bytes.remove_prefix(mark->bytes.size());
  return bytes;
}

std::optional<std::string> decodeBuffer(const Buffer& text, uint32_t defaultCodePage) {
  const std::string_view bytes(static_cast<const char*>(text.data), text.data ? text.size : 0);
  uint32_t codePage = text.codePage;
  if (codePage == kAnsiCodePage) {
    const auto* mark = std::ranges::find_if(
        kByteOrderMarks, [&](const ByteOrderMark& candidate) { return bytes.starts_with(candidate.bytes); });
    codePage = mark != std::end(kByteOrderMarks) ? mark->codePage : defaultCodePage;
  }
  std::optional<std::string> decoded = decodeBytes(removeByteOrderMark(bytes, codePage), codePage);
  if (decoded && decoded->ends_with('\0')) decoded->pop_back();
  return decoded;
}

std::optional<std::string> convertToUtf8(std::wstring_view text) {
  return decodeUnits<wchar_t>({reinterpret_cast<const char*>(text.data()), text.size() * sizeof(wchar_t)},
                              std::endian::native);
}

std::wstring convertToWide(std::string_view text) {
  std::string valid;
  utf8::unchecked::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
  std::wstring wide;
  if constexpr (sizeof(wchar_t) == 2) {
    utf8::unchecked::utf8to16(valid.begin(), valid.end(), std::back_inserter(wide));
  } else {
    utf8::unchecked::utf8to32(valid.begin(), valid.end(), std::back_inserter(wide));
  }
  return wide;
}

}  // namespace hlspv::compat::dxc
