#pragma once

#include "ir/ir.h"

namespace hlspv::ir {

// Propagates InstFlag::Precise backward, through memory, calls and branch conditions, and leaves it only on
// the arithmetic that a driver could contract.
void propagatePrecise(Module& module);

}  // namespace hlspv::ir
