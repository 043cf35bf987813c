#pragma once

#include <optional>
#include <string_view>

namespace hlspv::pp {

// Returns the text of "dx/linalg.h" or of a header that it includes, or nullopt if `name` is neither.
std::optional<std::string_view> findLinearAlgebraHeader(std::string_view name);

}  // namespace hlspv::pp
