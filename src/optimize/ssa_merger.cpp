#include "optimize/ssa_merger.h"

#include <algorithm>

#include "optimize/debug_recorder.h"

namespace hlspv::ir {

void SsaMerger::reset() {
  joins_.clear();
  edges_.clear();
  changes_.clear();
  parameters_.clear();
  isReachable_ = true;
}

uint32_t SsaMerger::pushJoin(Op op) {
  joins_.push_back({.op = op,
                    .opener = {},
                    .marker = {},
                    .scope = promoter_.openScope(),
                    .firstParameter = static_cast<uint32_t>(parameters_.size())});
  return static_cast<uint32_t>(joins_.size() - 1);
}

void SsaMerger::startRegion(Join& join) {
  join.region = function_.openRegion();
  builder_.setRegion(join.region);
  isReachable_ = true;
}

uint32_t SsaMerger::openConstruct(Op op, std::span<const Value> operands, InstFlags flags) {
  const uint32_t index = pushJoin(op);
  Join& join = joins_.back();
  join.opener = builder_.append(op, TypeId::Void, operands, flags);
  join.outerRegion = builder_.getRegion();
  startRegion(join);
  join.firstRegion = join.region;
  if (op == Op::Loop) builder_.invalidateLoads();
  return index;
}

uint32_t SsaMerger::countOuterEdges() const {
  uint32_t count = 0;
  for (size_t i = 0; i + 1 < joins_.size(); ++i) count += joins_[i].edgeCount;
  return count;
}

SsaMerger::Checkpoint SsaMerger::createCheckpoint() {
  return {builder_.append(Op::Nop, {}), countOuterEdges()};
}

bool SsaMerger::tryRollBack(Checkpoint checkpoint) {
  if (countOuterEdges() != checkpoint.outerEdgeCount) return false;
  promoter_.closeScope(joins_.back().scope);
  if (joins_.back().opener) builder_.setRegion(joins_.back().outerRegion);
  joins_.pop_back();
  function_.eraseFrom(checkpoint.marker);
  return true;
}

void SsaMerger::startElse() {
  if (isReachable_) addJump(static_cast<uint32_t>(joins_.size() - 1));
  Join& join = joins_.back();
  promoter_.undoScope(join.scope);
  function_.closeRegion(join.region);
  join.marker = builder_.append(Op::Else, {});
  startRegion(join);
}

void SsaMerger::startCase(std::span<const Value> operands) {
  Join& join = joins_.back();
  const bool hasFallthrough = isReachable_ && join.marker;
  const Edges edges{Edge(), hasFallthrough ? captureEdge(join, {}) : Edge()};
  promoter_.undoScope(join.scope);
  function_.closeRegion(join.region);
  join.marker = builder_.append(Op::Case, TypeId::Void, operands);
  startRegion(join);
  if (hasFallthrough) mergeSlots(edges, {join.marker, {}, {}});
}

// Emits the opener of join `index` if a construct is open inside it, and returns whether it did.
bool SsaMerger::tryEmitOpener(uint32_t index) {
  const auto inner = std::find_if(joins_.begin() + index + 1, joins_.end(),
                                  [](const Join& join) { return static_cast<bool>(join.opener); });
  if (inner == joins_.end()) return false;
  Join& join = joins_[index];
  join.opener = join.op == Op::Continuing
                    ? joins_[index - 1].opener
                    : function_.insert({function_.getPrevious(inner->opener)}, Op::Block, TypeId::Void, {},
                                       function_.getLocation(inner->opener));
  join.region = function_.openRegion();
  join.outerRegion = std::exchange(inner->outerRegion, join.region);
  return true;
}

SsaMerger::Edge SsaMerger::captureEdge(const Join& join, Value jump) {
  const auto first = static_cast<uint32_t>(changes_.size());
  promoter_.collectChanges(join.scope, changes_);
  return {jump, first, static_cast<uint32_t>(changes_.size()), join.lastEdge};
}

void SsaMerger::addJump(uint32_t index) {
  Join& join = joins_[index];
  Value inst;
  if (join.opener || tryEmitOpener(index)) {
    inst = builder_.append(join.op == Op::Continuing ? Op::Continue : Op::Exit,
                           {join.opener, Value::fromLiteral(join.edgeCount)});
  }
  edges_.push_back(captureEdge(join, inst));
  join.lastEdge = static_cast<uint32_t>(edges_.size() - 1);
  ++join.edgeCount;
  isReachable_ = false;
}

Value SsaMerger::createLoopParameter(Value loop, TypeId type, Value initial) {
  if (!builder_.shouldSplit(type) || builder_.exceedsSizeLimit()) {
    const Value inputs[] = {initial, initial};
    return function_.insert({loop, builder_.getRegion()}, Op::Result, type, inputs, builder_.getLocation());
  }
  Values parts;
  for (uint32_t i = 0; i < builder_.getTypes().getChildCount(type); ++i) {
    parts.push_back(
        createLoopParameter(loop, builder_.getChildType(type, i), builder_.createExtract(initial, i)));
  }
  return builder_.createConstruct(type, parts);
}

void SsaMerger::addLoopParameter(uint32_t slot) {
  const Value parameter =
      createLoopParameter(joins_.back().opener, promoter_.getSlotType(slot), promoter_.getSlotValue(slot));
  parameters_.push_back({slot, parameter});
  promoter_.assignSlot(slot, parameter);
}

void SsaMerger::bindLoopParameter(Value parameter, TypeId type, Value backEdgeValue) {
  if (builder_.shouldSplit(type)) {
    for (uint32_t i = 0; i < builder_.getTypes().getChildCount(type); ++i) {
      const Value part = builder_.createExtract(parameter, i);
      bindLoopParameter(part, builder_.getChildType(type, i), builder_.createExtract(backEdgeValue, i));
    }
    return;
  }
  const Value initial = function_.getOperand(parameter, 0);
  backEdgeValue = function_.resolveCopies(backEdgeValue);
  if (backEdgeValue == parameter || backEdgeValue == initial || builder_.isUndefined(backEdgeValue)) {
    function_.replaceAllUses(parameter, initial);
  } else if (builder_.isUndefined(initial) && backEdgeValue.isConstant()) {
    function_.replaceAllUses(parameter, backEdgeValue);
  } else {
    function_.getMutableOperands(parameter)[1] = backEdgeValue;
  }
}

void SsaMerger::closeLoop(Join& join) {
  for (const VariablePromoter::Change parameter : std::span(parameters_).subspan(join.firstParameter)) {
    const Value backEdgeValue = isReachable_ ? promoter_.getSlotValue(parameter.slot) : parameter.value;
    bindLoopParameter(parameter.value, promoter_.getSlotType(parameter.slot), backEdgeValue);
  }
  parameters_.resize(join.firstParameter);
  if (!isReachable_) {
    join.op = Op::Block;
    function_.getMutableInstruction(join.opener) = {.op = Op::Block, .flags = {}, .effect = Effect::Control};
  }
  isReachable_ = false;
}

// Removes a Block that is exited only at its end, such as a loop with no back edge.
bool SsaMerger::tryRemoveBlock(const Join& join, const Edges& edges) {
  if (join.op != Op::Block || edges.size() > 1 ||
      (edges.size() == 1 && edges[0].jump != function_.getLast())) {
    return false;
  }
  if (!edges.empty()) function_.unlink(edges[0].jump);
  if (DebugRecorder* recorder = builder_.getDebugRecorder()) recorder->moveAssignmentsToPrevious(join.opener);
  function_.unlink(join.opener);
  function_.mergeRegion(join.region, builder_.getRegion());
  return true;
}

// If only one region of an If reaches its end, moves that region's code after the If.
void SsaMerger::sinkOnlyRegion(const Join& join, Value exit) {
  const bool isFirst = function_.getNext(exit) == join.marker;
  function_.moveToEnd(isFirst ? join.opener : join.marker, exit);
  function_.mergeRegion(isFirst ? join.firstRegion : join.region, builder_.getRegion());
}

void SsaMerger::closeConstruct() {
  if (joins_.back().op == Op::Loop) closeLoop(joins_.back());
  if (isReachable_) addJump(static_cast<uint32_t>(joins_.size() - 1));
  const Join join = joins_.back();
  joins_.pop_back();
  promoter_.closeScope(join.scope);
  isReachable_ = join.edgeCount > 0;
  Edges edges;
  edges.resize(join.edgeCount);
  for (uint32_t i = join.edgeCount, edgeIndex = join.lastEdge; i-- > 0;
       edgeIndex = edges_[edgeIndex].previous)
    edges[i] = edges_[edgeIndex];

  if (!join.opener) {
    if (!isReachable_) return;
    for (uint32_t i = edges[0].firstChange; i < edges[0].endChange; ++i) {
      promoter_.assignSlot(changes_[i].slot, changes_[i].value);
    }
    return;
  }
  builder_.setRegion(join.outerRegion);
  function_.closeRegion(join.region);
  Merge merge;
  if (canIfConvert(join, edges)) {
    convertToSelects(join, merge);
  } else if (!tryRemoveBlock(join, edges)) {
    merge.marker = builder_.append(join.op == Op::Continuing ? Op::Continuing : Op::End, {});
    ++emittedConstructCount_;
    if (join.op == Op::If && edges.size() == 1) sinkOnlyRegion(join, edges[0].jump);
  }
  mergeSlots(edges, merge);
}

void SsaMerger::mergeSlots(const Edges& edges, const Merge& merge) {
  const size_t count = edges.size();
  SmallVector<uint32_t, 32> slots;
  inputs_.clear();
  if (slotRows_.size() < promoter_.size()) slotRows_.resize(size_t{2} * promoter_.size());
  for (size_t edge = 0; edge < count; ++edge) {
    for (uint32_t i = edges[edge].firstChange; i < edges[edge].endChange; ++i) {
      const VariablePromoter::Change change = changes_[i];
      uint32_t& row = slotRows_[change.slot];
      if (row == 0) {
        slots.push_back(change.slot);
        row = static_cast<uint32_t>(slots.size());
        inputs_.resize(row * count, promoter_.getSlotValue(change.slot));
      }
      inputs_[(row - 1) * count + edge] = change.value;
    }
  }
  for (size_t row = 0; row < slots.size(); ++row) {
    const uint32_t slot = slots[row];
    slotRows_[slot] = 0;
    const Value merged =
        mergeValues(promoter_.getSlotType(slot), std::span(inputs_).subspan(row * count, count), merge);
    if (merged != promoter_.getSlotValue(slot)) promoter_.assignSlot(slot, merged);
  }
}

Value SsaMerger::mergeValues(TypeId type, std::span<Value> inputs, const Merge& merge) {
  Value common;
  bool areAllEqual = true;
  for (Value& input : inputs) {
    input = function_.resolveCopies(input);
    if (builder_.isUndefined(input)) continue;
    areAllEqual &= !common || input == common;
    common = input;
  }
  if (!common || builder_.exceedsSizeLimit()) return inputs[0];
  if (areAllEqual && function_.isVisible(common)) return common;

  if (builder_.shouldSplit(type)) {
    Values parts;
    for (uint32_t i = 0; i < builder_.getTypes().getChildCount(type); ++i) {
      Values children;
      for (const Value input : inputs) children.push_back(builder_.createExtract(input, i));
      parts.push_back(mergeValues(builder_.getChildType(type, i), children, merge));
    }
    return builder_.createConstruct(type, parts);
  }
  if (merge.marker) return builder_.findOrAddResult(merge.marker, type, inputs);
  Value selected = inputs[merge.order.back()];
  for (size_t i = merge.conditions.size(); i-- > 0;) {
    selected = builder_.createSelect(merge.conditions[i], inputs[merge.order[i]], selected);
  }
  return selected;
}

}  // namespace hlspv::ir
