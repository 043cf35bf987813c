#pragma once

#include "built_in_resource.h"

// NOLINTBEGIN(readability-identifier-naming): the names are glslang's.
namespace hlspv::glslang_api {
inline namespace global_scope {

const TBuiltInResource* GetDefaultResources();
// Returns storage for the program's own limits, which is initially zero.
TBuiltInResource* GetResources();

}  // namespace global_scope
}  // namespace hlspv::glslang_api
// NOLINTEND(readability-identifier-naming)
