#pragma once

#include "optimize/rewriter.h"

namespace hlspv::ir {

// An instruction that is not yet in a function.
struct Operation {
  Op op;
  Values operands;
};

bool isImplicitLodSample(Op op);

// Emits through `rewriter` the derivatives of the coordinate of `sample`, an implicit-LOD sample of
// `texture`, and converts `sample` to the explicit-gradient form, which is well defined in divergent control
// flow.
void convertToExplicitGradients(FunctionRewriter& rewriter, const ObjectType& texture, TypeId coordinateType,
                                Operation& sample);

}  // namespace hlspv::ir
