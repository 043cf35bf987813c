#pragma once

#include "optimize/builder.h"

namespace hlspv::ir {

// Dead code elimination (DCE): copies the live instructions of the builder's function, in order, into the
// empty function `output`. Also propagates `precise` to operands, so that removing an instruction does not
// lose it; propagatePrecise() completes that. Returns whether a value that partial evaluation treated as
// unknown was resolved to a constant.
bool eliminateDeadCode(Builder& builder, Function& output);

}  // namespace hlspv::ir
