#include "spirv/cfg_builder.h"

namespace hlspv::ir {

CfgBuilder::Target CfgBuilder::createTarget() {
  labels_.emplace_back();
  return static_cast<Target>(labels_.size() - 1);
}

Value CfgBuilder::startBlock(Target target, bool isMerge) {
  assert(!isOpen_);
  blocks_.push_back({function_.add(Op::Label, TypeId::Void, {}, location_), isMerge});
  bindTarget(target);
  isOpen_ = true;
  return blocks_.back().label;
}

void CfgBuilder::ensureBlock() {
  assert(isReachable());
  if (!isOpen_) startBlock(std::exchange(pendingEdge_, {}).target);
}

CfgBuilder::Edge CfgBuilder::takePendingEdge() {
  std::vector<DebugValue>& assignments = function_.debugValues;
  while (!assignments.empty() && assignments.back().position == function_.insts.size())
    assignments.pop_back();
  return std::exchange(pendingEdge_, {});
}

void CfgBuilder::addDebugValue(DebugValue assignment) {
  assignment.position = static_cast<uint32_t>(function_.insts.size());
  if (isReachable()) function_.debugValues.push_back(assignment);
}

Value CfgBuilder::addInstruction(Op op, TypeId type, std::span<const Value> operands, InstFlags flags) {
  ensureBlock();
  return function_.add(op, type, operands, location_, flags);
}

void CfgBuilder::addWithTargets(Op op, std::span<const Value> operands, uint32_t firstLabel, uint32_t stride,
                                uint32_t end) {
  const uint32_t first = function_[addInstruction(op, TypeId::Void, operands)].firstOperand;
  for (uint32_t i = firstLabel; i < end; i += stride) fixups_.push_back(first + i);
  if (op == Op::LoopMerge || op == Op::SelectionMerge) return;
  blocks_.back().terminator = op;
  isOpen_ = false;
}

void CfgBuilder::declareLoop(Target merge, Target continuing, uint32_t control) {
  loopMerge_ = {Value::fromLiteral(merge), Value::fromLiteral(continuing), Value::fromLiteral(control)};
}

// Emits a pending LoopMerge. The loop's first terminator ends the header block if `canEndLoopHeader`, which
// puts the exit test in the header.
void CfgBuilder::prepareTerminator(bool canEndLoopHeader) {
  ensureBlock();
  if (loopMerge_.empty()) return;
  addWithTargets(Op::LoopMerge, loopMerge_, 0, 1, 2);
  loopMerge_.clear();
  if (canEndLoopHeader) return;
  const Target body = createTarget();
  addWithTargets(Op::Branch, Values{Value::fromLiteral(body)}, 0, 1, 1);
  startBlock(body);
}

void CfgBuilder::declareSelection(Target merge, uint32_t control) {
  prepareTerminator(merge == Target::None);
  if (merge == Target::None) return;
  addWithTargets(Op::SelectionMerge, Values{Value::fromLiteral(merge), Value::fromLiteral(control)}, 0, 1, 1);
  blocks_.back().merge = merge;
}

std::pair<CfgBuilder::Edge, CfgBuilder::Edge> CfgBuilder::addConditionalBranch(Value condition, Target merge,
                                                                               uint32_t control) {
  declareSelection(merge, control);
  const Target whenTrue = createTarget();
  const Target whenFalse = createTarget();
  addWithTargets(Op::BranchConditional,
                 Values{condition, Value::fromLiteral(whenTrue), Value::fromLiteral(whenFalse)}, 1, 1, 3);
  return {{getCurrentBlock(), whenTrue}, {getCurrentBlock(), whenFalse}};
}

uint32_t CfgBuilder::addSwitch(std::span<const Value> operands, Target merge, uint32_t control) {
  declareSelection(merge, control);
  addWithTargets(Op::Switch, operands, 1, 2, static_cast<uint32_t>(operands.size()));
  return getCurrentBlock();
}

void CfgBuilder::addTerminator(Op op, std::span<const Value> operands) {
  prepareTerminator(false);
  addWithTargets(op, operands, 0, 1, 0);
}

CfgBuilder::Edge CfgBuilder::addBranch(Target target, bool needsOwnBlock) {
  if (!isOpen_ && !needsOwnBlock) {
    Block& predecessor = blocks_[pendingEdge_.block];
    // A phi cannot distinguish two edges from one predecessor, and a switch case needs its own block unless
    // it targets that switch's merge block.
    if (predecessor.forwardedTarget != target &&
        (predecessor.terminator != Op::Switch || predecessor.merge == target)) {
      predecessor.forwardedTarget = target;
      return takePendingEdge();
    }
  }
  prepareTerminator(true);
  addWithTargets(Op::Branch, Values{Value::fromLiteral(target)}, 0, 1, 1);
  return {getCurrentBlock(), target};
}

bool CfgBuilder::removeBranch(Edge edge) {
  const size_t size = function_.insts.size();
  if (edge.block != getCurrentBlock() || function_.insts.back().op != Op::Branch ||
      function_.insts[size - 2].op == Op::LoopMerge) {
    return false;
  }
  function_.insts.pop_back();
  function_.locations.pop_back();
  function_.operands.pop_back();
  fixups_.pop_back();
  isOpen_ = true;
  return true;
}

CfgBuilder::Edge CfgBuilder::addBackEdge(Target header, Target continuing, Target merge) {
  if (!labels_[toIndex(continuing)]) {
    // The last block can be the continue target if its only successors are the header and the merge block.
    const Block& last = blocks_.back();
    const bool onlyBreaks = !isOpen_ && pendingEdge_.block == getCurrentBlock() &&
                            last.merge == Target::None && last.forwardedTarget == merge;
    if (!last.isMerge && (isOpen_ || onlyBreaks)) {
      bindTarget(continuing);
    } else {
      const Edge edge = addBranch(continuing);
      startBlock(continuing);
      bindTarget(edge.target);
    }
  }
  const Edge edge = addBranch(header);
  labels_[toIndex(edge.target)] = labels_[toIndex(header)];
  return edge;
}

void CfgBuilder::resolveTargets() {
  assert(!isReachable());
  for (const uint32_t operandIndex : fixups_)
    function_.operands[operandIndex] = labels_[function_.operands[operandIndex].getIndex()];
}

}  // namespace hlspv::ir
