#include "optimize/legalize_resources.h"

#include <algorithm>

#include "ir/control_flow.h"
#include "optimize/diagnostic_kinds.h"
#include "optimize/gradients.h"
#include "optimize/rewriter.h"
#include "optimize/uniformity.h"

namespace hlspv::ir {
namespace {

// Whether `op` only derives a value from a handle, and so must be duplicated for each binding.
bool derivesFromHandle(Op op) {
  return op == Op::Descriptor || op == Op::SampledImage || op == Op::Contents || op == Op::Counter ||
         op == Op::Access || op == Op::ImageTexelPointer;
}

class ResourceLegalizer {
 public:
  ResourceLegalizer(DiagnosticsEngine& diagnostics, Module& module, uint32_t functionIndex,
                    const DivergenceAnalysis& divergence, bool hasDerivatives)
      : diagnostics_(diagnostics),
        module_(module),
        types_(module.unit.types),
        functionIndex_(functionIndex),
        divergence_(divergence),
        hasDerivatives_(hasDerivatives),
        input_(module.functions[functionIndex]),
        rewriter_(input_),
        infos_(input_.insts.size()) {}

  Function run() {
    buildEquivalenceClasses();
    return rewriter_.run([&](uint32_t position) { return rewriteInstruction(Value::fromInst(position)); },
                         [&](uint32_t position) { return mapOperands(Value::fromInst(position)); });
  }

 private:
  // Choices that are inputs of one another form an equivalence class, which shares one list of alternatives.
  struct ValueInfo {
    uint32_t equivalenceClass = 0;  // The parent in a union-find forest.
    bool isUnknown = false;         // Of a class: one of its inputs is not a Resource.
    bool isUndefined = false;       // It derives from a handle that was never assigned.
    bool isInLoop = false;          // Of a Resource.
    Value sourceChoice;             // The first choice that it derives from, or itself if it is one.
    Value encoded;                  // Of a Resource.
    Value boundResource;            // Of a choice: its Resource, inside one Case.
  };
  struct Alternative {
    uint32_t equivalenceClass;
    uint32_t variable;
    // The class's Resource for `variable`, if there is only one and it is evaluated only once. Otherwise this
    // is null, and the indices depend on control flow.
    Value onlyResource;
  };

  ValueInfo& getInfo(Value value) { return infos_[value.getIndex()]; }
  std::span<const Value> getOperands(Value value) const { return input_.getOperands(input_[value]); }

  bool isChoice(Value value) const {
    if (!value.isInst() || (input_[value].op != Op::Result && input_[value].op != Op::Select)) return false;
    const ObjectType* object = types_.getObject(input_[value].type);
    return object != nullptr && object->isResource();
  }
  std::span<const Value> getInputs(Value choice) const {
    return getOperands(choice).subspan(input_[choice].op == Op::Select ? 1 : 0);
  }

  uint32_t findClass(Value choice) {
    uint32_t index = choice.getIndex();
    while (infos_[index].equivalenceClass != index)
      index = infos_[index].equivalenceClass = infos_[infos_[index].equivalenceClass].equivalenceClass;
    return index;
  }

  void buildEquivalenceClasses() {
    Values choices;
    SmallVector<bool, 32> isInLoop{false};  // For each open construct.
    for (uint32_t i = 1; i < input_.insts.size(); ++i) {
      const Op op = input_.insts[i].op;
      if (opensConstruct(op)) isInLoop.push_back(op == Op::Loop || isInLoop.back());
      if (op == Op::End) isInLoop.pop_back();
      infos_[i].isInLoop = isInLoop.back();
      infos_[i].equivalenceClass = i;
      if (isChoice(Value::fromInst(i))) choices.push_back(Value::fromInst(i));
    }
    for (const Value choice : choices) {
      for (const Value input : getInputs(choice)) {
        if (isChoice(input)) infos_[findClass(input)].equivalenceClass = findClass(choice);
      }
    }
    size_t length = 1;
    for (const Value choice : choices) {
      for (const Value input : getInputs(choice)) {
        if (input.isConstant() || isChoice(input)) continue;
        if (input_[input].op != Op::Resource) {
          infos_[findClass(choice)].isUnknown = true;
          continue;
        }
        alternatives_.push_back(
            {findClass(choice), getOperands(input)[0].getIndex(), getInfo(input).isInLoop ? Value() : input});
        length = std::max(length, getOperands(input).size());
      }
    }
    mergeAlternatives();
    encodingType_ = types_.getArrayType(kUIntType, static_cast<uint32_t>(length));
    for (const Value choice : choices) {
      if (!infos_[findClass(choice)].isUnknown && !getAlternatives(choice).empty())
        getInfo(choice).sourceChoice = choice;
    }
  }

  // Leaves one alternative for each variable of each class, sorted by class and then by variable.
  void mergeAlternatives() {
    const auto getKey = [](const Alternative& alternative) {
      return std::pair(alternative.equivalenceClass, alternative.variable);
    };
    std::ranges::sort(alternatives_, {}, getKey);
    std::vector<Alternative> merged;
    for (const Alternative& alternative : alternatives_) {
      if (merged.empty() || getKey(merged.back()) != getKey(alternative)) merged.push_back(alternative);
      if (merged.back().onlyResource != alternative.onlyResource) merged.back().onlyResource = {};
    }
    alternatives_ = std::move(merged);
  }

  std::span<const Alternative> getAlternatives(Value choice) {
    const uint32_t equivalenceClass = findClass(choice);
    return {std::ranges::lower_bound(alternatives_, equivalenceClass, {}, &Alternative::equivalenceClass),
            std::ranges::upper_bound(alternatives_, equivalenceClass, {}, &Alternative::equivalenceClass)};
  }

  Values mapOperands(Value value) {
    const bool encodes = getInfo(value).sourceChoice == value;
    Values operands;
    for (const Value operand : getOperands(value)) {
      if (encodes && operand.isConstant()) {
        operands.push_back(module_.constants.getUndefined(encodingType_));
      } else if (encodes && input_[operand].op == Op::Resource) {
        operands.push_back(getInfo(operand).encoded);
      } else {
        operands.push_back(rewriter_.mapValue(operand));
      }
    }
    return operands;
  }

  Value encodeResource(Value resource) {
    Values parts = mapOperands(resource);
    if (parts.size() > types_.getChildCount(encodingType_)) return {};
    parts[0] = module_.constants.getUInt(parts[0].getIndex());
    for (Value& index : std::span(parts).subspan(1)) {
      const bool sameWidth = getBitWidth(types_[module_.getType(rewriter_.getOutput(), index)].scalar) ==
                             getBitWidth(Scalar::UInt);
      index = rewriter_.add(sameWidth ? Op::Bitcast : Op::UConvert, kUIntType, {index});
    }
    parts.resize(types_.getChildCount(encodingType_), module_.constants.getUndefined(kUIntType));
    return rewriter_.add(Op::CompositeConstruct, encodingType_, parts);
  }

  // Whether the lanes of a wave may use different descriptors because of how `choice` was made.
  bool isDivergent(Value choice) {
    const std::span<const Alternative> alternatives = getAlternatives(choice);
    return (alternatives.size() > 1 || !alternatives[0].onlyResource) &&
           divergence_.isDivergent(functionIndex_, choice);
  }

  // Returns the Resource for one alternative. `isChosen` is null in code that executes only for that
  // alternative. Elsewhere the encoded indices may be those of another array, and are replaced with 0.
  Value decodeResource(Value choice, const Alternative& alternative, Value isChosen) {
    Values operands{Value::fromGlobal(static_cast<VariableId>(alternative.variable))};
    for (TypeId type = module_.getType(input_, operands[0]); types_[type].kind == TypeKind::Array;
         type = types_[type].element) {
      Value index =
          alternative.onlyResource ? getOperands(alternative.onlyResource)[operands.size()] : Value();
      if (!index.isConstant()) {
        index = rewriter_.add(Op::CompositeExtract, kUIntType,
                              {rewriter_.mapValue(choice), Value::fromLiteral(operands.size())});
        if (isChosen)
          index = rewriter_.add(Op::Select, kUIntType, {isChosen, index, module_.constants.getUInt(0)});
        if ((isChosen || !alternative.onlyResource) && isDivergent(choice))
          index = rewriter_.add(Op::NonUniform, kUIntType, {index});
      }
      operands.push_back(index);
    }
    return rewriter_.add(Op::Resource, input_[choice].type, operands);
  }

  // Returns a choice that the operands of `value` derive from and that no enclosing Case has bound, or null.
  Value findUnboundChoice(Value value) {
    for (const Value operand : getOperands(value)) {
      if (!operand.isInst() || !getInfo(operand).sourceChoice) continue;
      const bool isChoiceOperand = getInfo(operand).sourceChoice == operand;
      if (isChoiceOperand && !getInfo(operand).boundResource) return operand;
      if (const Value found = isChoiceOperand ? Value() : findUnboundChoice(operand)) return found;
    }
    return {};
  }

  Operation mapOperation(Value value) { return {input_[value].op, mapOperands(value)}; }

  // Emits `operation` as the replacement of `value`. Both have their handles at the same operand indices.
  Value emitWithBindings(Value value, Operation operation) {
    const std::span<const Value> inputOperands = getOperands(value);
    for (size_t i = 0; i < inputOperands.size(); ++i) {
      const Value operand = inputOperands[i];
      if (!operand.isInst() || !getInfo(operand).sourceChoice) continue;
      operation.operands[i] = getInfo(operand).sourceChoice == operand
                                  ? getInfo(operand).boundResource
                                  : emitWithBindings(operand, mapOperation(operand));
    }
    return rewriter_.add(operation.op, input_[value].type, operation.operands, input_[value].flags);
  }

  Value emitAlternative(Value use, const Operation& operation, Value choice, const Alternative& alternative,
                        Value isChosen = {}) {
    getInfo(choice).boundResource = decodeResource(choice, alternative, isChosen);
    const Value value = emitUse(use, operation);
    getInfo(choice).boundResource = {};
    return value;
  }

  Value emitUse(Value use, const Operation& operation) {
    const Value choice = findUnboundChoice(use);
    if (!choice) return emitWithBindings(use, operation);
    const std::span<const Alternative> alternatives = getAlternatives(choice);
    if (alternatives.size() == 1) return emitAlternative(use, operation, choice, alternatives[0]);
    const Value selector =
        rewriter_.add(Op::CompositeExtract, kUIntType, {rewriter_.mapValue(choice), Value::fromLiteral(0)});
    // A level-of-detail query has no form with explicit gradients, so the whole quad must run each
    // alternative.
    if (operation.op == Op::ImageQueryLod && isDivergent(choice))
      return emitSelects(use, operation, choice, selector);
    return emitSwitch(use, operation, choice, selector);
  }

  Value emitSelects(Value use, const Operation& operation, Value choice, Value selector) {
    Value result;
    for (const Alternative& alternative : getAlternatives(choice)) {
      const Value isChosen =
          rewriter_.add(Op::IEqual, kBoolType, {selector, module_.constants.getUInt(alternative.variable)});
      const Value value = emitAlternative(use, operation, choice, alternative, isChosen);
      result = result ? rewriter_.add(Op::Select, input_[use].type, {isChosen, value, result}) : value;
    }
    return result;
  }

  Value emitSwitch(Value use, const Operation& operation, Value choice, Value selector) {
    const std::span<const Alternative> alternatives = getAlternatives(choice);
    const TypeId type = input_[use].type;
    const Value resultVariable = type == TypeId::Void ? Value() : rewriter_.add(Op::Variable, type, {});
    const Value switchRegion =
        rewriter_.addVoid(Op::SwitchRegion, {selector, Value::fromLiteral(ControlHint::None)});
    for (const Alternative& alternative : alternatives) {
      const bool isLast = &alternative == &alternatives.back();
      Values label{Value::fromLiteral(isLast)};
      if (!isLast) label.push_back(module_.constants.getUInt(alternative.variable));
      rewriter_.add(Op::Case, TypeId::Void, label);
      const Value value = emitAlternative(use, operation, choice, alternative);
      if (resultVariable) rewriter_.addVoid(Op::Store, {resultVariable, value});
      rewriter_.addVoid(Op::Exit, {switchRegion});
    }
    rewriter_.addVoid(Op::End);
    return resultVariable ? rewriter_.add(Op::Load, type, {resultVariable}) : Value();
  }

  // Computes the derivatives of `sample` before a divergent choice of its texture or sampler.
  void hoistDerivatives(Value sample, Operation& operation) {
    const Value sampledImage = getOperands(sample)[0];
    const auto isDivergentChoice = [&](Value handle) {
      return handle.isInst() && getInfo(handle).sourceChoice && isDivergent(handle);
    };
    if (std::ranges::none_of(getOperands(sampledImage), isDivergentChoice)) return;
    convertToExplicitGradients(rewriter_, *types_.getObject(input_[sampledImage].type),
                               module_.getType(input_, getOperands(sample)[1]), operation);
  }

  bool usesUndefinedHandle(Value value) {
    return std::ranges::any_of(getOperands(value), [&](Value operand) {
      if (!operand.isConstant()) return operand.isInst() && getInfo(operand).isUndefined;
      return derivesFromHandle(input_[value].op) &&
             types_.containsObjects(module_.constants.getType(operand));
    });
  }

  Value rewriteInstruction(Value value) {
    const Inst& inst = input_[value];
    ValueInfo& info = getInfo(value);
    if (isChoice(value))
      return rewriter_.add(inst.op, info.sourceChoice ? encodingType_ : inst.type, mapOperands(value),
                           inst.flags);
    if (usesUndefinedHandle(value)) {
      info.isUndefined = derivesFromHandle(inst.op);
      if (!info.isUndefined) diagnostics_.report(kResourceNotAssigned, input_.locations[value.getIndex()]);
      return inst.type == TypeId::Void ? Value() : module_.constants.getUndefined(inst.type);
    }
    // emitWithBindings() emits such an instruction at each use.
    if (derivesFromHandle(inst.op)) info.sourceChoice = findUnboundChoice(value);
    if (info.sourceChoice) return {};
    Operation operation = mapOperation(value);
    if (hasDerivatives_ && isImplicitLodSample(inst.op)) hoistDerivatives(value, operation);
    const Value result = emitUse(value, operation);
    if (inst.op == Op::Resource) info.encoded = encodeResource(value);
    return result;
  }

  DiagnosticsEngine& diagnostics_;
  Module& module_;
  TypeTable& types_;
  const uint32_t functionIndex_;
  const DivergenceAnalysis& divergence_;
  const bool hasDerivatives_;
  const Function& input_;
  FunctionRewriter rewriter_;
  std::vector<ValueInfo> infos_;
  std::vector<Alternative> alternatives_;
  TypeId encodingType_ = TypeId::None;
};

}  // namespace

void legalizeResources(Context& context, const ShaderInterface& shaderInterface, Module& module) {
  const DependenceGraph graph(module, DependenceGraph::Direction::Forward);
  const DivergenceAnalysis divergence(module, shaderInterface, graph, DivergenceAnalysis::Scope::Wave);
  // The lenient dialect samples level 0 outside pixel shaders.
  const bool hasDerivatives =
      !context.options.language.lenient ||
      std::ranges::contains(shaderInterface.entryPoints, Stage::Pixel, &EntryPoint::stage);
  for (uint32_t index = 0; index < module.functions.size(); ++index) {
    module.functions[index] =
        ResourceLegalizer(context.diagnostics, module, index, divergence, hasDerivatives).run();
  }
}

}  // namespace hlspv::ir
