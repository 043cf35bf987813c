#pragma once

#include <cstdint>
#include <vector>

#include "ir/ir.h"
#include "link/shader_interface.h"
#include "support/context.h"

namespace hlspv {

// Emits `module`, which lowerToCfg() must have lowered, with the capabilities and extensions that it
// requires. Reports features that the target or the stage does not support.
std::vector<uint32_t> emitSpirv(Context& context, const ShaderInterface& shaderInterface, ir::Module& module);

}  // namespace hlspv
