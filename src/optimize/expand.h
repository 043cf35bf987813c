#pragma once

#include "hlspv/options.h"
#include "ir/ir.h"

namespace hlspv::ir {

// Before this pass, instructions have Direct3D's semantics. It expands those that Vulkan leaves undefined for
// some operands, unless a constant operand excludes the undefined case:
//   SRem                         A negative operand.
//   Pow                          A negative base, with the exponents for which DXC multiplies.
//   SmoothStep, the clamps       A lower bound that is above the upper bound.
//   GroupNonUniformQuadBroadcast An index that differs between quads.
//   Gathers with ConstOffsets    Offsets that are not constant, or that would exceed a device's limit.
//   Select                       A type of inline SPIR-V, such as a cooperative matrix, which needs a phi.
// It must run after the last round of partial evaluation, when no more operands can become constant.
void expandUndefinedInstructions(const Options& options, Module& module);

}  // namespace hlspv::ir
