#pragma once

#include "link/shader_interface.h"

namespace hlspv::ir {

// The roots of the call graph are the entry points and the exports. They come first in Module::functions.
inline size_t getRootCount(const ShaderInterface& shaderInterface) {
  return shaderInterface.entryPoints.size() + shaderInterface.exports.size();
}

}  // namespace hlspv::ir
