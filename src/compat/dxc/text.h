#pragma once

// Converts between the code pages of DXC's interface and the UTF-8 that hlspv uses.

#include <optional>
#include <string>
#include <string_view>

#include "compat/dxc/interfaces.h"

namespace hlspv::compat::dxc {

std::string_view removeByteOrderMark(std::string_view bytes, uint32_t codePage);

// Returns UTF-8 with no byte order mark or terminator, or nullopt if `text` is not valid in its code page.
// For kAnsiCodePage, a byte order mark selects the code page, or else `defaultCodePage` does.
std::optional<std::string> decodeBuffer(const Buffer& text, uint32_t defaultCodePage);

// Returns nullopt if `text` is not valid Unicode.
std::optional<std::string> convertToUtf8(std::wstring_view text);

// Replaces invalid UTF-8 with U+FFFD.
std::wstring convertToWide(std::string_view text);

}  // namespace hlspv::compat::dxc
