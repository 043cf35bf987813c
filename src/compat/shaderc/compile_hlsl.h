#pragma once

#include "compat/shaderc/request.h"

namespace hlspv::compat::shaderc {

// Compiles or preprocesses HLSL for Vulkan with hlspv.
Response compileHlsl(const Request& request);

}  // namespace hlspv::compat::shaderc
