#pragma once

#include <string>
#include <string_view>

#include "ir/ir.h"
#include "support/context.h"

namespace hlspv::ir {

// Describes the first violation of the invariants in ir.h, or returns an empty string. `module` must be in
// structured form, not lowered to a control-flow graph.
std::string findVerifierError(const Module& module);

// If assertions are enabled and `module` is invalid, prints it with the error and aborts. `passName` names
// the pass that produced it.
void verifyModule(const Context& context, const Module& module, std::string_view passName);

}  // namespace hlspv::ir
