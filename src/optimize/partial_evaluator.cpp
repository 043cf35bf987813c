#include "optimize/partial_evaluator.h"

#include <algorithm>

#include "optimize/debug_recorder.h"
#include "optimize/diagnostic_kinds.h"
#include "optimize/legality.h"
#include "support/hash.h"

namespace hlspv::ir {
namespace {

// Full inlining can take exponential time. This limits compilation of such a shader to about a second.
constexpr uint64_t kMaxStepCount = 8'000'000;

// Folding may bring deep input within SPIR-V's limit, but the time grows with the square of the depth.
constexpr size_t kMaxOpenConstructs = 10'000;

constexpr size_t kMaxInlineBacktraceLength = 8;

bool isPointerParameter(const Inst& inst) {
  return inst.op == Op::Parameter && inst.flags.has(InstFlag::IsPointer);
}

// Whether a value of `type` can neither be stored in memory nor passed to a function that is not inlined.
bool isCompileTimeOnly(const TypeTable& types, TypeId type) {
  if (toIndex(type) < kFixedTypeCount) return false;
  const ObjectType* object = types.getObject(type);
  return (object != nullptr && object->isHeap()) || types.containsObjects(type);
}

}  // namespace

PartialEvaluator::PartialEvaluator(Context& context, const Module& module, Builder& builder,
                                   bool isFirstRound)
    : context_(context),
      module_(module),
      builder_(builder),
      moduleSummary_(summarizeModule(module)),
      isFirstRound_(isFirstRound),
      promoter_(builder, failedAssumptions_),
      merger_(builder, promoter_),
      functions_(module.functions.size()) {
  // Without optimization, statics stay in memory, unless an input or a constant may have to be traced through
  // one.
  const auto hidesValue = [](const FunctionSummary& summary) {
    return summary.requiresKnownOperands && summary.usesStatics;
  };
  sharesStatics_ =
      !builder.isOptimizing() && (isFirstRound || std::ranges::none_of(moduleSummary_.functions, hidesValue));
  for (uint32_t function = 0; function < module.functions.size(); ++function) {
    const Annotations& annotations = *module.unit.functions[module.functions[function].source].annotations;
    sharesStatics_ |= moduleSummary_.functions[function].usesStatics &&
                      (isNoInline(function) || annotations.has(Modifier::Export));
  }
}

uint32_t PartialEvaluator::keepFunction(uint32_t function) {
  if (functions_[function].keptNumber == 0) {
    keptFunctions_.push_back(function);
    functions_[function].keptNumber = static_cast<uint32_t>(keptFunctions_.size());
  }
  return functions_[function].keptNumber - 1;
}

bool PartialEvaluator::isNoInline(uint32_t function) const {
  const FunctionId source = module_.functions[function].source;
  return module_.unit.functions[source].annotations->find(AttributeKind::NoInline) != nullptr;
}

bool PartialEvaluator::canBeKept(uint32_t function) const {
  const Function& body = module_.functions[function];
  const FunctionSummary& summary = moduleSummary_.functions[function];
  const TypeTable& types = builder_.getTypes();
  for (size_t i = 1; i < body.insts.size() && body.insts[i].op == Op::Parameter; ++i) {
    if (isCompileTimeOnly(types, body.insts[i].type)) return false;
  }
  const bool requiresKnownOperands =
      builder_.isOptimizing() ? summary.requiresKnownOperands : summary.mayRequireKnownOperands;
  const bool usesLocalStatics = sharesStatics_ ? summary.usesObjectStatics : summary.usesStatics;
  return !usesLocalStatics && !requiresKnownOperands && !isCompileTimeOnly(types, body.returnType);
}

uint64_t PartialEvaluator::getAssumptionKey(uint32_t position) const {
  return mixHash(frame_.key, position);
}

Value PartialEvaluator::mapValue(Value operand) {
  if (operand.isInst()) return getValue(operand.getIndex());
  const Value pointer = operand.isGlobal() ? statics_.get(operand.getVariable()) : Value();
  return pointer ? pointer : operand;
}

Value PartialEvaluator::mapOperand(Value operand) {
  return operand.isLiteral() ? operand : promoter_.materializePointer(mapValue(operand));
}

bool PartialEvaluator::evaluateFunction(uint32_t function) {
  do {
    startFunction(function);
    if (!evaluateBody()) return false;
  } while (failedAssumptions_.consumeRestartRequest());
  return true;
}

void PartialEvaluator::startFunction(uint32_t function) {
  const Function& body = module_.functions[function];
  size_t expectedSize = body.insts.size();
  if (isFirstRound_ && builder_.isOptimizing()) {
    for (const Function& other : module_.functions) expectedSize += other.insts.size() / 2;
  }
  builder_.reset(expectedSize);
  promoter_.reset();
  merger_.reset();
  const FunctionSummary& summary = moduleSummary_.functions[function];
  frame_ = {.function = &body,
            .summary = &summary,
            .key = mixHash(1, function),
            .promotesVariables = builder_.isOptimizing() || summary.mayRequireKnownOperands,
            .emitsReturns = true};
  values_.assign(body.insts.size(), {});
  for (; frame_.position < body.insts.size() && getInstruction(frame_.position).op == Op::Parameter;
       ++frame_.position) {
    const Inst& parameter = getInstruction(frame_.position);
    builder_.setLocation(body.locations[frame_.position]);
    getValue(frame_.position) =
        builder_.append(Op::Parameter, parameter.type, getOperands(frame_.position), parameter.flags);
  }
  if (summary.usesStatics) declareStatics();
}

void PartialEvaluator::declareStatics() {
  for (const VariableId id : moduleSummary_.statics) {
    const hlspv::Variable& variable = module_.unit.variables[id];
    const TypeId type = builder_.getTypes().getValueType(variable.type);
    if (sharesStatics_ && !builder_.getTypes().containsObjects(type)) continue;
    builder_.setLocation(variable.location);
    const InstFlags flags = variable.annotations->has(Modifier::Precise) ? InstFlag::Precise : InstFlags();
    statics_[id] =
        promoter_.declareVariable(type, mixHash(~frame_.key, toIndex(id)), Value::fromLiteral(id), flags);
  }
}

bool PartialEvaluator::evaluateBody() {
  while (true) {
    if (!merger_.isReachable()) {
      frame_.position = constructs_.size() > frame_.firstConstruct
                            ? frame_.summary->getNextMarker(constructs_.back().marker)
                            : static_cast<uint32_t>(frame_.function->insts.size());
    }
    if (++stepCount_ > kMaxStepCount || builder_.exceedsSizeLimit()) {
      reportStepLimit();
      return false;
    }
    if (constructs_.size() > kMaxOpenConstructs) {
      context_.diagnostics.report(kControlFlowTooDeep, builder_.getLocation(), kMaxNestingDepth);
      return false;
    }
    if (frame_.position < frame_.function->insts.size()) {
      evaluateInstruction(frame_.position++);
    } else if (!callers_.empty()) {
      finishCall();
    } else {
      const TypeId type = frame_.function->returnType;
      if (merger_.isReachable())
        evaluateReturn(type == TypeId::Void ? Value() : builder_.getConstants().getUndefined(type));
      return true;
    }
  }
}

void PartialEvaluator::reportStepLimit() {
  context_.diagnostics.report(kTooMuchCode, builder_.getLocation(), kMaxStepCount);
  const Function* callee = frame_.function;
  for (size_t noteCount = 0; noteCount < kMaxInlineBacktraceLength && !callers_.empty();
       ++noteCount, callers_.pop_back()) {
    const Frame& caller = callers_.back();
    context_.diagnostics.report(kInlinedFrom, caller.function->locations[caller.position - 1],
                                context_.names[module_.unit.functions[callee->source].name]);
    callee = caller.function;
  }
}

void PartialEvaluator::replayDebugInfo(DebugRecorder& recorder, uint32_t position) {
  recorder.beginInstruction(*frame_.function, position, frame_.site);
  if (!merger_.isReachable()) return;
  for (const DebugValue& assignment : frame_.function->getDebugValues(position))
    recorder.replayAssignment(assignment, assignment.value ? mapValue(assignment.value) : Value(),
                              frame_.site);
}

void PartialEvaluator::evaluateInstruction(uint32_t position) {
  const Inst& inst = getInstruction(position);
  const std::span<const Value> operands = frame_.function->getOperands(inst);
  builder_.setLocation(frame_.function->locations[position]);
  if (DebugRecorder* recorder = builder_.getDebugRecorder()) replayDebugInfo(*recorder, position);
  switch (inst.op) {
    case Op::Nop:
    case Op::Result: break;
    case Op::Variable: getValue(position) = declareVariable(position); break;
    case Op::Load:
      getValue(position) = promoter_.createLoad(mapValue(operands[0]), inst.type);
      if (inst.flags.has(InstFlag::Precise)) builder_.markPrecise(getValue(position));
      break;
    case Op::Store: promoter_.createStore(mapValue(operands[0]), mapOperand(operands[1])); break;
    case Op::Access: {
      Values indices;
      for (const Value index : operands.subspan(1)) indices.push_back(mapValue(index));
      getValue(position) = promoter_.createAccess(mapValue(operands[0]), inst.type, indices);
      break;
    }
    case Op::Coherent: builder_.markCoherent(mapValue(operands[0])); break;
    case Op::Call: evaluateCall(position); break;
    case Op::Return: evaluateReturn({}); break;
    case Op::ReturnValue: evaluateReturn(mapOperand(operands[0])); break;
    case Op::If: openIf(position); break;
    case Op::SwitchRegion: openSwitch(position); break;
    case Op::Loop: openLoop(position); break;
    case Op::Block: openBlock(position); break;
    case Op::Else: evaluateElse(position); break;
    case Op::Case: evaluateCase(position); break;
    case Op::Continuing: evaluateContinuing(position); break;
    case Op::End: evaluateEnd(position); break;
    case Op::Exit:
    case Op::Continue: evaluateJump(position); break;
    default: getValue(position) = copyInstruction(position);
  }
}

Value PartialEvaluator::declareVariable(uint32_t position) {
  const Inst& inst = getInstruction(position);
  const std::span<const Value> operands = getOperands(position);
  const Value name = operands.empty() ? Value() : operands[0];
  InstFlags flags = inst.flags;
  flags.remove(InstFlag::ReadOnly);
  const bool isConstantTable = operands.size() > 1;
  if (!isConstantTable && !isCompileTimeOnly(builder_.getTypes(), inst.type) &&
      (!frame_.promotesVariables || frame_.summary->isDynamicallyIndexed(position))) {
    return builder_.createVariable(inst.type, name, flags);
  }
  const Value pointer = promoter_.declareVariable(inst.type, getAssumptionKey(position), name, flags);
  if (isConstantTable) promoter_.createStore(pointer, operands[1]);
  return pointer;
}

Value PartialEvaluator::copyInstruction(uint32_t position) {
  const Inst& inst = getInstruction(position);
  Values operands;
  for (const Value operand : getOperands(position)) operands.push_back(mapOperand(operand));
  if (inst.effect == Effect::Terminates) merger_.markUnreachable();
  if (hasUnknownOperands() && requiresKnownOperands(module_.unit, inst.op, operands)) unrollEnclosingLoop();
  return builder_.add(inst.op, inst.type, operands, inst.flags);
}

bool PartialEvaluator::shouldKeepCall(uint32_t callee, std::span<const Value> arguments) const {
  if ((builder_.isOptimizing() && !isNoInline(callee)) || !canBeKept(callee)) return false;
  const Function& body = module_.functions[callee];
  const Type result = builder_.getTypes()[body.returnType];
  // Without optimization, a frame promotes variables only to find constants, and the result may be one of
  // them.
  const bool mayHoldIntegers = result.isAggregate() || (result.isNumeric() && !isFloat(result.scalar));
  if (!builder_.isOptimizing() && frame_.promotesVariables && mayHoldIntegers) return false;
  // SPIR-V passes pointers only to whole variables, of one storage class.
  const MutableFunction& function = builder_.getFunction();
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (!isPointerParameter(body.insts[i + 1])) continue;
    const Value pointer = arguments[i];
    const bool isWhole = function.hasOp(pointer, Op::Variable) || function.hasOp(pointer, Op::Parameter);
    if (!isWhole && !(pointer.isLiteral() && builder_.isOptimizing())) return false;
  }
  return true;
}

void PartialEvaluator::evaluateCall(uint32_t position) {
  const std::span<const Value> operands = getOperands(position);
  const uint32_t callee = operands[0].getIndex();
  Values arguments;
  for (const Value argument : operands.subspan(1)) arguments.push_back(mapValue(argument));
  if (!shouldKeepCall(callee, arguments)) return inlineCall(position, callee, arguments);
  Values call{Value::fromLiteral(keepFunction(callee))};
  for (const Value argument : arguments) call.push_back(promoter_.materializePointer(argument));
  getValue(position) =
      builder_.append(Op::Call, getInstruction(position).type, call, getInstruction(position).flags);
}

void PartialEvaluator::inlineCall(uint32_t position, uint32_t callee, std::span<const Value> arguments) {
  const Function& body = module_.functions[callee];
  const FunctionSummary& summary = moduleSummary_.functions[callee];
  const bool isLast =
      constructs_.size() == frame_.firstConstruct &&
      (position + 1 == frame_.function->insts.size() || getInstruction(position + 1).op == Op::Return);

  callers_.push_back(frame_);
  frame_ = {.function = &body,
            .summary = &summary,
            .position = static_cast<uint32_t>(arguments.size() + 1),
            .firstValue = static_cast<uint32_t>(values_.size()),
            .firstConstruct = static_cast<uint32_t>(constructs_.size()),
            .firstEntry = promoter_.size(),
            .key = getAssumptionKey(position),
            .promotesVariables = frame_.promotesVariables || summary.mayRequireKnownOperands,
            .emitsReturns = frame_.emitsReturns && isLast && frame_.function->returnType == TypeId::Void &&
                            body.returnType == TypeId::Void};
  if (DebugRecorder* recorder = builder_.getDebugRecorder())
    frame_.site = recorder->enterCall(body.source, builder_.getLocation());
  values_.resize(values_.size() + body.insts.size());
  stepCount_ += body.insts.size() / 16;
  for (uint32_t i = 0; i < arguments.size(); ++i) {
    getValue(i + 1) = arguments[i];
    if (!body.insts[i + 1].flags.has(InstFlag::Precise)) continue;
    if (isPointerParameter(body.insts[i + 1])) {
      promoter_.markPrecise(arguments[i]);
    } else {
      builder_.markPrecise(arguments[i]);
    }
  }
  if (body.returnType != TypeId::Void) frame_.resultSlot = promoter_.addSlot(body.returnType);
  if (summary.returnsEarly && !frame_.emitsReturns) frame_.join = merger_.openBlock();
}

void PartialEvaluator::evaluateReturn(Value value) {
  if (frame_.emitsReturns) {
    builder_.append(value ? Op::ReturnValue : Op::Return, TypeId::Void, std::span(&value, value ? 1 : 0));
    return merger_.markUnreachable();
  }
  if (value) promoter_.assignSlot(frame_.resultSlot, value);
  if (frame_.join) return merger_.addJump(*frame_.join);
  frame_.position = static_cast<uint32_t>(frame_.function->insts.size());
}

void PartialEvaluator::finishCall() {
  if (frame_.join) merger_.closeConstruct();
  const Value result =
      frame_.function->returnType == TypeId::Void ? Value() : promoter_.getSlotValue(frame_.resultSlot);
  promoter_.truncate(frame_.firstEntry);
  values_.resize(frame_.firstValue);
  frame_ = callers_.back();
  callers_.pop_back();
  getValue(frame_.position - 1) = result;
  if (getInstruction(frame_.position - 1).flags.has(InstFlag::Precise)) builder_.markPrecise(result);
}

}  // namespace hlspv::ir
