#pragma once

// These keep std::locale, and its start-up cost, out of the program. Older versions of {fmt} use the second.
#define FMT_USE_LOCALE 0
#define FMT_STATIC_THOUSANDS_SEPARATOR ','
// A namespace of its own keeps this copy of {fmt} from colliding with one that the application links.
#define FMT_BEGIN_NAMESPACE \
  namespace fmt {           \
  inline namespace hlspv_private {
#define FMT_END_NAMESPACE \
  }                       \
  }
#include <fmt/core.h>

#include <string>
#include <string_view>

namespace hlspv {

// {fmt}'s implementation is compiled once, behind this function, so its symbols stay private to one file.
void appendFormatted(std::string& out, fmt::string_view format, fmt::format_args arguments);

template <typename... Args>
void appendText(std::string& out, fmt::format_string<const Args&...> format, const Args&... arguments) {
#if FMT_VERSION >= 100000
  appendFormatted(out, format.get(), fmt::make_format_args(arguments...));
#else
  appendFormatted(out, format, fmt::make_format_args(arguments...));
#endif
}

template <typename... Args>
std::string formatText(fmt::format_string<const Args&...> format, const Args&... arguments) {
  std::string out;
  appendText(out, format, arguments...);
  return out;
}

constexpr char toLower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool isDigit(char c) {
  return c >= '0' && c <= '9';
}

std::string toLower(std::string_view text);
bool equalsIgnoringCase(std::string_view left, std::string_view right);

}  // namespace hlspv
