#pragma once

#include "ir/ir.h"
#include "link/shader_interface.h"

namespace hlspv::ir {

// Whether `access`, an Access instruction, has a computed index into push constants.
bool indexesPushConstants(const ShaderInterface& shaderInterface, const Function& function,
                          const Inst& access);

// Vulkan requires the index of a push-constant array to be dynamically uniform. Redirects each access that
// may violate this to a local copy of the array. Another round of partial evaluation would remove the copies.
void copyDivergentlyIndexedPushConstants(Module& module, const ShaderInterface& shaderInterface);

}  // namespace hlspv::ir
