#include "optimize/rewriter.h"

namespace hlspv::ir {

FunctionRewriter::FunctionRewriter(const Function& input) : input_(input), mapped_(input.insts.size()) {
  constexpr size_t kExpectedGrowth = 32;
  output_.source = input.source;
  output_.returnType = input.returnType;
  output_.insts.reserve(input.insts.size() + kExpectedGrowth);
  output_.locations.reserve(input.insts.size() + kExpectedGrowth);
  output_.operands.reserve(input.operands.size() + 2 * kExpectedGrowth);
}

void FunctionRewriter::copyDebugValues(uint32_t position) {
  for (DebugValue assignment : input_.getDebugValues(position)) {
    assignment.value = mapValue(assignment.value);
    assignment.position = static_cast<uint32_t>(output_.insts.size());
    output_.debugValues.push_back(assignment);
  }
}

Values FunctionRewriter::mapOperands(uint32_t position) const {
  Values operands(input_.getOperands(input_.insts[position]));
  for (Value& operand : operands) operand = mapValue(operand);
  return operands;
}

Value FunctionRewriter::copyInstruction(uint32_t position) {
  const Inst& inst = input_.insts[position];
  return add(inst.op, inst.type, mapOperands(position), inst.flags);
}

}  // namespace hlspv::ir
