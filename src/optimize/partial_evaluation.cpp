#include "optimize/partial_evaluation.h"

#include <algorithm>

#include "optimize/dead_code_elimination.h"
#include "optimize/partial_evaluator.h"
#include "optimize/push_constants.h"
#include "optimize/root_functions.h"

namespace hlspv::ir {
namespace {

// Whether a variable was kept in memory for dynamic indices that have all become constants.
bool hasPromotableVariable(const Function& function) {
  std::vector<bool> isNeeded(function.insts.size());
  for (const Inst& inst : function.insts) {
    if (inst.op == Op::Load || inst.op == Op::Store) continue;
    const std::span<const Value> operands = function.getOperands(inst);
    if (inst.op == Op::Access && std::ranges::none_of(operands.subspan(1), &Value::isInst)) continue;
    for (const Value operand : operands) {
      if (operand.isInst()) isNeeded[operand.getIndex()] = true;
    }
  }
  for (size_t i = 0; i < isNeeded.size(); ++i) {
    if (function.insts[i].op == Op::Variable && !isNeeded[i]) return true;
  }
  return false;
}

void recordRemainingWork(const Module& module, const ShaderInterface& shaderInterface,
                         const Function& function, RoundResult& result) {
  bool hasVariables = false;
  for (const Inst& inst : function.insts) {
    result.hasPrecise |= inst.flags.has(InstFlag::Precise);
    switch (inst.op) {
      case Op::NonUniform: result.hasNonUniform = true; break;
      case Op::Access:
        result.indexesPushConstants |= indexesPushConstants(shaderInterface, function, inst);
        break;
      case Op::AtomicCompareExchange: result.hasFloatCompareExchange |= inst.type == kFloatType; break;
      case Op::Index: result.hasUnresolvedHandles = true; break;
      case Op::Result:
      case Op::Select:
      case Op::Parameter:
      case Op::CompositeExtract:
        result.hasUnresolvedHandles |=
            toIndex(inst.type) >= kFixedTypeCount && module.unit.types.containsObjects(inst.type);
        break;
      case Op::Variable:
        hasVariables |= !inst.flags.has(InstFlag::ReadOnly) && !module.unit.types.containsObjects(inst.type);
        break;
      default:
        result.hasHitObjects |= isHitObjectOp(inst.op);
        if (!requiresKnownOperands(module.unit, inst.op, function.getOperands(inst))) break;
        result.hasUnknownOperands = true;
        result.hasUnresolvedHandles |= usesUnassignedHandle(inst.op, function.getOperands(inst));
    }
  }
  result.mayShrink |= hasVariables && hasPromotableVariable(function);
}

}  // namespace

RoundResult partiallyEvaluate(Context& context, const ShaderInterface& shaderInterface, Module& module,
                              Builder& builder, bool isFirstRound) {
  PartialEvaluator evaluator(context, module, builder, isFirstRound);
  const size_t rootCount = getRootCount(shaderInterface);
  for (uint32_t function = 0; function < module.functions.size(); ++function) {
    const bool isUncalled = shaderInterface.isKeptUncalled.get(module.functions[function].source) != 0;
    if (function < rootCount || (isUncalled && evaluator.canBeKept(function)))
      evaluator.keepFunction(function);
  }
  RoundResult result;
  std::vector<Function> functions;
  for (size_t i = 0; i < evaluator.getKeptFunctions().size(); ++i) {
    const uint32_t inputIndex = evaluator.getKeptFunctions()[i];
    if (!evaluator.evaluateFunction(inputIndex)) return {};
    builder.markCoherentChoices();
    Function& function = functions.emplace_back();
    function.source = module.functions[inputIndex].source;
    function.returnType = module.functions[inputIndex].returnType;
    result.mayShrink |= eliminateDeadCode(builder, function);
    recordRemainingWork(module, shaderInterface, function, result);
  }
  module.functions = std::move(functions);
  return result;
}

}  // namespace hlspv::ir
