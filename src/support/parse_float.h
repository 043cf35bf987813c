#pragma once

#include <optional>
#include <string_view>

namespace hlspv {

// Parses a float or double at the start of `text`, and removes it from `text`. The syntax is that of
// std::from_chars(), in which a hexadecimal number has no `0x`. A value that is out of range rounds to zero
// or infinity.
template <typename Float>
std::optional<Float> consumeFloat(std::string_view& text, bool isHex = false);

// The slower implementation of consumeFloat(), for a standard library without a complete std::from_chars().
template <typename Float>
std::optional<Float> consumeFloatWithStrtod(std::string_view& text, bool isHex);

}  // namespace hlspv
