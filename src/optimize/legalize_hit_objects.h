#pragma once

#include "ir/ir.h"
#include "support/context.h"

namespace hlspv::ir {

// Converts hit objects from values to variables, because SPIR-V can neither load nor store one. Each
// instruction that records a hit object gets a variable of its own. A hit object that is chosen at run time
// becomes the number of its variable, and each use of it a switch on that number.
//
// The output has Variables and unnumbered jumps, so it needs a round of partial evaluation.
void legalizeHitObjects(Context& context, Module& module);

}  // namespace hlspv::ir
