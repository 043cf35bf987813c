#pragma once

#include <span>

#include "ir/ir.h"

namespace hlspv::ir {

// Constant folding. Returns the result of `op` on `operands`, or null if an operand is not constant, `op` has
// no folding rule, or the result depends on the device.
Value foldConstant(Module& module, Op op, TypeId type, std::span<const Value> operands);

}  // namespace hlspv::ir
