#pragma once

#include <vector>

#include "optimize/function_summary.h"
#include "optimize/ssa_merger.h"
#include "support/context.h"

namespace hlspv::ir {

// Evaluates the instructions of a function that can be evaluated at compile time, and emits the residual code
// through the Builder. Calls and constructs use explicit stacks, so that no input can overflow the native
// one.
class PartialEvaluator {
 public:
  PartialEvaluator(Context& context, const Module& module, Builder& builder, bool isFirstRound);

  // The input indices of the functions in the output module. Evaluating one may append others.
  const std::vector<uint32_t>& getKeptFunctions() const { return keptFunctions_; }
  uint32_t keepFunction(uint32_t function);
  bool canBeKept(uint32_t function) const;

  // Leaves the new body in the builder's function. Returns false after reporting an error.
  bool evaluateFunction(uint32_t function);

 private:
  struct Frame {
    const Function* function = nullptr;
    const FunctionSummary* summary = nullptr;
    uint32_t position = 1;  // Of the next instruction.
    uint32_t firstValue = 0;
    uint32_t firstConstruct = 0;
    uint32_t firstEntry = 0;
    uint64_t key = 0;
    bool promotesVariables = true;  // Its variables become SSA values, and its loops may be unrolled.
    bool emitsReturns = false;      // It is in tail position, so its returns leave the output function.
    std::optional<uint32_t> join = std::nullopt;  // The target of its returns, if they need a Block.
    uint32_t resultSlot = 0;
    InlineSiteId site = InlineSiteId::None;
  };

  struct FunctionState {
    uint32_t keptNumber = 0;  // Its index in keptFunctions_, plus one.
    uint32_t lastSearch = 0;  // The last search for the statics that a loop writes that visited it.
  };

  enum class ConstructKind : uint8_t { If, ConstantIf, Switch, ConstantSwitch, Block, Loop, UnrolledLoop };
  // An input construct that encloses the current instruction.
  struct Construct {
    ConstructKind kind;
    uint32_t opener;
    uint32_t marker;  // The position of the marker that began the current region.
    uint32_t join = 0;
    uint32_t bodyJoin = 0;
    bool hasDefault = false;
    bool hasFoldedExitTest = false;  // An exit condition folded to a constant in this iteration.
    uint32_t iterationCount = 0;
    SsaMerger::Checkpoint checkpoint = {};
    uint32_t initialInstructionCount = 0;
    uint32_t initialConstructCount = 0;
  };

  const Inst& getInstruction(uint32_t position) const { return frame_.function->insts[position]; }
  std::span<const Value> getOperands(uint32_t position) const {
    return frame_.function->getOperands(getInstruction(position));
  }
  Value& getValue(uint32_t position) { return values_[frame_.firstValue + position]; }
  Value mapValue(Value operand);
  Value mapOperand(Value operand);
  uint64_t getAssumptionKey(uint32_t position) const;

  // partial_evaluator.cpp
  void startFunction(uint32_t function);
  void declareStatics();
  bool evaluateBody();
  void reportStepLimit();
  void evaluateInstruction(uint32_t position);
  void replayDebugInfo(DebugRecorder& recorder, uint32_t position);
  Value declareVariable(uint32_t position);
  Value copyInstruction(uint32_t position);
  void evaluateCall(uint32_t position);
  bool shouldKeepCall(uint32_t callee, std::span<const Value> arguments) const;
  bool isNoInline(uint32_t function) const;
  void inlineCall(uint32_t position, uint32_t callee, std::span<const Value> arguments);
  void evaluateReturn(Value value);
  void finishCall();

  // partial_evaluator_control_flow.cpp
  void declareResults(uint32_t marker);
  void assignEdgeValues(uint32_t marker, uint32_t edge);
  void readResults(uint32_t marker);
  Construct& pushConstruct(ConstructKind kind, uint32_t opener);
  Construct& findConstruct(uint32_t opener);
  void openBlock(uint32_t position);
  void openIf(uint32_t position);
  void recordExitTest(uint32_t position);
  void openSwitch(uint32_t position);
  uint32_t findCase(uint32_t opener, Value selector) const;
  void openLoop(uint32_t position);
  void addParametersForWrites(uint32_t loop);
  void openResidualLoop(uint32_t position, bool hasUnrollFailed);
  bool hasStraightLineContinuing(uint32_t loop) const;
  void startIteration(Construct& loop);
  bool hasUnknownOperands() const { return !isFirstRound_ && frame_.summary->requiresKnownOperands; }
  void unrollEnclosingLoop();
  bool isWorthUnrolling(const Construct& loop) const;
  bool continueUnrolling(Construct& loop);
  void evaluateElse(uint32_t position);
  void evaluateCase(uint32_t position);
  void evaluateContinuing(uint32_t position);
  void evaluateEnd(uint32_t position);
  void evaluateJump(uint32_t position);

  Context& context_;
  const Module& module_;
  Builder& builder_;
  const ModuleSummary moduleSummary_;
  const bool isFirstRound_;
  bool sharesStatics_ = false;  // Between functions, so they stay module-level variables.
  FailedAssumptions failedAssumptions_;
  VariablePromoter promoter_;
  SsaMerger merger_;
  std::vector<uint32_t> keptFunctions_;
  std::vector<FunctionState> functions_;
  uint32_t searchCount_ = 0;
  SideTable<VariableId, Value> statics_;
  Frame frame_;
  std::vector<Frame> callers_;
  std::vector<Construct> constructs_;
  std::vector<Value> values_;  // For each instruction of each frame.
  uint32_t residualLoopDepth_ = 0;
  uint64_t stepCount_ = 0;
};

}  // namespace hlspv::ir
