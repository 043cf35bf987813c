#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "support/arena.h"
#include "support/simd_scan.h"

namespace hlspv {

// Copies `text` into `arena`, followed by `padding` zero bytes.
std::string_view copyPadded(std::string_view text, Arena& arena, size_t padding = kTextPadding);

// Decodes a file's padded `bytes` into padded text with no byte order mark, whose lines all end in LF or CR
// LF. UTF-16 is converted to UTF-8, and other encodings are unchanged. Returns nullopt for malformed UTF-16.
std::optional<std::string_view> decodeText(std::string_view bytes, Arena& arena);

bool isUtf8(std::string_view text);

struct DecodedCharacter {
  char32_t codePoint = 0;
  uint32_t size = 0;  // In bytes. Zero for invalid UTF-8.
};

DecodedCharacter decodeFirstCharacter(std::string_view text);

}  // namespace hlspv
