#pragma once

#include "ir/ir.h"

namespace hlspv {

// Replaces the regions of an optimized module with SPIR-V's basic blocks and branches.
void lowerToCfg(ir::Module& module);

}  // namespace hlspv
