// RelaxedPrecision on results. The IR flags arithmetic; this propagates the flag to instructions that only
// move such values, so that a driver need not convert around each one.

#include <algorithm>

#include "spirv/function_writer.h"

namespace hlspv::spirv {
namespace {

using ir::Op;
using ir::Value;

// Each back edge that a value crosses can add an iteration. The decoration is only a hint, so the count is
// limited.
constexpr uint32_t kMaxPrecisionPasses = 8;

bool onlyMovesValues(Op op) {
  return op == Op::Phi || op == Op::Select || op == Op::VectorShuffle || op == Op::CompositeConstruct ||
         op == Op::CompositeExtract || op == Op::CompositeInsert;
}

}  // namespace

// `id` is the result of the current instruction.
void FunctionWriter::markRelaxed(Id id) {
  if (instStates_[index_].flags.has(ValueFlag::IsRelaxed)) return;
  instStates_[index_].flags.add(ValueFlag::IsRelaxed);
  hasRelaxedResult_ = true;
  writer_.decorate(id, spv::Decoration::RelaxedPrecision);
}

// Labels, indices and conditions are not moved. A constant other than zero may need full precision.
bool FunctionWriter::movesOnlyRelaxedValues(const ir::Inst& inst) const {
  const Operands operands = function_->getOperands(inst).subspan(inst.op == Op::Select ? 1 : 0);
  bool hasRelaxedOperand = false;
  for (const Value operand : operands) {
    if (operand.isLiteral() || (operand.isInst() && (*function_)[operand].op == Op::Label)) continue;
    if (hasFlag(operand, ValueFlag::IsRelaxed)) {
      hasRelaxedOperand = true;
      continue;
    }
    if (!operand.isConstant()) return false;
    const ir::ConstantKind kind = state_.module.constants[operand].kind;
    if (kind != ir::ConstantKind::Zero && kind != ir::ConstantKind::Undefined &&
        getConstantBits(operand) != 0)
      return false;
  }
  return hasRelaxedOperand;
}

// An optimistic fixed-point iteration: every move starts as relaxed, so a cycle of loop phis can stay
// relaxed.
void FunctionWriter::propagateRelaxedPrecision() {
  std::vector<uint32_t> moves;
  for (uint32_t index = 1; index < function_->insts.size(); ++index) {
    const ir::Inst& inst = function_->insts[index];
    InstState& state = instStates_[index];
    if (!onlyMovesValues(inst.op) || !types_[inst.type].isNumeric() || state.flags.has(ValueFlag::IsRelaxed))
      continue;
    state.flags.add(ValueFlag::IsRelaxed);
    moves.push_back(index);
  }
  for (uint32_t pass = 0; pass < kMaxPrecisionPasses; ++pass) {
    const size_t removedCount = std::erase_if(moves, [&](uint32_t index) {
      const bool needsFullPrecision = !movesOnlyRelaxedValues(function_->insts[index]);
      if (needsFullPrecision) instStates_[index].flags.remove(ValueFlag::IsRelaxed);
      return needsFullPrecision;
    });
    if (removedCount != 0) continue;
    for (const uint32_t index : moves)
      writer_.decorate(instStates_[index].id, spv::Decoration::RelaxedPrecision);
    return;
  }
}

}  // namespace hlspv::spirv
