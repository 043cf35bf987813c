#pragma once

#include <string>

#include "ir/ir.h"
#include "support/context.h"

namespace hlspv::ir {

// Returns the text form of `module` (see text_format.h), which --print-ir shows.
std::string printModule(const Context& context, const Module& module);

}  // namespace hlspv::ir
