#pragma once

#include <map>

#include "optimize/mutable_function.h"

namespace hlspv::ir {

// Records, for the function under construction, the inlined call of each instruction and the assignments to
// promoted variables. It creates no instructions or constants, so the code is the same without it.
class DebugRecorder {
 public:
  DebugRecorder(Module& module, const MutableFunction& function) : module_(module), function_(function) {}

  void reset();

  // Starts the evaluation of `input.insts[position]`, in a frame that is inlined at `frameSite`.
  void beginInstruction(const Function& input, uint32_t position, InlineSiteId frameSite);
  // Returns the site of a call at `location`, which is the current instruction.
  InlineSiteId enterCall(FunctionId callee, SourceLocation location);
  // Carries over an assignment from an earlier round. `value` replaces its value.
  void replayAssignment(DebugValue assignment, Value value, InlineSiteId frameSite);

  // `slot` and `parent` are indices of the VariablePromoter. `variable` may be None.
  void declareSlot(uint32_t slot, VariableId variable);
  void declareMemberSlot(uint32_t slot, uint32_t parent, uint32_t member);
  void recordAssignment(uint32_t slot, Value previous, Value value);

  // An assignment follows an instruction, its *anchor*. Call one of these before unlinking that.
  void dropAssignments(Value anchor) { assignments_.erase(anchor.getIndex()); }
  void moveAssignmentsToPrevious(Value anchor);

  // Fills in the debug information of `output`. `newValues` has the output value of each instruction, or null
  // for one that is eliminated.
  void finishFunction(Function& output, std::span<const Value> newValues);

 private:
  InlineSiteId internSite(const InlineSite& site);
  InlineSiteId rebaseSite(InlineSiteId site, InlineSiteId base);
  std::span<const Value> getChildren(Value value) const;
  void recordChanges(DebugVariable& variable, Value previous, Value value);

  Module& module_;
  const MutableFunction& function_;
  std::map<InlineSite, InlineSiteId> siteIds_;
  InlineSiteId currentSite_ = InlineSiteId::None;
  std::vector<InlineSiteId> instructionSites_;  // Excludes the instructions added since beginInstruction().
  std::vector<DebugVariable> slotVariables_;
  std::map<uint32_t, std::vector<DebugValue>> assignments_;  // By anchor.
};

}  // namespace hlspv::ir
