#include "driver/strings.h"

#include <algorithm>
#include <charconv>

#include "support/text.h"

namespace hlspv::driver {

std::vector<std::string_view> splitString(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string replaceAll(std::string_view text, std::string_view from, std::string_view to) {
  std::string out;
  for (size_t offset = text.find(from); offset != std::string_view::npos; offset = text.find(from)) {
    out.append(text.substr(0, offset)).append(to);
    text.remove_prefix(offset + from.size());
  }
  return out.append(text);
}

std::optional<uint32_t> parseNumber(std::string_view text) {
  int32_t number = 0;
  const char* end = text.data() + text.size();
  const auto [parsedEnd, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc() || parsedEnd != end || number < 0) return std::nullopt;
  return static_cast<uint32_t>(number);
}

bool isIdentifier(std::string_view text) {
  constexpr std::string_view kAllowed = "0123456789_abcdefghijklmnopqrstuvwxyz";
  return !text.empty() && text[0] > '9' && toLower(text).find_first_not_of(kAllowed) == std::string::npos;
}

std::string_view getFileName(std::string_view path) {
  return path.substr(path.find_last_of("/\\") + 1);
}

std::string_view getExtension(std::string_view path) {
  const std::string_view name = getFileName(path);
  return name.substr(std::min(name.rfind('.'), name.size()));
}

}  // namespace hlspv::driver
