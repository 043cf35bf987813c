#include "optimize/debug_recorder.h"

#include "ir/control_flow.h"

namespace hlspv::ir {

void DebugRecorder::reset() {
  currentSite_ = InlineSiteId::None;
  instructionSites_.clear();
  slotVariables_.clear();
  assignments_.clear();
}

InlineSiteId DebugRecorder::internSite(const InlineSite& site) {
  InlineSiteId& id = siteIds_[site];
  if (id == InlineSiteId::None) id = module_.inlineSites.add(site);
  return id;
}

// Returns `site` of a function that is itself being inlined at `base`.
InlineSiteId DebugRecorder::rebaseSite(InlineSiteId site, InlineSiteId base) {
  if (base == InlineSiteId::None) return site;
  SmallVector<InlineSite> chain;
  for (; site != InlineSiteId::None; site = chain.back().parent) chain.push_back(module_.inlineSites[site]);
  for (; !chain.empty(); chain.pop_back())
    base = internSite({chain.back().callee, chain.back().location, base});
  return base;
}

void DebugRecorder::beginInstruction(const Function& input, uint32_t position, InlineSiteId frameSite) {
  instructionSites_.resize(function_.size(), currentSite_);
  currentSite_ = input.hasDebugInfo() ? rebaseSite(input.inlineSites[position], frameSite) : frameSite;
}

InlineSiteId DebugRecorder::enterCall(FunctionId callee, SourceLocation location) {
  return internSite({callee, location, currentSite_});
}

void DebugRecorder::replayAssignment(DebugValue assignment, Value value, InlineSiteId frameSite) {
  assignment.variable.site = rebaseSite(assignment.variable.site, frameSite);
  assignment.value = value;
  assignments_[function_.getLast().getIndex()].push_back(assignment);
}

void DebugRecorder::declareSlot(uint32_t slot, VariableId variable) {
  if (slotVariables_.size() <= slot) slotVariables_.resize(slot + 1);
  DebugVariable& declared = slotVariables_[slot];
  declared.id = variable;
  declared.site = currentSite_;
  declared.indices.clear();
}

void DebugRecorder::declareMemberSlot(uint32_t slot, uint32_t parent, uint32_t member) {
  declareSlot(slot, VariableId::None);
  slotVariables_[slot] = slotVariables_[parent];
  slotVariables_[slot].indices.push_back(member);
}

void DebugRecorder::recordAssignment(uint32_t slot, Value previous, Value value) {
  if (module_.unit.variables[slotVariables_[slot].id].name != Name::None)
    recordChanges(slotVariables_[slot], previous, value);
}

// Returns the members or elements of an aggregate that is built from them, and otherwise nothing.
std::span<const Value> DebugRecorder::getChildren(Value value) const {
  if (!value || !module_.unit.types[module_.getType(function_.getStorage(), value)].isAggregate()) return {};
  if (value.isConstant()) return module_.constants[value].elements;
  return function_.hasOp(value, Op::CompositeConstruct) ? function_.getOperands(value)
                                                        : std::span<const Value>();
}

// An aggregate usually does not survive as one value, so each part that changes is recorded by itself.
void DebugRecorder::recordChanges(DebugVariable& variable, Value previous, Value value) {
  if (value == previous) return;
  const std::span<const Value> children = getChildren(value);
  const std::span<const Value> previousChildren = getChildren(previous);
  for (uint32_t index = 0; index < children.size(); ++index) {
    variable.indices.push_back(index);
    recordChanges(variable, previousChildren.empty() ? Value() : previousChildren[index], children[index]);
    variable.indices.pop_back();
  }
  const TypeId type = module_.getType(function_.getStorage(), value);
  const bool isUndefined = value.isConstant() && module_.constants[value].kind == ConstantKind::Undefined;
  if (children.empty() && !isUndefined && !module_.unit.types.containsObjects(type))
    assignments_[function_.getLast().getIndex()].push_back({variable, type, value});
}

void DebugRecorder::moveAssignmentsToPrevious(Value anchor) {
  const auto moved = assignments_.extract(anchor.getIndex());
  if (moved.empty()) return;
  std::vector<DebugValue>& target = assignments_[function_.getPrevious(anchor).getIndex()];
  target.insert(target.end(), moved.mapped().begin(), moved.mapped().end());
}

void DebugRecorder::finishFunction(Function& output, std::span<const Value> newValues) {
  instructionSites_.resize(function_.size(), currentSite_);
  output.inlineSites.resize(output.insts.size());
  uint32_t nextPosition = 1;
  uint32_t deadConstructDepth = 0;
  Value anchor;
  do {
    const Op op = function_[anchor].op;
    if (const Value newValue = newValues[anchor.getIndex()]) {
      output.inlineSites[newValue.getIndex()] = instructionSites_[anchor.getIndex()];
      nextPosition = std::max(nextPosition, newValue.getIndex() + 1);
    } else if (opensConstruct(op)) {
      ++deadConstructDepth;
    } else if (op == Op::End) {
      --deadConstructDepth;
    }
    while (nextPosition < output.insts.size() && output.insts[nextPosition].op == Op::Result) ++nextPosition;
    const auto found = assignments_.find(anchor.getIndex());
    if (found == assignments_.end() || deadConstructDepth > 0) continue;
    for (DebugValue assignment : found->second) {
      assignment.value = function_.resolveCopies(assignment.value);
      if (assignment.value.isInst()) assignment.value = newValues[assignment.value.getIndex()];
      assignment.position = nextPosition;
      output.debugValues.push_back(assignment);
    }
  } while ((anchor = function_.getNext(anchor)));
}

}  // namespace hlspv::ir
