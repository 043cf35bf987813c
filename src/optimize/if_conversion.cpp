// If-conversion: replaces a small construct that is safe to execute speculatively with Select instructions.

#include <algorithm>

#include "ast/constant_fold.h"
#include "optimize/debug_recorder.h"
#include "optimize/ssa_merger.h"

namespace hlspv::ir {
namespace {

// The speculation cost that is acceptable to remove a branch, by default and with [flatten].
constexpr uint32_t kMaxSpeculationCost = 8;
constexpr uint32_t kMaxFlattenCost = 64;
constexpr uint32_t kExpensiveCost = 4;
constexpr uint32_t kProhibitiveCost = kMaxFlattenCost + 1;
// Zero-cost instructions are limited too, so that nested constructs take linear time.
constexpr uint32_t kMaxSpeculatedInstructions = 128;
constexpr uint64_t kMaxSelectedScalars = 64;

bool hasConstantAddress(const MutableFunction& function, Value pointer) {
  if (!pointer.isInst()) return true;
  for (const Value operand : function.getOperands(pointer)) {
    const bool isBase = function.hasOp(operand, Op::Contents) || function.hasOp(operand, Op::Resource);
    if (operand.isInst() && !(isBase && hasConstantAddress(function, operand))) return false;
  }
  // An element of an array of descriptors need not be bound.
  return !function.hasOp(pointer, Op::Resource) || function.getOperands(pointer).size() == 1;
}

// Division by 0, and of the minimum integer by -1, is undefined behavior, not merely an undefined value.
bool isSafeDivisor(const ConstantPool& constants, const TypeTable& types, Value divisor) {
  if (!divisor.isConstant()) return false;
  const Constant& constant = constants[divisor];
  if (constant.kind == ConstantKind::Composite) {
    return std::ranges::all_of(constant.elements,
                               [&](Value element) { return isSafeDivisor(constants, types, element); });
  }
  return constant.kind == ConstantKind::Scalar && constant.bits != 0 &&
         constant.bits != wrapInteger(types[constant.type].scalar, ~uint64_t{0});
}

// Returns the cost of executing `value` speculatively, or kProhibitiveCost if that is unsafe.
uint32_t computeSpeculationCost(Builder& builder, const MutableFunction& function, Value value) {
  const Inst inst = function[value];
  switch (inst.op) {
    case Op::Nop:
    case Op::CopyObject:
    case Op::CompositeConstruct:
    case Op::CompositeExtract:
    case Op::CompositeInsert:
    case Op::VectorShuffle:
    case Op::Bitcast:
    case Op::Contents:
    case Op::Access: return 0;
    // The emitter loads the descriptor here, and the branch may be the bounds check of the index.
    case Op::Resource:
      return std::ranges::any_of(function.getOperands(value), &Value::isInst) ? kProhibitiveCost : 0;
    case Op::Load:
      return builder.canSpeculateLoad(value) && hasConstantAddress(function, function.getOperand(value, 0))
                 ? 1
                 : kProhibitiveCost;
    case Op::UDiv:
    case Op::SDiv:
    case Op::UMod:
    case Op::SRem:
      return isSafeDivisor(builder.getConstants(), builder.getTypes(), function.getOperand(value, 1))
                 ? kExpensiveCost
                 : kProhibitiveCost;
    case Op::FRem:
    case Op::VectorTimesMatrix:
    case Op::MatrixTimesVector:
    case Op::MatrixTimesMatrix: return kExpensiveCost;
    case Op::GlslExtInst: return 2;
    case Op::VectorExtractDynamic:
    case Op::VectorInsertDynamic:
    case Op::Descriptor:
    case Op::SampledImage:
    case Op::ArrayLength: return kProhibitiveCost;
    default: break;
  }
  if (inst.effect != Effect::Pure) return kProhibitiveCost;
  const std::span<const Value> operands = function.getOperands(value);
  const bool readsImage = !operands.empty() && (function.hasOp(operands[0], Op::Descriptor) ||
                                                function.hasOp(operands[0], Op::SampledImage));
  return readsImage ? kProhibitiveCost : 1;
}

ControlHint getControlHint(const MutableFunction& function, Value branch) {
  return static_cast<ControlHint>(function.getOperand(branch, 1).getIndex());
}

}  // namespace

bool SsaMerger::canIfConvert(const Join& join, const Edges& edges) const {
  if (!builder_.isOptimizing() || edges.empty() || (join.op != Op::If && join.op != Op::Block)) return false;
  const bool isRequested =
      join.op == Op::If && getControlHint(function_, join.opener) == ControlHint::Flatten;
  Values constructs;
  uint32_t cost = 0;
  uint32_t count = 0;
  for (Value value = join.opener; value; value = function_.getNext(value)) {
    const Op op = function_[value].op;
    if (op == Op::If && getControlHint(function_, value) == ControlHint::DontFlatten) return false;
    if (op == Op::If || value == join.opener) {
      constructs.push_back(value);
    } else if (op == Op::End) {
      constructs.pop_back();
    } else if (op == Op::Exit) {
      const Value target = function_.getOperand(value, 0);
      if (target != join.opener && target != constructs.back()) return false;
    } else if (op != Op::Else) {
      cost += computeSpeculationCost(builder_, function_, value);
    }
    if (cost > (isRequested ? kMaxFlattenCost : kMaxSpeculationCost) || ++count > kMaxSpeculatedInstructions)
      return false;
  }
  for (const Edge& edge : edges) {
    for (uint32_t i = edge.firstChange; i < edge.endChange; ++i) {
      const TypeId type = promoter_.getSlotType(changes_[i].slot);
      const TypeTable& types = builder_.getTypes();
      if (types[type].kind == TypeKind::Matrix || types.getScalarCount(type) > kMaxSelectedScalars)
        return false;
    }
  }
  return true;
}

void SsaMerger::convertToSelects(const Join& join, Merge& merge) {
  struct Branch {
    Value condition;
    bool isTrueRegion;
    bool isImplied = false;  // Every path through the other region has exited by an earlier edge.
    bool fallsThrough = false;
  };
  SmallVector<Value, 32> controlInstructions;
  for (Value value = join.opener; value; value = function_.getNext(value)) {
    if (function_[value].effect == Effect::Control) controlInstructions.push_back(value);
    function_.setRegion(value, builder_.getRegion());
    // The assignment of the selected value replaces those in the regions, which would seem unconditional.
    if (DebugRecorder* recorder = builder_.getDebugRecorder()) recorder->dropAssignments(value);
  }
  for (const Value value : controlInstructions) function_.unlink(value);

  SmallVector<Branch, 8> path;
  for (const Value value : controlInstructions) {
    const Inst inst = function_[value];
    if (inst.op == Op::If)
      path.push_back({function_.getOperand(value, 0), !inst.flags.has(InstFlag::Inverted)});
    if (inst.op == Op::Else)
      path.back() = {path.back().condition, !path.back().isTrueRegion, !path.back().fallsThrough};
    if (inst.op == Op::End) path.pop_back();
    if (inst.op != Op::Exit) continue;
    if (function_.getOperand(value, 0) != join.opener) {
      path.back().fallsThrough = true;
      continue;
    }
    merge.order.push_back(function_.getOperand(value, 1).getIndex());
    if (merge.order.size() == join.edgeCount) break;
    Value taken = builder_.getConstants().getBool(true);
    for (const Branch branch : path) {
      if (branch.isImplied) continue;
      const Value step = branch.isTrueRegion ? branch.condition
                                             : builder_.add(Op::LogicalNot, kBoolType, {branch.condition});
      taken = builder_.add(Op::LogicalAnd, kBoolType, {taken, step});
    }
    merge.conditions.push_back(taken);
  }
}

}  // namespace hlspv::ir
