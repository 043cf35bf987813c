#pragma once

#include "ir/ir.h"
#include "link/shader_interface.h"
#include "support/context.h"

namespace hlspv {

// Legalizes `module` for Vulkan and, unless the options disable it, optimizes it. The result is still in
// structured form.
void optimize(Context& context, const ShaderInterface& shaderInterface, ir::Module& module);

}  // namespace hlspv
