#pragma once

#include <optional>
#include <string_view>

namespace hlspv::pp {

// Returns the text of the built-in header `name`, such as "vk/spirv.h", or nullopt if there is none.
std::optional<std::string_view> findBundledHeader(std::string_view name);

}  // namespace hlspv::pp
