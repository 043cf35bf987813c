#pragma once

#include "ir/ir.h"
#include "link/shader_interface.h"
#include "support/context.h"

namespace hlspv {

// Lowers each function that an entry point or export reaches, once, to IR with variables, loads, stores and
// calls; the optimizer constructs SSA form later. Adds the variables that intrinsics need to the translation
// unit.
void lower(Context& context, ShaderInterface& shaderInterface, ir::Module& module);

}  // namespace hlspv
