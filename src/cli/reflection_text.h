#pragma once

#include <string>

#include "hlspv/reflection.h"

namespace hlspv::cli {

// The output of -q: the used resources and stage variables, in glslang's format with OpenGL's type enums.
std::string formatReflectionText(const Reflection& reflection);

}  // namespace hlspv::cli
