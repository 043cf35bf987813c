#pragma once

#include "ir/ir.h"

namespace hlspv::ir {

// Whether the optimized Loop at position `loop` terminates regardless of its other computations: every
// iteration compares an induction variable that has a constant step with a loop-invariant bound, and exits on
// one outcome.
bool isCountedLoop(const Function& function, uint32_t loop);

}  // namespace hlspv::ir
