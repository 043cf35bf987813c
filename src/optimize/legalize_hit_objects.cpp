#include "optimize/legalize_hit_objects.h"

#include <algorithm>
#include <map>
#include <set>

#include "ir/control_flow.h"
#include "optimize/diagnostic_kinds.h"
#include "optimize/live_ranges.h"
#include "optimize/rewriter.h"

namespace hlspv::ir {
namespace {

// A *source* is the position of the instruction that records a hit object, or this for the empty hit object.
constexpr uint32_t kEmptySource = 0;

class HitObjectLegalizer {
 public:
  HitObjectLegalizer(Context& context, Module& module, const Function& input)
      : context_(context),
        module_(module),
        input_(input),
        objectType_(module.unit.types.getObjectType({.kind = ObjectKind::HitObject})),
        rewriter_(input) {}

  // Returns false after reporting an error.
  bool analyze() {
    for (uint32_t position = 1; position < input_.insts.size(); ++position) {
      const Inst& inst = input_.insts[position];
      if (isHitObjectOp(inst.op)) continue;
      if (inst.type == objectType_ && (inst.op == Op::Result || inst.op == Op::Select)) {
        choices_[position];
      } else if (inst.type == objectType_ ||
                 std::ranges::any_of(input_.getOperands(inst),
                                     [&](Value operand) { return isHitObject(operand); })) {
        context_.diagnostics.report(kObjectNotKnown, input_.locations[position],
                                    module_.unit.types.formatType(objectType_));
        return false;
      }
    }
    while (propagateSources()) continue;
    return checkLiveRanges();
  }

  Function rewrite() {
    return rewriter_.run([&](uint32_t position) { return rewriteInstruction(position); },
                         [&](uint32_t position) { return mapOperands(position); });
  }

 private:
  bool isHitObject(Value value) const { return module_.getType(input_, value) == objectType_; }

  std::set<uint32_t> getSources(Value object) const {
    if (!object.isInst()) return {kEmptySource};
    const auto choice = choices_.find(object.getIndex());
    return choice != choices_.end() ? choice->second : std::set{object.getIndex()};
  }

  // Returns whether any choice gained a source.
  bool propagateSources() {
    bool hasChanged = false;
    for (auto& [position, sources] : choices_) {
      const size_t initialCount = sources.size();
      for (const Value operand : input_.getOperands(input_.insts[position])) {
        if (isHitObject(operand)) sources.merge(getSources(operand));
      }
      hasChanged |= sources.size() != initialCount;
    }
    return hasChanged;
  }

  // A choice that precedes one of its sources receives it through a back edge. It must be dead when that
  // source executes again.
  bool checkLiveRanges() const {
    const LiveRanges liveRanges(input_);
    for (const auto& [choice, sources] : choices_) {
      for (const uint32_t source : sources) {
        if (source < choice || !liveRanges.isLiveAfter(Value::fromInst(choice), source)) continue;
        context_.diagnostics.report(kHitObjectOverwritten, input_.locations[source]);
        return false;
      }
    }
    return true;
  }

  Value getVariable(uint32_t source) {
    VariableId& variable = variables_[source];
    if (variable == VariableId::None) {
      variable = module_.unit.variables.add({.name = context_.names.intern("hitObject"),
                                             .type = objectType_,
                                             .storage = Storage::Interface,
                                             .origin = Origin::Generated});
    }
    return Value::fromGlobal(variable);
  }

  // Replaces each hit object with its source.
  Values mapOperands(uint32_t position) {
    Values operands = rewriter_.mapOperands(position);
    const std::span<const Value> inputOperands = input_.getOperands(input_.insts[position]);
    for (size_t index = 0; index < operands.size(); ++index) {
      if (inputOperands[index].isConstant() && isHitObject(inputOperands[index]))
        operands[index] = module_.constants.getUInt(kEmptySource);
    }
    return operands;
  }

  void emitRecord(uint32_t position) {
    const Op op = input_.insts[position].op;
    Values operands{getVariable(position)};
    operands.append(mapOperands(position));
    // A query with no committed intersection yields the empty hit object.
    const bool isConditional = op == Op::HitObjectRecordFromQueryEXT;
    if (isConditional) {
      constexpr auto kCommitted = spv::RayQueryIntersection::RayQueryCommittedIntersectionKHR;
      rewriter_.addVoid(Op::HitObjectRecordEmptyEXT, {operands[0]});
      const Value status = rewriter_.add(Op::RayQueryGetIntersectionTypeKHR, kUIntType,
                                         {operands[1], module_.constants.getUInt(toIndex(kCommitted))});
      const Value hasHit = rewriter_.add(Op::INotEqual, kBoolType, {status, module_.constants.getUInt(0)});
      rewriter_.addVoid(Op::If, {hasHit, Value::fromLiteral(ControlHint::None)});
    }
    rewriter_.add(op, TypeId::Void, operands);
    if (isConditional) rewriter_.addVoid(Op::End);
  }

  Value emitUse(uint32_t position, uint32_t source) {
    const Inst& inst = input_.insts[position];
    if (source == kEmptySource && inst.type == kBoolType)
      return module_.constants.getBool(inst.op == Op::HitObjectIsEmptyEXT);
    Values operands = mapOperands(position);
    operands[0] = getVariable(source);
    if (source == kEmptySource) rewriter_.addVoid(Op::HitObjectRecordEmptyEXT, {operands[0]});
    return rewriter_.add(inst.op, inst.type, operands, inst.flags);
  }

  Value emitSwitch(uint32_t position, const std::set<uint32_t>& sources) {
    const TypeId type = input_.insts[position].type;
    const Value result = type == TypeId::Void ? Value() : rewriter_.add(Op::Variable, type, {});
    const Value switchRegion = rewriter_.addVoid(
        Op::SwitchRegion, {mapOperands(position)[0], Value::fromLiteral(ControlHint::None)});
    for (const uint32_t source : sources) {
      const bool isDefault = source == *sources.rbegin();
      Values label{Value::fromLiteral(isDefault)};
      if (!isDefault) label.push_back(module_.constants.getUInt(source));
      rewriter_.add(Op::Case, TypeId::Void, label);
      const Value value = emitUse(position, source);
      if (result) rewriter_.addVoid(Op::Store, {result, value});
      rewriter_.addVoid(Op::Exit, {switchRegion});
    }
    rewriter_.addVoid(Op::End);
    return result ? rewriter_.add(Op::Load, type, {result}) : Value();
  }

  Value rewriteInstruction(uint32_t position) {
    const Inst& inst = input_.insts[position];
    if (choices_.contains(position)) return rewriter_.add(inst.op, kUIntType, mapOperands(position));
    if (!isHitObjectOp(inst.op)) return rewriter_.copyInstruction(position);
    if (inst.type == objectType_) {
      emitRecord(position);
      return module_.constants.getUInt(position);
    }
    const std::set<uint32_t> sources = getSources(input_.getOperands(inst)[0]);
    return sources.size() == 1 ? emitUse(position, *sources.begin()) : emitSwitch(position, sources);
  }

  Context& context_;
  Module& module_;
  const Function& input_;
  const TypeId objectType_;
  FunctionRewriter rewriter_;
  std::map<uint32_t, std::set<uint32_t>> choices_;  // The sources of each Result and Select, by position.
  std::map<uint32_t, VariableId> variables_;        // By source.
};

}  // namespace

void legalizeHitObjects(Context& context, Module& module) {
  for (Function& function : module.functions) {
    HitObjectLegalizer legalizer(context, module, function);
    if (!legalizer.analyze()) return;
    function = legalizer.rewrite();
  }
}

}  // namespace hlspv::ir
