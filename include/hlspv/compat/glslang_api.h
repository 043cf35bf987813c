#pragma once

// glslang's C++ interface, for HLSL only, in the namespace hlspv::glslang_api. It declares no name outside
// that namespace, so a source file may also include the real glslang's headers. See docs/glslang-api.md.

#include "glslang_api/file_includer.h"
#include "glslang_api/program.h"
#include "glslang_api/resource_limits.h"
#include "glslang_api/shader.h"
#include "glslang_api/spirv.h"
