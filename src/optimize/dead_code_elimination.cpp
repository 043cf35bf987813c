#include "optimize/dead_code_elimination.h"

#include "optimize/debug_recorder.h"
#include "optimize/function_summary.h"

namespace hlspv::ir {
namespace {

// Whether the compiler generates `op` itself, and so may remove it even with optimization disabled.
bool isCompilerGenerated(Op op) {
  switch (op) {
    case Op::CopyObject:
    case Op::CompositeConstruct:
    case Op::CompositeExtract:
    case Op::CompositeInsert:
    case Op::VectorShuffle:
    case Op::Select:
    case Op::LogicalNot:
    case Op::Load:
    case Op::ImageTexelPointer: return true;
    case Op::GlslExtInst:
    case Op::If:
    case Op::SwitchRegion:
    case Op::Loop:
    case Op::Variable: return false;
    default: return op > Op::LastSpirv || op == Op::Nop;
  }
}

// Mark-and-sweep dead code elimination: liveness propagates from side effects to operands. Use counts would
// miss dead cycles in loops.
class DeadCodeEliminator {
 public:
  explicit DeadCodeEliminator(Builder& builder)
      : builder_(builder), function_(builder.getFunction()), infos_(function_.size()) {}

  bool run(Function& function) {
    // An unused access through an unassigned handle is an error unless all that depends on it is removed.
    keepsUnusedCode_ = !builder_.isOptimizing() && !hasUnassignedHandle();
    const bool hasPrecise = scanInstructions();
    propagateLiveness();
    if (hasPrecise) propagatePreciseToOperands();
    copyLiveInstructions(function);
    if (DebugRecorder* recorder = builder_.getDebugRecorder()) {
      std::vector<Value> newValues(infos_.size());
      for (size_t index = 1; index < infos_.size(); ++index) {
        if (infos_[index].isLive) newValues[index] = infos_[index].construct;
      }
      recorder->finishFunction(function, newValues);
    }
    return foundConstant_;
  }

 private:
  struct InstructionInfo {
    Value construct;  // The enclosing or owning construct. After copying, the instruction's new value.
    // A list of the instructions that are live if this one is: the markers of a construct and the jumps to
    // it, or the stores to a Variable.
    Value firstDependent;
    Value nextDependent;
    bool isLive = false;
  };

  InstructionInfo& getInfo(Value value) { return infos_[value.getIndex()]; }

  void addDependent(Value dependent, Value dependency) {
    getInfo(dependent).nextDependent = std::exchange(getInfo(dependency).firstDependent, dependent);
  }

  void markLive(Value value) {
    if (!value.isInst() || std::exchange(getInfo(value).isLive, true)) return;
    worklist_.push_back(value);
    ++liveCount_;
  }

  Value findStoredVariable(Value store) const {
    Value pointer = function_.getOperand(store, 0);
    if (function_.hasOp(pointer, Op::Access)) pointer = function_.getOperand(pointer, 0);
    return function_.hasOp(pointer, Op::Variable) ? pointer : Value();
  }

  bool hasUnassignedHandle() const {
    for (Value value = function_.getNext({}); value; value = function_.getNext(value)) {
      if (usesUnassignedHandle(function_[value].op, function_.getOperands(value))) return true;
    }
    return false;
  }

  bool isRoot(Value value, const Inst& inst) const {
    if (inst.effect == Effect::Writes || inst.effect == Effect::Terminates) return true;
    if (inst.op == Op::Return || inst.op == Op::ReturnValue || inst.op == Op::Parameter) return true;
    // The loop may be a spin wait for another invocation's write.
    const bool reads = inst.op == Op::Load || inst.op == Op::ImageRead || inst.op == Op::ImageSparseRead;
    if (reads && loopDepth_ > 0 && builder_.mayBeCoherent(function_.getOperand(value, 0))) return true;
    if (!keepsUnusedCode_ || isCompilerGenerated(inst.op)) return false;
    // An unused instruction must not cause an error in a shader that compiles with optimization.
    if (requiresKnownOperands(builder_.getUnit(), inst.op, function_.getOperands(value))) return false;
    return inst.op != Op::Variable ||
           (inst.operandCount > 0 && function_.getOperand(value, 0).getIndex() != 0);
  }

  // Records the dependents and marks the roots. Returns whether any instruction is precise.
  bool scanInstructions() {
    SmallVector<Value, 32> openers{Value()};
    Value owner;  // The construct of the last marker, which also owns the Results that follow it.
    bool hasPrecise = false;
    getInfo({}).isLive = true;
    for (Value value = function_.getNext({}); value; value = function_.getNext(value)) {
      const Inst inst = function_[value];
      hasPrecise |= inst.flags.has(InstFlag::Precise);
      getInfo(value).construct = inst.op == Op::Result ? owner : openers.back();
      switch (inst.op) {
        case Op::Loop: ++loopDepth_; [[fallthrough]];
        case Op::If:
        case Op::SwitchRegion:
        case Op::Block: openers.push_back(owner = value); break;
        case Op::End:
          if (function_.hasOp(openers.back(), Op::Loop)) closeLoop(openers.back());
          addDependent(value, owner = openers.back());
          openers.pop_back();
          break;
        case Op::Else:
        case Op::Case:
        case Op::Continuing: addDependent(value, owner = openers.back()); break;
        case Op::Exit:
        case Op::Continue: addDependent(value, function_.getOperand(value, 0)); break;
        case Op::Store:
          if (const Value variable = findStoredVariable(value)) {
            addDependent(value, variable);
            continue;
          }
          break;
        default: break;
      }
      if (isRoot(value, inst)) markLive(value);
    }
    return hasPrecise;
  }

  // Control never continues after a loop that no Exit targets, so it cannot be removed.
  void closeLoop(Value loop) {
    --loopDepth_;
    Value dependent = getInfo(loop).firstDependent;
    while (dependent && !function_.hasOp(dependent, Op::Exit)) dependent = getInfo(dependent).nextDependent;
    if (!dependent) markLive(loop);
  }

  void propagateLiveness() {
    while (!worklist_.empty()) {
      const Value value = worklist_.back();
      worklist_.pop_back();
      for (Value& operand : function_.getMutableOperands(value)) {
        if (function_.hasOp(operand, Op::CopyObject)) {
          operand = function_.resolveCopies(operand);
          foundConstant_ |= operand.isConstant();
        }
        markLive(operand);
      }
      operandCount_ += function_[value].operandCount;
      const InstructionInfo& info = getInfo(value);
      markLive(info.construct);
      for (Value other = info.firstDependent; other; other = getInfo(other).nextDependent) markLive(other);
    }
  }

  // Propagates through dead instructions too: a precise struct may be constructed only to be decomposed.
  void propagatePreciseToOperands() {
    const auto markPrecise = [&](Value value) {
      if (!value.isInst() || function_[value].flags.has(InstFlag::Precise)) return;
      builder_.markPrecise(value);
      worklist_.push_back(value);
    };
    for (Value value = function_.getNext({}); value; value = function_.getNext(value)) {
      if (function_[value].flags.has(InstFlag::Precise)) worklist_.push_back(value);
    }
    while (!worklist_.empty()) {
      const Value value = worklist_.back();
      worklist_.pop_back();
      for (const Value operand : function_.getOperands(value)) markPrecise(operand);
    }
  }

  // FunctionRewriter does not apply: the input is a linked list, and the output's size is known exactly.
  void copyLiveInstructions(Function& function) {
    function.insts.resize(liveCount_ + 1);
    function.locations.resize(liveCount_ + 1);
    function.operands.resize(operandCount_);
    Value* operands = function.operands.data();
    uint32_t position = 0;
    for (Value value = function_.getNext({}); value; value = function_.getNext(value)) {
      if (!getInfo(value).isLive) continue;
      getInfo(value).construct = Value::fromInst(++position);
      function.insts[position] = function_[value];
      function.insts[position].firstOperand = static_cast<uint32_t>(operands - function.operands.data());
      function.locations[position] = function_.getLocation(value);
      for (const Value operand : function_.getOperands(value)) *operands++ = operand;
    }
    for (Value& operand : function.operands) {
      if (operand.isInst()) operand = getInfo(operand).construct;
    }
  }

  Builder& builder_;
  MutableFunction& function_;
  std::vector<InstructionInfo> infos_;
  SmallVector<Value, 256> worklist_;
  uint32_t loopDepth_ = 0;
  size_t liveCount_ = 0;
  size_t operandCount_ = 0;
  bool keepsUnusedCode_ = false;
  bool foundConstant_ = false;
};

}  // namespace

bool eliminateDeadCode(Builder& builder, Function& output) {
  return DeadCodeEliminator(builder).run(output);
}

}  // namespace hlspv::ir
