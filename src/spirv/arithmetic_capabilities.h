#pragma once

#include "spirv/module_state.h"

namespace hlspv::spirv {

// Declares Float16 and Int16 unless the module only loads, stores and converts 16-bit scalars and vectors.
// The 16-bit storage capabilities cover those operations, and more devices support them. Must be called after
// all functions are written.
void requireArithmeticCapabilities(ModuleState& state);

}  // namespace hlspv::spirv
