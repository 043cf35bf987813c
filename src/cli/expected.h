#pragma once

#include <expected>
#include <string>

#include "support/text.h"

namespace hlspv::cli {

// A value, or an error message for the user.
template <typename Value = void>
using Expected = std::expected<Value, std::string>;

template <typename... Args>
std::unexpected<std::string> makeError(fmt::format_string<const Args&...> format, const Args&... arguments) {
  return std::unexpected(formatText(format, arguments...));
}

}  // namespace hlspv::cli
