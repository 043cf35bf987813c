#pragma once

#include "ir/ir.h"
#include "link/shader_interface.h"
#include "support/context.h"

namespace hlspv::ir {

// SPIR-V has no AtomicCompareExchange of floats, and cannot cast a logical pointer. Replaces float with uint
// in the type of each groupshared variable that such an instruction accesses, and adds bitcasts to all its
// accesses. Reports an error for any other destination.
void retypeFloatAtomicVariables(Context& context, const ShaderInterface& shaderInterface, Module& module);

}  // namespace hlspv::ir
