#pragma once

#include "../../glslang_api/aliases.h"
#include "../../glslang_api/spirv.h"

namespace spv {
using namespace hlspv::glslang_api::spv_scope;
}  // namespace spv
