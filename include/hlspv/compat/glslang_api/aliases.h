#pragma once

// Makes the names of hlspv::glslang_api visible in the scopes in which glslang declares them. Their symbols
// stay distinct from glslang's, so another source file of the program may use the real glslang.

#include "enums.h"

using namespace hlspv::glslang_api::global_scope;

namespace glslang {
using namespace hlspv::glslang_api;
}  // namespace glslang
