#pragma once

#include "ir/ir.h"
#include "link/shader_interface.h"
#include "support/context.h"

namespace hlspv::ir {

// Resource legalization. Encodes each *choice*, a handle that a Result or a Select chooses at run time, as
// integers: the variable's id and the array indices. Each use then names a Resource, inside a SwitchRegion if
// several variables are possible. An index that may differ within a wave is marked NonUniform. A use of an
// undefined handle is an error. The module needs another round of partial evaluation afterward.
void legalizeResources(Context& context, const ShaderInterface& shaderInterface, Module& module);

}  // namespace hlspv::ir
