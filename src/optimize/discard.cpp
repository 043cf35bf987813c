#include "optimize/discard.h"

#include <algorithm>

#include "ir/control_flow.h"
#include "optimize/counted_loop.h"
#include "optimize/rewriter.h"
#include "optimize/root_functions.h"
#include "target/extensions.h"

namespace hlspv::ir {
namespace {

// A loop may rely on the discard, or on a suppressed side effect, to end. Unless it is a counted loop, a
// discarded lane is killed after this many iterations of it.
constexpr uint32_t kMaxDiscardedIterations = 256;

// For inline SPIR-V, returns the core opcode in its attribute, or Nop for an extended instruction.
Op getSpirvOp(const Module& module, const Function& function, const Inst& inst) {
  if (inst.op != Op::InlineSpirv) return inst.op;
  const auto id = static_cast<FunctionId>(function.getOperands(inst)[0].getIndex());
  const Attribute& attribute = *module.unit.functions[id].annotations->find(AttributeKind::ExtInstruction);
  const bool isExtended = attribute.arguments.size() > 1 && attribute.getString(1) != Name::None;
  return isExtended || attribute.getInteger(0) > toIndex(Op::LastSpirv)
             ? Op::Nop
             : static_cast<Op>(attribute.getInteger(0));
}

// Whether no lane of a quad may be killed before the instruction.
bool requiresFullQuad(Op op) {
  return getEffect(op) == Effect::Derivative || op == Op::GroupNonUniformQuadBroadcast ||
         op == Op::GroupNonUniformQuadSwap || op == Op::EndInvocationInterlockEXT;
}

bool containsOp(const Function& function, Op op) {
  return std::ranges::contains(function.insts, op, &Inst::op);
}

bool declaresDemotion(const Annotations& annotations) {
  return std::ranges::any_of(annotations.attributes, [](const Attribute& attribute) {
    return attribute.kind == AttributeKind::ExtCapability &&
           static_cast<spv::Capability>(attribute.getInteger(0)) == spv::Capability::DemoteToHelperInvocation;
  });
}

bool canDemote(const TargetOptions& target, const ShaderInterface& shaderInterface, const Module& module) {
  if (target.effectiveSpirvMinor() >= 6 || isExtensionListed(target, "SPV_EXT_demote_to_helper_invocation"))
    return true;
  for (const EntryPoint& entry : shaderInterface.entryPoints) {
    if (declaresDemotion(*module.unit.functions[entry.source].annotations)) return true;
  }
  for (const Function& function : module.functions) {
    for (const Inst& inst : function.insts) {
      const Op op = getSpirvOp(module, function, inst);
      if (op == Op::IsHelperInvocationEXT ||
          (inst.op == Op::InlineSpirv && op == Op::DemoteToHelperInvocation))
        return true;
    }
  }
  return false;
}

// Whether `pointer` may refer to memory that outlives the invocation. A pixel shader accesses that only
// through a buffer's contents, or a variable whose storage class is set by inline SPIR-V.
bool isExternalMemory(const Module& module, const Function& function, Value pointer) {
  while (pointer.isInst() && function[pointer].op == Op::Access)
    pointer = function.getOperands(function[pointer])[0];
  if (pointer.isInst()) return function[pointer].op != Op::Variable && function[pointer].op != Op::Parameter;
  return module.unit.variables[pointer.getVariable()].annotations->find(AttributeKind::ExtStorageClass) !=
         nullptr;
}

bool isAtomicWrite(Op op) {
  const auto opcode = static_cast<spv::Op>(op);
  return (opcode >= spv::Op::OpAtomicStore && opcode <= spv::Op::OpAtomicXor) ||
         opcode == spv::Op::OpAtomicFAddEXT || opcode == spv::Op::OpAtomicFMinEXT ||
         opcode == spv::Op::OpAtomicFMaxEXT;
}

// Whether a helper lane skips the instruction: it has a side effect, or is a wave operation.
bool isSkippedByHelperLanes(const Module& module, const Function& function, const Inst& inst) {
  if (inst.op == Op::Store) return isExternalMemory(module, function, function.getOperands(inst)[0]);
  const Op op = getSpirvOp(module, function, inst);
  if (requiresFullQuad(op)) return false;
  // Inline SPIR-V that returns a value is mostly arithmetic, which a later derivative may depend on.
  if (inst.op == Op::InlineSpirv && inst.type != TypeId::Void) {
    return module.unit.types[inst.type].isNumeric() &&
           (isAtomicWrite(op) || getEffect(op) == Effect::Convergent);
  }
  switch (op) {
    case Op::Call:
    case Op::BeginInvocationInterlockEXT:
    case Op::ReadClockKHR:
    case Op::ControlBarrier:
    case Op::MemoryBarrier:
    case Op::RayQueryInitializeKHR:
    case Op::RayQueryTerminateKHR:
    case Op::RayQueryGenerateIntersectionKHR:
    case Op::RayQueryConfirmIntersectionKHR:
    case Op::RayQueryProceedKHR:
    case Op::GroupNonUniformBallotBitCount:
    case Op::GroupNonUniformShuffle: return false;
    default: break;
  }
  return inst.effect == Effect::Writes || inst.effect == Effect::Convergent;
}

bool isWaveReduction(const Function& function, const Inst& inst) {
  return inst.op == Op::GroupNonUniformAllEqual ||
         (inst.op >= Op::GroupNonUniformIAdd && inst.op <= Op::GroupNonUniformLogicalXor &&
          function.getOperands(inst)[1] == Value::fromLiteral(spv::GroupOperation::Reduce));
}

// The instructions of one function during which a lane may be discarded but not yet killed.
struct DeferredRange {
  uint32_t begin = 0;
  uint32_t end = 0;  // The Kill goes before this position. Zero if the range is empty.
};

// Decides, for the whole module, which discards are deferred. A root is an entry point or an export, and
// kills its discarded lanes before it returns. Other functions exist only where calls are not inlined, and
// are summarized together.
class DiscardAnalysis {
 public:
  DiscardAnalysis(const ShaderInterface& shaderInterface, const Module& module)
      : module_(module), rootCount_(getRootCount(shaderInterface)) {
    if (module.functions.size() == rootCount_) return;
    for (size_t index = 0; index < module.functions.size(); ++index) {
      const Function& function = module.functions[index];
      const bool hasDerivative = std::ranges::any_of(function.insts, [&](const Inst& inst) {
        return requiresFullQuad(getSpirvOp(module, function, inst));
      });
      moduleHasDerivative_ |= hasDerivative;
      if (isRoot(index)) continue;
      calleesHaveDerivative_ |= hasDerivative;
      calleesHaveDiscard_ |= containsOp(function, Op::DemoteToHelperInvocation);
    }
  }

  bool isRoot(size_t functionIndex) const { return functionIndex < rootCount_; }
  std::span<const Function> getRoots() const { return std::span(module_.functions).first(rootCount_); }

  // Replaces with Kill each discard after which no instruction requires the full quad. Returns the range that
  // the other discards affect.
  DeferredRange killOrDefer(size_t functionIndex, Function& function) const {
    const bool isCallee = !isRoot(functionIndex);
    const std::vector<bool> isFollowed = findFollowedPositions(function, isCallee && moduleHasDerivative_);
    DeferredRange range;
    uint32_t lastPosition = 0;  // Of a deferred discard, or an instruction that requires the full quad.
    uint32_t statementBegin = 0;
    SmallVector<uint32_t, 32> openers;
    for (uint32_t position = 1; position < function.insts.size(); ++position) {
      Inst& inst = function.insts[position];
      if (openers.empty() && inst.op != Op::Result) {
        if (range.begin != 0 && lastPosition >= statementBegin) range.end = position;
        statementBegin = position;
      }
      if (opensConstruct(inst.op)) openers.push_back(position);
      if (inst.op == Op::End) openers.pop_back();
      if (inst.op == Op::DemoteToHelperInvocation && !isFollowed[position]) {
        inst.op = Op::Kill;
        inst.effect = Effect::Terminates;
      }
      const bool defers = inst.op == Op::DemoteToHelperInvocation ||
                          (inst.op == Op::Call && calleesHaveDiscard_ && moduleHasDerivative_);
      if (defers && range.begin == 0) {
        const auto isLoop = [&](uint32_t opener) { return function.insts[opener].op == Op::Loop; };
        const auto outermostLoop = std::ranges::find_if(openers, isLoop);
        range.begin = outermostLoop != openers.end() ? *outermostLoop : position;
      }
      if (defers || needsAllLanes(function, inst)) lastPosition = position;
    }
    const auto size = static_cast<uint32_t>(function.insts.size());
    if (isCallee) return moduleHasDerivative_ ? DeferredRange{1, size} : DeferredRange{};
    if (range.begin != 0 && lastPosition >= statementBegin) range.end = size;
    return range;
  }

 private:
  bool needsAllLanes(const Function& function, const Inst& inst) const {
    return inst.op == Op::Call ? calleesHaveDerivative_
                               : requiresFullQuad(getSpirvOp(module_, function, inst));
  }

  // For each position, whether an instruction that needs all lanes can execute after it.
  std::vector<bool> findFollowedPositions(const Function& function, bool isReturnFollowed) const {
    struct Construct {
      uint32_t opener = 0;
      bool isExitFollowed = false;
      bool isRepeatFollowed = false;  // Of a loop: it contains such an instruction, or its exit is followed.
      bool isAnyRegionFollowed = false;
    };
    // A forward scan finds each End's opener and the loops' contents; a backward scan does the rest.
    std::vector<Construct> constructs(function.insts.size());
    SmallVector<uint32_t, 32> openers;
    uint32_t lastNeeded = 0;
    for (uint32_t position = 1; position < function.insts.size(); ++position) {
      const Inst& inst = function.insts[position];
      if (needsAllLanes(function, inst)) lastNeeded = position;
      if (opensConstruct(inst.op)) openers.push_back(position);
      if (inst.op == Op::End || dividesConstruct(inst.op)) constructs[position].opener = openers.back();
      if (inst.op != Op::End) continue;
      constructs[openers.back()].isRepeatFollowed = lastNeeded > openers.back();
      openers.pop_back();
    }
    std::vector<bool> result(function.insts.size());
    bool isFollowed = false;
    for (size_t position = function.insts.size(); position-- > 1;) {
      const Inst& inst = function.insts[position];
      result[position] = isFollowed;
      Construct& enclosing = constructs[constructs[position].opener];
      switch (inst.op) {
        case Op::End:
          enclosing.isExitFollowed = isFollowed;
          enclosing.isRepeatFollowed |= isFollowed;
          if (function.insts[constructs[position].opener].op == Op::Loop)
            isFollowed = enclosing.isRepeatFollowed;
          break;
        case Op::Else:
        case Op::Case: enclosing.isAnyRegionFollowed |= isFollowed; break;
        case Op::If:
        case Op::SwitchRegion: isFollowed |= constructs[position].isAnyRegionFollowed; break;
        case Op::Exit:
          isFollowed = constructs[function.getOperands(inst)[0].getIndex()].isExitFollowed;
          break;
        case Op::Continue:
          isFollowed = constructs[function.getOperands(inst)[0].getIndex()].isRepeatFollowed;
          break;
        case Op::Return:
        case Op::ReturnValue: isFollowed = isReturnFollowed; break;
        default: isFollowed |= needsAllLanes(function, inst);
      }
    }
    return result;
  }

  const Module& module_;
  const size_t rootCount_;
  bool moduleHasDerivative_ = false;
  bool calleesHaveDerivative_ = false;
  bool calleesHaveDiscard_ = false;
};

// Rewrites one function to set, test and finally act on the flag of a deferred discard.
class DiscardDeferrer {
 public:
  DiscardDeferrer(Module& module, const DiscardAnalysis& analysis, size_t functionIndex, DeferredRange range,
                  Value flag)
      : module_(module),
        constants_(module.constants),
        analysis_(analysis),
        input_(module.functions[functionIndex]),
        rewriter_(input_),
        isRoot_(analysis.isRoot(functionIndex)),
        range_(range),
        flag_(flag),
        isInInterlock_(!isRoot_ && std::ranges::all_of(analysis.getRoots(), [](const Function& root) {
          return containsOp(root, Op::BeginInvocationInterlockEXT);
        })) {}

  Function run() {
    return rewriter_.run([&](uint32_t position) {
      const Op op = input_.insts[position].op;
      if (isRoot_ && op != Op::Parameter && !std::exchange(isFlagInitialized_, true))
        rewriter_.addVoid(Op::Store, {flag_, constants_.getBool(false)});
      if (iterationCount_ && op != Op::Result) limitIterations(std::exchange(iterationCount_, {}));
      if (position == range_.end) addConditionalKill(loadFlag());
      if (op == Op::BeginInvocationInterlockEXT || op == Op::EndInvocationInterlockEXT)
        isInInterlock_ = op == Op::BeginInvocationInterlockEXT;
      return position >= range_.begin && position < range_.end ? rewriteInstruction(position)
                                                               : rewriter_.copyInstruction(position);
    });
  }

 private:
  Value rewriteInstruction(uint32_t position) {
    const Inst& inst = input_.insts[position];
    switch (inst.op) {
      case Op::DemoteToHelperInvocation:
        return rewriter_.addVoid(Op::Store, {flag_, constants_.getBool(true)});
      case Op::GroupNonUniformBroadcastFirst:
        return broadcastFirstLiveLane(rewriter_.mapOperands(position)[1]);
      case Op::GroupNonUniformBallot:
      case Op::GroupNonUniformAny:
      case Op::GroupNonUniformAll: return voteAmongLiveLanes(position);
      case Op::Loop:
        if (isCountedLoop(input_, position)) break;
        iterationCount_ = rewriter_.add(Op::Variable, kUIntType, {});
        rewriter_.addVoid(Op::Store, {iterationCount_, constants_.getUInt(0)});
        break;
      case Op::Call:
        // An export clears the flag.
        if (analysis_.isRoot(input_.getOperands(inst)[0].getIndex())) addConditionalKill(loadFlag());
        break;
      case Op::Return:
      case Op::ReturnValue:
        if (isRoot_) addConditionalKill(loadFlag());
        break;
      default:
        if (!isSkippedByHelperLanes(module_, input_, inst)) break;
        const Value result = copyUnlessDiscarded(position);
        return isWaveReduction(input_, inst) ? broadcastFirstLiveLane(result) : result;
    }
    return rewriter_.copyInstruction(position);
  }

  Value loadFlag() { return rewriter_.add(Op::Load, kBoolType, {flag_}); }
  void beginIf(Value condition) {
    rewriter_.addVoid(Op::If, {condition, Value::fromLiteral(ControlHint::None)});
  }

  void addConditionalKill(Value condition) {
    beginIf(condition);
    if (isInInterlock_) rewriter_.addVoid(Op::EndInvocationInterlockEXT);
    rewriter_.addVoid(Op::Kill);
    rewriter_.addVoid(Op::End);
  }

  void limitIterations(Value counter) {
    beginIf(loadFlag());
    const Value count = rewriter_.add(Op::Load, kUIntType, {counter});
    addConditionalKill(
        rewriter_.add(Op::IEqual, kBoolType, {count, constants_.getUInt(kMaxDiscardedIterations)}));
    rewriter_.addVoid(Op::Store,
                      {counter, rewriter_.add(Op::IAdd, kUIntType, {count, constants_.getUInt(1)})});
    rewriter_.addVoid(Op::End);
  }

  // Direct3D leaves a helper lane's result undefined. Here a wave operation returns the lane's own operand,
  // which is safe as an index, and any other instruction returns zero.
  Value copyUnlessDiscarded(uint32_t position) {
    const Inst& inst = input_.insts[position];
    Value result;
    if (inst.type != TypeId::Void) {
      const Value operand = rewriter_.mapOperands(position).back();
      const bool keepsOperand =
          inst.effect == Effect::Convergent && module_.getType(rewriter_.getOutput(), operand) == inst.type;
      result = rewriter_.add(Op::Variable, inst.type, {});
      rewriter_.addVoid(Op::Store, {result, keepsOperand ? operand : constants_.getZero(inst.type)});
    }
    beginIf(rewriter_.add(Op::LogicalNot, kBoolType, {loadFlag()}));
    const Value value = rewriter_.copyInstruction(position);
    if (result) rewriter_.addVoid(Op::Store, {result, value});
    rewriter_.addVoid(Op::End);
    return result ? rewriter_.add(Op::Load, inst.type, {result}) : value;
  }

  Value voteAmongLiveLanes(uint32_t position) {
    const Inst& inst = input_.insts[position];
    Values operands = rewriter_.mapOperands(position);
    const Value identity = constants_.getBool(inst.op == Op::GroupNonUniformAll);
    operands[1] = rewriter_.add(Op::Select, kBoolType, {loadFlag(), identity, operands[1]});
    return rewriter_.add(inst.op, inst.type, operands);
  }

  // A uniform result must remain uniform, because it may index descriptors or guard a derivative, so
  // discarded lanes receive it too. A discarded lane supplies it only if no other lane is active.
  Value broadcastFirstLiveLane(Value value) {
    constexpr TypeId kMaskType = getVectorType(Scalar::UInt, 4);
    const Value scope = constants_.getUInt(static_cast<uint32_t>(spv::Scope::Subgroup));
    const Value isLive = rewriter_.add(Op::LogicalNot, kBoolType, {loadFlag()});
    const Value liveMask = rewriter_.add(Op::GroupNonUniformBallot, kMaskType, {scope, isLive});
    const Value activeMask =
        rewriter_.add(Op::GroupNonUniformBallot, kMaskType, {scope, constants_.getBool(true)});
    const Value hasBits = rewriter_.add(Op::INotEqual, getVectorType(Scalar::Bool, 4),
                                        {liveMask, constants_.getZero(kMaskType)});
    const Value mask = rewriter_.add(Op::Select, kMaskType,
                                     {rewriter_.add(Op::Any, kBoolType, {hasBits}), liveMask, activeMask});
    const Value lane = rewriter_.add(Op::GroupNonUniformBallotFindLSB, kUIntType, {scope, mask});
    return rewriter_.add(Op::GroupNonUniformShuffle, module_.getType(rewriter_.getOutput(), value),
                         {scope, value, lane});
  }

  Module& module_;
  ConstantPool& constants_;
  const DiscardAnalysis& analysis_;
  const Function& input_;
  FunctionRewriter rewriter_;
  const bool isRoot_;
  const DeferredRange range_;
  const Value flag_;
  bool isInInterlock_;
  bool isFlagInitialized_ = false;
  Value iterationCount_;  // The counter of a loop whose body has yet to begin.
};

// Whether the Kill at `position` ends the first region of an If that has an empty Else and no Results.
bool endsSimpleIf(const Function& function, uint32_t position) {
  constexpr Op kFollowing[] = {Op::Exit, Op::Else, Op::Exit, Op::End};
  const std::span<const Inst> rest = std::span(function.insts).subspan(position + 1);
  if (rest.size() <= std::size(kFollowing) || rest[std::size(kFollowing)].op == Op::Result ||
      !std::ranges::equal(rest.first(std::size(kFollowing)), kFollowing, {}, &Inst::op))
    return false;
  const Value target = function.getOperands(rest[0])[0];
  return function[target].op == Op::If && function.getOperands(rest[2])[0] == target;
}

// Removes the code after each Kill if that is only a jump, as it is for `clip`, which saves a round of
// partial evaluation. Returns false, and changes nothing, if any Kill is followed by other code.
bool removeJumpsAfterKills(Function& function) {
  if (!containsOp(function, Op::Kill)) return true;
  for (uint32_t position = 1; position < function.insts.size(); ++position) {
    if (function.insts[position].op == Op::Kill && !endsSimpleIf(function, position)) return false;
  }
  FunctionRewriter rewriter(function);
  const auto followsKill = [&](uint32_t position, uint32_t distance) {
    return position > distance && function.insts[position - distance].op == Op::Kill;
  };
  function = rewriter.run([&](uint32_t position) {
    if (followsKill(position, 1)) return Value();
    if (!followsKill(position, 3)) return rewriter.copyInstruction(position);
    // The Else's jump becomes the first edge.
    return rewriter.addVoid(Op::Exit, {rewriter.mapOperands(position)[0], Value::fromLiteral(0)});
  });
  return true;
}

}  // namespace

bool replaceDemotions(Context& context, const ShaderInterface& shaderInterface, Module& module) {
  // In any other stage a discard is an error, which the emitter reports.
  if (shaderInterface.exports.empty() &&
      !std::ranges::contains(shaderInterface.entryPoints, Stage::Pixel, &EntryPoint::stage))
    return false;
  const auto hasDemotion = [](const Function& function) {
    return containsOp(function, Op::DemoteToHelperInvocation);
  };
  if (std::ranges::none_of(module.functions, hasDemotion) ||
      canDemote(context.options.target, shaderInterface, module))
    return false;

  const DiscardAnalysis analysis(shaderInterface, module);
  std::vector<DeferredRange> ranges;
  ranges.reserve(module.functions.size());
  for (size_t index = 0; index < module.functions.size(); ++index)
    ranges.push_back(analysis.killOrDefer(index, module.functions[index]));
  if (std::ranges::none_of(module.functions, hasDemotion))
    return !std::ranges::all_of(module.functions, removeJumpsAfterKills);

  const Value flag = Value::fromGlobal(module.unit.addVariable({.name = context.names.intern("isDiscarded"),
                                                                .type = kBoolType,
                                                                .storage = Storage::Static,
                                                                .origin = Origin::Generated}));
  for (size_t index = 0; index < module.functions.size(); ++index)
    module.functions[index] = DiscardDeferrer(module, analysis, index, ranges[index], flag).run();
  return true;
}

}  // namespace hlspv::ir
