#pragma once

#include "ir/ir.h"
#include "support/context.h"

namespace hlspv::ir {

// SPIR-V allows 1,023.
inline constexpr uint32_t kMaxNestingDepth = 1000;

// Reports, for each function of an optimized module, the first construct that Vulkan cannot express.
void checkLegality(Context& context, const Module& module, bool mayHaveUnknownObjects);

}  // namespace hlspv::ir
