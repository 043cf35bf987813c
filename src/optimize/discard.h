#pragma once

#include "ir/ir.h"
#include "link/shader_interface.h"
#include "support/context.h"

namespace hlspv::ir {

// In Direct3D a discarded pixel continues as a helper lane, so lowering emits DemoteToHelperInvocation. Where
// neither the target nor the module has that capability, this pass replaces it with Kill. If a derivative
// or the end of an interlock can follow, the discard only sets a flag, which suppresses side effects until
// a Kill after the last such instruction.
//
// Returns whether the module needs another round of partial evaluation.
bool replaceDemotions(Context& context, const ShaderInterface& shaderInterface, Module& module);

}  // namespace hlspv::ir
