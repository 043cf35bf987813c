#pragma once

#include <cstdint>

namespace hlspv {

// A position in the source text. Only SourceManager can decode the value.
enum class SourceLocation : uint32_t { None };

}  // namespace hlspv
