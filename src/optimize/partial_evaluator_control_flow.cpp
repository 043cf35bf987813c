// Partial evaluation of branches and loops: branch folding and loop unrolling.

#include <algorithm>

#include "optimize/partial_evaluator.h"

namespace hlspv::ir {
namespace {

// Unrolling is profitable if an iteration is so small that loop overhead matters, or if the whole loop is
// small. Other loops keep their hint, and the driver decides.
constexpr uint32_t kMaxUnrolledIterationSize = 48;
constexpr uint32_t kMaxSmallLoopSize = 48;
// These limits apply even to a loop that must be unrolled.
constexpr uint32_t kMaxTripCount = 16384;
constexpr uint32_t kMaxUnrolledInstructions = 500'000;

}  // namespace

// Each Result after an input marker becomes a slot, which every incoming edge assigns.
void PartialEvaluator::declareResults(uint32_t marker) {
  getValue(marker) = Value::fromLiteral(promoter_.size());
  for (uint32_t index = marker + 1;
       index < frame_.function->insts.size() && getInstruction(index).op == Op::Result; ++index) {
    promoter_.addSlot(getInstruction(index).type);
  }
}

void PartialEvaluator::assignEdgeValues(uint32_t marker, uint32_t edge) {
  uint32_t slot = getValue(marker).getIndex();
  for (uint32_t index = marker + 1;
       index < frame_.function->insts.size() && getInstruction(index).op == Op::Result; ++index) {
    promoter_.assignSlot(slot++, mapOperand(getOperands(index)[edge]));
  }
}

void PartialEvaluator::readResults(uint32_t marker) {
  uint32_t slot = getValue(marker).getIndex();
  for (uint32_t index = marker + 1;
       index < frame_.function->insts.size() && getInstruction(index).op == Op::Result; ++index) {
    getValue(index) = promoter_.getSlotValue(slot++);
    if (getInstruction(index).flags.has(InstFlag::Precise)) builder_.markPrecise(getValue(index));
  }
}

PartialEvaluator::Construct& PartialEvaluator::pushConstruct(ConstructKind kind, uint32_t opener) {
  declareResults(frame_.summary->getEnd(opener));
  return constructs_.emplace_back(Construct{kind, opener, opener});
}

PartialEvaluator::Construct& PartialEvaluator::findConstruct(uint32_t opener) {
  return *std::find_if(constructs_.rbegin(), constructs_.rend(),
                       [&](const Construct& construct) { return construct.opener == opener; });
}

void PartialEvaluator::openBlock(uint32_t position) {
  Construct& block = pushConstruct(ConstructKind::Block, position);
  block.join = merger_.openBlock();
}

void PartialEvaluator::openIf(uint32_t position) {
  const MutableFunction& function = builder_.getFunction();
  Value condition = mapValue(getOperands(position)[0]);
  bool inverted = getInstruction(position).flags.has(InstFlag::Inverted);
  if (function.hasOp(condition, Op::LogicalNot)) {
    condition = function.getOperand(condition, 0);
    inverted = !inverted;
  }
  if (!condition.isConstant()) {
    Construct& branch = pushConstruct(ConstructKind::If, position);
    branch.join = merger_.openConstruct(Op::If, Values{condition, getOperands(position)[1]},
                                        inverted ? InstFlag::Inverted : InstFlags());
    return;
  }
  if (getOperands(position)[0].isInst()) recordExitTest(position);
  Construct& branch = pushConstruct(ConstructKind::ConstantIf, position);
  if ((builder_.getConstants()[condition].bits != 0) != inverted) return;
  branch.marker = frame_.summary->getNextMarker(position);
  frame_.position = branch.marker + (getInstruction(branch.marker).op == Op::Else ? 1 : 0);
}

void PartialEvaluator::recordExitTest(uint32_t position) {
  for (uint32_t marker = position; getInstruction(marker).op != Op::End;) {
    marker = frame_.summary->getNextMarker(marker);
    const Op last = getInstruction(marker - 1).op;
    if (last == Op::Exit && getOperands(marker - 1)[0].getIndex() != position) {
      findConstruct(getOperands(marker - 1)[0].getIndex()).hasFoldedExitTest = true;
    } else if (last == Op::Return || last == Op::ReturnValue) {
      for (Construct& construct : std::span(constructs_).subspan(frame_.firstConstruct)) {
        construct.hasFoldedExitTest = true;
      }
    }
  }
}

// Returns the position of the Case that the constant `selector` selects, or else of the End.
uint32_t PartialEvaluator::findCase(uint32_t switchRegion, Value selector) const {
  const ConstantPool& constants = module_.constants;
  uint32_t found = frame_.summary->getEnd(switchRegion);
  for (uint32_t index = frame_.summary->getNextMarker(switchRegion); getInstruction(index).op == Op::Case;
       index = frame_.summary->getNextMarker(index)) {
    if (getOperands(index)[0].getIndex() != 0) found = index;
    for (const Value constant : getOperands(index).subspan(1)) {
      if (constants[constant].bits == constants[selector].bits) return index;
    }
  }
  return found;
}

void PartialEvaluator::openSwitch(uint32_t position) {
  for (uint32_t index = frame_.summary->getNextMarker(position); getInstruction(index).op == Op::Case;
       index = frame_.summary->getNextMarker(index)) {
    declareResults(index);
    assignEdgeValues(index, 0);
    ++stepCount_;
  }
  const Value selector = mapValue(getOperands(position)[0]);
  Construct& switchRegion =
      pushConstruct(selector.isConstant() ? ConstructKind::ConstantSwitch : ConstructKind::Switch, position);
  if (switchRegion.kind == ConstructKind::Switch) {
    switchRegion.join = merger_.openConstruct(Op::SwitchRegion, Values{selector, getOperands(position)[1]});
    return;
  }
  switchRegion.join = merger_.openBlock();
  frame_.position = switchRegion.marker = findCase(position, selector);
  if (getInstruction(switchRegion.marker).op == Op::Case) readResults(frame_.position++);
}

void PartialEvaluator::openLoop(uint32_t position) {
  declareResults(position);
  assignEdgeValues(position, 0);
  const uint32_t continuing = frame_.summary->getNextMarker(position);
  if (getInstruction(continuing).op == Op::Continuing) declareResults(continuing);
  const bool hasUnrollHint = getOperands(position)[0] == Value::fromLiteral(ControlHint::Unroll);
  const bool hasUnrollFailed =
      getInstruction(position).flags.has(InstFlag::UnrollFailed) && !hasUnknownOperands();
  const FailedAssumptions::Kind failure = failedAssumptions_.find(getAssumptionKey(position));
  if (failure != FailedAssumptions::Kind::MustUnroll &&
      (!hasUnrollHint || !frame_.promotesVariables || hasUnrollFailed)) {
    return openResidualLoop(position, true);
  }
  // Inside another loop, the bound may prove to be loop-invariant in the next round.
  if (failure == FailedAssumptions::Kind::DoesNotUnroll) {
    return openResidualLoop(position, !isFirstRound_ || residualLoopDepth_ == 0);
  }
  Construct& loop = pushConstruct(ConstructKind::UnrolledLoop, position);
  loop.join = merger_.openBlock();
  loop.checkpoint = merger_.createCheckpoint();
  loop.initialInstructionCount = builder_.getInstructionCount();
  loop.initialConstructCount = merger_.getEmittedConstructCount();
  startIteration(loop);
}

// Control must reach the end of a SPIR-V continue construct.
bool PartialEvaluator::hasStraightLineContinuing(uint32_t loop) const {
  for (uint32_t index = frame_.summary->getNextMarker(loop) + 1; index < frame_.summary->getEnd(loop);
       ++index) {
    const Inst& inst = getInstruction(index);
    const bool branches = inst.effect == Effect::Control && inst.op != Op::Result && inst.op != Op::Parameter;
    if (branches || inst.effect == Effect::Terminates || inst.op == Op::Call) return false;
  }
  return true;
}

void PartialEvaluator::addParametersForWrites(uint32_t loop) {
  SmallVector<Value, 32> roots;
  for (const FunctionSummary::Write write :
       frame_.summary->getWritesBetween(loop, frame_.summary->getEnd(loop))) {
    if (!write.root.isInst() || write.root.getIndex() < loop) roots.push_back(write.root);
  }
  ++searchCount_;
  for (size_t i = 0; i < roots.size(); ++i) {
    const Value root = roots[i];
    if (!root.isLiteral()) {
      SmallVector<uint32_t, 8> slots;
      promoter_.collectUnchangedSlots(mapValue(root), slots);
      for (const uint32_t slot : slots) merger_.addLoopParameter(slot);
    } else if (std::exchange(functions_[root.getIndex()].lastSearch, searchCount_) != searchCount_) {
      roots.append(moduleSummary_.functions[root.getIndex()].getStaticWrites());
    }
  }
  stepCount_ += roots.size() / 4;
}

void PartialEvaluator::openResidualLoop(uint32_t position, bool hasUnrollFailed) {
  Construct& loop = pushConstruct(ConstructKind::Loop, position);
  loop.join = merger_.openConstruct(Op::Loop, getOperands(position),
                                    hasUnrollFailed ? InstFlag::UnrollFailed : InstFlags());
  ++residualLoopDepth_;
  uint32_t slot = getValue(position).getIndex();
  for (uint32_t index = position + 1; getInstruction(index).op == Op::Result; ++index)
    merger_.addLoopParameter(slot++);
  addParametersForWrites(position);
  readResults(position);
  loop.bodyJoin = hasStraightLineContinuing(position) ? merger_.openLoopBody() : merger_.openBlock();
}

void PartialEvaluator::startIteration(Construct& loop) {
  readResults(loop.opener);
  loop.marker = loop.opener;
  loop.hasFoldedExitTest = false;
  loop.bodyJoin = merger_.openBlock();
  frame_.position = loop.opener + 1;
}

// After the first round, an operand that must be constant and still is not may depend on an induction
// variable. Each restart unrolls one more enclosing loop, as FXC and DXC do even without [unroll].
void PartialEvaluator::unrollEnclosingLoop() {
  for (size_t index = constructs_.size(); index-- > frame_.firstConstruct;) {
    const Construct& loop = constructs_[index];
    if (loop.kind != ConstructKind::Loop ||
        getOperands(loop.opener)[0] == Value::fromLiteral(ControlHint::DontUnroll))
      continue;
    if (failedAssumptions_.find(getAssumptionKey(loop.opener)) == FailedAssumptions::Kind::DoesNotUnroll)
      continue;
    return failedAssumptions_.recordAndRestart(getAssumptionKey(loop.opener),
                                               FailedAssumptions::Kind::MustUnroll);
  }
}

bool PartialEvaluator::isWorthUnrolling(const Construct& loop) const {
  const uint32_t size = builder_.getInstructionCount() - loop.initialInstructionCount;
  if (loop.iterationCount >= kMaxTripCount || size >= kMaxUnrolledInstructions) return false;
  if (hasUnknownOperands() || frame_.summary->indexesObjects) return true;
  const bool isStraightLine = merger_.getEmittedConstructCount() == loop.initialConstructCount;
  return loop.iterationCount == 1 || size <= kMaxSmallLoopSize ||
         (isStraightLine && size <= loop.iterationCount * kMaxUnrolledIterationSize);
}

// Starts the next iteration, or rolls back and restarts the loop as a residual loop. Returns whether it did
// either.
bool PartialEvaluator::continueUnrolling(Construct& loop) {
  ++loop.iterationCount;
  if (loop.hasFoldedExitTest && isWorthUnrolling(loop)) {
    startIteration(loop);
    return true;
  }
  if (!merger_.tryRollBack(loop.checkpoint)) {
    // This attempt will be discarded, and continues only to find other failed assumptions.
    failedAssumptions_.recordAndRestart(getAssumptionKey(loop.opener),
                                        FailedAssumptions::Kind::DoesNotUnroll);
    return false;
  }
  failedAssumptions_.record(getAssumptionKey(loop.opener), FailedAssumptions::Kind::DoesNotUnroll);
  frame_.position = loop.opener;
  constructs_.pop_back();
  return true;
}

void PartialEvaluator::evaluateElse(uint32_t position) {
  Construct& branch = constructs_.back();
  branch.marker = position;
  if (branch.kind == ConstructKind::If) return merger_.startElse();
  frame_.position = frame_.summary->getNextMarker(position);
}

void PartialEvaluator::evaluateCase(uint32_t position) {
  Construct& switchRegion = constructs_.back();
  if (merger_.isReachable() && switchRegion.marker != switchRegion.opener) assignEdgeValues(position, 1);
  switchRegion.marker = position;
  if (switchRegion.kind == ConstructKind::Switch) {
    switchRegion.hasDefault |= getOperands(position)[0].getIndex() != 0;
    merger_.startCase(getOperands(position));
  }
  readResults(position);
}

void PartialEvaluator::evaluateContinuing(uint32_t position) {
  constructs_.back().marker = position;
  merger_.closeConstruct();
  readResults(position);
}

void PartialEvaluator::evaluateEnd(uint32_t position) {
  Construct& construct = constructs_.back();
  switch (construct.kind) {
    case ConstructKind::If:
      if (construct.marker == construct.opener) merger_.startElse();
      break;
    case ConstructKind::Switch:
      if (construct.hasDefault) break;
      if (merger_.isReachable() && construct.marker != construct.opener) merger_.addJump(construct.join);
      merger_.startCase(Values{Value::fromLiteral(1)});
      break;
    case ConstructKind::Loop:
    case ConstructKind::UnrolledLoop:
      if (construct.marker == construct.opener) merger_.closeConstruct();
      if (merger_.isReachable()) assignEdgeValues(construct.opener, 1);
      if (construct.kind == ConstructKind::Loop) --residualLoopDepth_;
      if (construct.kind == ConstructKind::UnrolledLoop && merger_.isReachable() &&
          continueUnrolling(construct))
        return;
      break;
    default: break;
  }
  if (construct.kind != ConstructKind::ConstantIf) merger_.closeConstruct();
  constructs_.pop_back();
  readResults(position);
}

void PartialEvaluator::evaluateJump(uint32_t position) {
  const std::span<const Value> operands = getOperands(position);
  const Construct& target = findConstruct(operands[0].getIndex());
  const bool continues = getInstruction(position).op == Op::Continue;
  if (operands.size() > 1) {
    assignEdgeValues(
        continues ? frame_.summary->getNextMarker(target.opener) : frame_.summary->getEnd(target.opener),
        operands[1].getIndex());
  }
  if (target.kind != ConstructKind::ConstantIf) merger_.addJump(continues ? target.bodyJoin : target.join);
}

}  // namespace hlspv::ir
