#pragma once

#include "hlspv/reflection.h"
#include "ir/ir.h"
#include "link/shader_interface.h"
#include "support/context.h"

namespace hlspv {

// `module` must be the one that the emitter receives, so that uses reflect the optimized code.
Reflection reflect(Context& context, const ShaderInterface& shaderInterface, const ir::Module& module);

}  // namespace hlspv
