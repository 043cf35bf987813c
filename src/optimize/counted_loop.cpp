#include "optimize/counted_loop.h"

#include <algorithm>

#include "ir/control_flow.h"

namespace hlspv::ir {
namespace {

bool isLoopInvariant(const Function& function, uint32_t loop, Value value, uint32_t depth = 0) {
  constexpr uint32_t kMaxDepth = 4;
  if (!value.isInst() || value.getIndex() < loop) return true;
  const Inst& inst = function[value];
  const std::span<const Value> operands = function.getOperands(inst);
  const bool loadsReadOnlyMemory =
      inst.op == Op::Load && operands[0].isInst() && function[operands[0]].flags.has(InstFlag::ReadOnly);
  if (depth == kMaxDepth || (inst.effect != Effect::Pure && !loadsReadOnlyMemory)) return false;
  return std::ranges::all_of(
      operands, [&](Value operand) { return isLoopInvariant(function, loop, operand, depth + 1); });
}

// Whether `value` is a Result of the loop to which each iteration adds a constant.
bool isInductionVariable(const Function& function, uint32_t loop, Value value) {
  if (!value.isInst() || value.getIndex() < loop || function[value].op != Op::Result) return false;
  const Value next = function.getOperands(function[value])[1];
  if (!next.isInst() || (function[next].op != Op::IAdd && function[next].op != Op::ISub)) return false;
  const std::span<const Value> operands = function.getOperands(function[next]);
  return operands[0] == value && operands[1].isConstant();
}

bool exitsLoop(const Function& function, uint32_t loop, const Inst& inst) {
  return inst.op == Op::Exit && function.getOperands(inst)[0] == Value::fromInst(loop);
}

}  // namespace

bool isCountedLoop(const Function& function, uint32_t loop) {
  uint32_t test = loop + 1;
  while (function.insts[test].effect != Effect::Control || function.insts[test].op == Op::Result) ++test;
  if (function.insts[test].op != Op::If || !isJump(function.insts[test + 1].op)) return false;
  // The first region is one jump, so the second begins after it and the Else.
  if (!exitsLoop(function, loop, function.insts[test + 1]) &&
      !exitsLoop(function, loop, function.insts[test + 3]))
    return false;
  const Value condition = function.getOperands(function.insts[test])[0];
  if (!condition.isInst() || function[condition].op < Op::UGreaterThan ||
      function[condition].op > Op::SLessThanEqual)
    return false;
  const std::span<const Value> operands = function.getOperands(function[condition]);
  return (isInductionVariable(function, loop, operands[0]) && isLoopInvariant(function, loop, operands[1])) ||
         (isInductionVariable(function, loop, operands[1]) && isLoopInvariant(function, loop, operands[0]));
}

}  // namespace hlspv::ir
