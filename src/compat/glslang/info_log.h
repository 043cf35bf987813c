#pragma once

#include <span>
#include <string>

#include "hlspv/compat/glslang_api/enums.h"
#include "hlspv/diagnostic.h"

namespace hlspv::glslang_api {

// Formats `diagnostics` as glslang does, followed by the number of errors if there are any.
std::string formatInfoLog(std::span<const Diagnostic> diagnostics, EShMessages messages);

}  // namespace hlspv::glslang_api
