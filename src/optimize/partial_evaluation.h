#pragma once

#include "optimize/builder.h"
#include "support/context.h"

namespace hlspv::ir {

// The work that remains after a round of partial evaluation.
struct RoundResult {
  bool mayShrink = false;             // Another round is likely to simplify the module.
  bool hasUnresolvedHandles = false;  // A handle is not a Resource instruction.
  bool hasUnknownOperands = false;    // See requiresKnownOperands().
  bool hasHitObjects = false;
  // The passes that the module needs after the last round.
  bool hasFloatCompareExchange = false;
  bool hasPrecise = false;
  bool hasNonUniform = false;
  bool indexesPushConstants = false;
};

// Runs one round: rewrites each entry point, export and function that is not inlined in a single forward pass
// that inlines calls, unrolls loops, promotes variables to SSA values, folds constants and eliminates common
// subexpressions; then eliminates dead code. The input may be the output of an earlier round.
RoundResult partiallyEvaluate(Context& context, const ShaderInterface& shaderInterface, Module& module,
                              Builder& builder, bool isFirstRound);

}  // namespace hlspv::ir
