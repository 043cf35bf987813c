#include "optimize/optimize.h"

#include <string_view>
#include <utility>

#include "ir/verify.h"
#include "optimize/discard.h"
#include "optimize/expand.h"
#include "optimize/float_atomics.h"
#include "optimize/interlock.h"
#include "optimize/legality.h"
#include "optimize/legalize_hit_objects.h"
#include "optimize/legalize_resources.h"
#include "optimize/partial_evaluation.h"
#include "optimize/precise.h"
#include "optimize/push_constants.h"
#include "optimize/uniformity.h"

namespace hlspv {

// The pass list. Each comment states the reason for the position of the pass below it.
void optimize(Context& context, const ShaderInterface& shaderInterface, ir::Module& module) {
  // Runs nothing after an error. With assertions on, verifies the output of `pass`.
  const auto runPass = [&](std::string_view name, const auto& pass) {
    if (context.diagnostics.hasErrors()) return;
    pass();
    if (!context.diagnostics.hasErrors()) ir::verifyModule(context, module, name);
  };
  ir::Builder builder(module, shaderInterface, context.options);
  ir::RoundResult round;  // Of the latest round of partial evaluation.
  bool isFirstRound = true;
  const auto runPartialEvaluation = [&] {
    runPass("partial evaluation", [&] {
      round = ir::partiallyEvaluate(context, shaderInterface, module, builder,
                                    std::exchange(isFirstRound, false));
    });
  };
  ir::verifyModule(context, module, "lowering");

  // First, because every other pass requires SSA form. It inlines, unrolls, folds constants, and eliminates
  // common subexpressions and dead code, which is all that most shaders need.
  runPartialEvaluation();

  // A round finds that a value is loop-invariant only at the end of the loop, too late to fold its uses.
  if (round.hasUnresolvedHandles || round.hasUnknownOperands || (round.mayShrink && builder.isOptimizing()))
    runPartialEvaluation();

  // After inlining and unrolling, which duplicate the instructions that each need a variable. The next round
  // folds the switches that this pass adds.
  if (round.hasHitObjects) {
    runPass("hit object legalization", [&] { ir::legalizeHitObjects(context, module); });
    runPartialEvaluation();
  }

  // After two rounds, a handle that is still unresolved is chosen at run time. The next round promotes the
  // variables that this pass adds.
  if (round.hasUnresolvedHandles) {
    runPass("resource legalization", [&] { ir::legalizeResources(context, shaderInterface, module); });
    runPartialEvaluation();
  }

  // After dead code elimination and legalization, which determine the views that an entry point uses.
  bool needsRound = false;
  runPass("interlock insertion", [&] { needsRound = ir::insertInterlocks(shaderInterface, module); });

  // After interlock insertion, because a Kill must not leave an interlock open.
  runPass("demotion replacement",
          [&] { needsRound |= ir::replaceDemotions(context, shaderInterface, module); });

  // Those two passes emit variables and unnumbered jumps, which this round converts to SSA form.
  if (needsRound) runPartialEvaluation();

  // After the last round, because an operand that becomes constant can make an expansion unnecessary. From
  // here on, nothing folds or removes what a pass emits or leaves unused.
  runPass("instruction expansion", [&] { ir::expandUndefinedInstructions(context.options, module); });

  // After every pass that can make illegal code legal. The analyses below require legal code.
  runPass("legality check", [&] { ir::checkLegality(context, module, round.hasUnresolvedHandles); });

  // After inlining, so that each atomic operation names its variable.
  if (round.hasFloatCompareExchange)
    runPass("float atomic retyping",
            [&] { ir::retypeFloatAtomicVariables(context, shaderInterface, module); });

  // After instruction expansion, whose arithmetic may need NoContraction too.
  if (round.hasPrecise) runPass("precise propagation", [&] { ir::propagatePrecise(module); });

  // After the last round, which would create new Resource instructions.
  if (round.hasNonUniform || !builder.getNonUniformConstants().empty()) {
    runPass("non-uniform marking",
            [&] { ir::markNonUniformResources(module, shaderInterface, builder.getNonUniformConstants()); });
  }

  // After the last round, which would remove the copies.
  if (round.indexesPushConstants)
    runPass("push constant copying",
            [&] { ir::copyDivergentlyIndexedPushConstants(module, shaderInterface); });
}

}  // namespace hlspv
