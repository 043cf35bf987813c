#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hlspv::driver {

// Keeps empty parts, so the result has at least one element.
std::vector<std::string_view> splitString(std::string_view text, char separator);

std::string replaceAll(std::string_view text, std::string_view from, std::string_view to);
// Accepts a decimal number from 0 to INT32_MAX.
std::optional<uint32_t> parseNumber(std::string_view text);
bool isIdentifier(std::string_view text);
std::string_view getFileName(std::string_view path);
// Includes the dot. Empty if the file name has none.
std::string_view getExtension(std::string_view path);

}  // namespace hlspv::driver
