#pragma once

#include "spirv/module_state.h"

namespace hlspv::spirv {

// Declares the capability of each ray flag that a constant in the module can set in a trace or a query. Flags
// from run-time data declare nothing, because a device that supports only ray queries may lack the feature.
void requireRayFlagCapabilities(ModuleState& state);

}  // namespace hlspv::spirv
