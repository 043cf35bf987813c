#pragma once

#include "ir/ir.h"
#include "link/shader_interface.h"

namespace hlspv::ir {

// Wraps in a critical section each pixel entry point that still uses a rasterizer-ordered view. Returns
// whether there was one; the module then needs another round of partial evaluation.
bool insertInterlocks(const ShaderInterface& shaderInterface, Module& module);

}  // namespace hlspv::ir
