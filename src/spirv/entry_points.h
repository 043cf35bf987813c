#pragma once

#include "spirv/module_state.h"

namespace hlspv::spirv {

// Writes entry point `index` with its interface and execution modes. Must be called after all functions are
// written.
void writeEntryPoint(ModuleState& state, uint32_t index);

}  // namespace hlspv::spirv
