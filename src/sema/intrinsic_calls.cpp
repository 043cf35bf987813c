// Overload resolution and type checking of intrinsic calls.

#include <algorithm>
#include <bit>

#include "ir/ops.h"
#include "sema/diagnostic_kinds.h"
#include "sema/intrinsic_diagnostic_kinds.h"
#include "sema/intrinsic_overload.h"
#include "sema/long_vector_diagnostic_kinds.h"
#include "sema/operators.h"
#include "sema/specialized_lengths.h"
#include "sema/untyped_literals.h"

namespace hlspv {
namespace intrinsics {
namespace {

const ObjectType* getReceiverType(const Converter& converter, const IntrinsicCallSite& call) {
  return call.receiver == nullptr ? nullptr : converter.types.getObject(call.receiver->type);
}

// Returns the viable overload. If there is none, returns one that accepts the argument count, for
// diagnostics.
std::optional<Overload> selectOverload(Converter& converter, const IntrinsicCallSite& call) {
  const ObjectType* object = getReceiverType(converter, call);
  std::optional<Overload> best;
  for (const IntrinsicInfo& info : findIntrinsics(call.name)) {
    if (!acceptsReceiver(info.receiver, object)) continue;
    const Signature signature = getSignature(info, object);
    if (!signature.acceptsArgumentCount(call.arguments.size())) continue;
    // No two overloads accept the same arguments, so ranking is unnecessary.
    if (!best || !best->computeCost()) best.emplace(converter, call, info, signature);
  }
  return best;
}

void addNameCandidates(TypoCorrector& corrector, const ObjectType* object) {
  for (const IntrinsicInfo& info : getAllIntrinsics()) {
    if (acceptsReceiver(info.receiver, object)) corrector.addCandidate(info.name);
  }
}

// Returns text such as "2, 3 or 6", or an empty string if `object` has no such method.
std::string formatArgumentCounts(const IntrinsicCallSite& call, const ObjectType* object) {
  uint32_t counts = 0;
  for (const IntrinsicInfo& info : findIntrinsics(call.name)) {
    if (!acceptsReceiver(info.receiver, object)) continue;
    const Signature signature = getSignature(info, object);
    if (signature.variadic) return formatText("{} or more", signature.requiredCount);
    for (size_t count = signature.requiredCount; count <= signature.parameters.size(); ++count)
      counts |= 1U << count;
  }
  std::string text;
  for (; counts != 0; counts &= counts - 1) {
    if (!text.empty()) text += std::has_single_bit(counts) ? " or " : ", ";
    appendText(text, "{}", std::countr_zero(counts));
  }
  return text;
}

std::string_view getExpectedTypeText(ParameterType parameterType) {
  switch (parameterType) {
    case ParameterType::String: return "a string";
    case ParameterType::Query: return "a RayQuery";
    case ParameterType::HitObject:
    case ParameterType::InOutHitObject: return "a dx::HitObject";
    case ParameterType::Record:
    case ParameterType::OutRecord:
    case ParameterType::Payload: return "a struct that contains no resource";
    case ParameterType::RayDesc: return "a RayDesc";
    case ParameterType::AccelerationStructure: return "a RaytracingAccelerationStructure";
    case ParameterType::Pointer: return "a vk::BufferPointer";
    case ParameterType::CombinedSampler:
      return "a DirectX 9 sampler of the same shape (see --hlsl-dx9-compatible)";
    case ParameterType::Sampler:
    case ParameterType::AnySampler: return "a SamplerState";
    case ParameterType::ComparisonSampler: return "a SamplerComparisonState";
    case ParameterType::AtomicT: return "a 32- or 64-bit integer scalar";
    default: return {};
  }
}

// Whether an argument for `parameterType` of `info` may be, or contain, a long vector. Of the free functions,
// only the component-wise ones, the reductions and the raw stores take one.
bool acceptsLongVector(const IntrinsicInfo& info, ParameterType parameterType) {
  const Lowering& lowering = info.lowering;
  const ParameterTypeInfo& typeInfo = getParameterTypeInfo(parameterType);
  if (typeInfo.source == TypeSource::Argument) return parameterType == ParameterType::Opaque;
  if (info.receiver != Receiver::None || typeInfo.source == TypeSource::Template ||
      lowering.kind == LoweringKind::Dot || lowering.kind == LoweringKind::Multiply) {
    return true;
  }
  const bool marksIndex =
      lowering.kind == LoweringKind::Instruction && lowering.getCode<ir::Op>() == ir::Op::NonUniform;
  return typeInfo.shape == Shape::Generic && info.generic.shapes == ShapeSet::Any && !marksIndex &&
         lowering.kind != LoweringKind::Interpolate;
}

class CallChecker {
 public:
  CallChecker(Converter& converter, const IntrinsicCallSite& call)
      : converter_(converter), types_(converter.types), builder_(converter.builder), call_(call) {}

  Expr* buildCall() {
    const std::optional<Overload> overload = selectOverload(converter_, call_);
    if (!overload) return reportNoOverload();
    if (!checkTemplateArguments(overload->getInfo())) return builder_.makeError(call_.location);
    if (types_.hasLongVectors() && !checkLongVectors(*overload)) return builder_.makeError(call_.location);
    if (!overload->isComplete()) return reportMismatch(*overload);
    if (Expr* untyped = overload->getLiteralScalar() ? foldUntypedCall(*overload) : nullptr) return untyped;
    if (call_.receiver != nullptr) arguments_.push_back(call_.receiver);
    bool failed = false;
    for (size_t i = 0; i < call_.arguments.size(); ++i) {
      arguments_.push_back(convertArgument(*overload, i));
      failed = failed || arguments_.back()->kind == ExprKind::Error;
    }
    return failed ? builder_.makeError(call_.location) : makeNode(*overload);
  }

 private:
  template <typename... Args, typename... Values>
  Expr* reportError(const DiagnosticKind<Args...>& kind, SourceLocation location, const Values&... values) {
    converter_.context.diagnostics.report(kind, location, values...);
    return builder_.makeError(location);
  }

  Expr* reportArgumentError(size_t index, std::string_view expected) {
    return reportError(kArgumentKind, call_.arguments[index]->location, static_cast<Number>(index + 1),
                       call_.name, expected);
  }

  Expr* reportNoMethod() {
    Expr* error = reportError(kNoMethod, call_.location, types_.formatType(call_.receiver->type), call_.name);
    TypoCorrector corrector(call_.name);
    addNameCandidates(corrector, getReceiverType(converter_, call_));
    if (!corrector.getCorrection().empty())
      converter_.context.diagnostics.report(sema::kDidYouMean, call_.location, corrector.getCorrection());
    return error;
  }

  Expr* reportNoOverload() {
    const std::string counts = formatArgumentCounts(call_, getReceiverType(converter_, call_));
    if (counts.empty()) return reportNoMethod();
    return reportError(kArgumentCount, call_.location, call_.name, counts,
                       static_cast<Number>(call_.arguments.size()));
  }

  Expr* reportMismatch(const Overload& overload) {
    std::string list;
    for (size_t i = 0; i < call_.arguments.size(); ++i) {
      const std::string_view expected = getExpectedTypeText(overload.getParameterType(i));
      if (overload.getDeducedType(i) == TypeId::None && !expected.empty())
        return reportArgumentError(i, expected);
      appendText(list, "{}{}", i == 0 ? "" : ", ", types_.formatType(call_.arguments[i]->type));
    }
    return reportError(kArgumentTypes, call_.location, call_.name, list);
  }

  bool checkTemplateArguments(const IntrinsicInfo& info) {
    const std::span<const TypeId> templateArguments = call_.templateArguments;
    const auto isValue = [&](size_t index) {
      return types_[templateArguments[index]].kind == TypeKind::Constant;
    };
    std::string_view expected = "no template arguments";
    bool isValid = templateArguments.empty();
    if (info.parameters[0] == ParameterType::Pointer) {
      expected = "a type, and optionally an alignment, as template arguments";
      isValid =
          (templateArguments.size() == 1 || (templateArguments.size() == 2 && isValue(1))) && !isValue(0);
    } else if (info.result == ParameterType::Template || info.parameters[1] == ParameterType::Template) {
      expected = "one type as a template argument";
      isValid = isValid || (templateArguments.size() == 1 && !isValue(0));
    }
    if (!isValid) reportError(kTemplateArguments, call_.location, call_.name, expected);
    return isValid;
  }

  bool checkLongVectors(const Overload& overload) {
    for (size_t i = 0; i < call_.arguments.size(); ++i) {
      const Expr& argument = *call_.arguments[i];
      if (!types_.containsLongVector(argument.type) ||
          acceptsLongVector(overload.getInfo(), overload.getParameterType(i)))
        continue;
      reportError(sema::kLongVectorArgument, argument.location, static_cast<Number>(i + 1), call_.name,
                  types_.formatType(argument.type));
      return false;
    }
    return true;
  }

  Expr* convertArgument(const Overload& overload, size_t index) {
    Expr* argument = call_.arguments[index];
    const ParameterType parameterType = overload.getParameterType(index);
    if (getParameterTypeInfo(parameterType).direction != Direction::In)
      return converter_.checkIntrinsicOutputArgument(argument, overload.getDeducedType(index));
    argument = converter_.convertImplicitly(argument, overload.getDeducedType(index));
    const Lowering& lowering = overload.getInfo().lowering;
    const bool isModeOperand = lowering.kind == LoweringKind::ExecutionMode;
    if (argument->kind == ExprKind::Error || (parameterType != ParameterType::Constant && !isModeOperand))
      return argument;
    if (const ConstantExpr* value = converter_.evaluateConstant(argument)) {
      return builder_.makeConstant(value->type, value->scalars, argument->location);
    }
    const auto* name = argument->as<VariableExpr>();
    const bool mayBeSpecialized =
        name != nullptr && isModeOperand && parameterType == ParameterType::Rest &&
        lowering.getCode<bool>() &&
        converter_.unit.variables[name->variable].annotations->find(AttributeKind::ConstantId) != nullptr;
    return mayBeSpecialized ? argument : reportArgumentError(index, "a constant");
  }

  // Folds a call whose operands are untyped literals in 64 bits, into an untyped result. Returns null if it
  // cannot be folded.
  Expr* foldUntypedCall(const Overload& overload) {
    const Scalar literal = *overload.getLiteralScalar();
    const bool isSelect = overload.getInfo().lowering.kind == LoweringKind::Select;
    SmallVector<Expr*, 3> operands;
    for (size_t i = isSelect ? 1 : 0; i < call_.arguments.size(); ++i) {
      Expr* argument = call_.arguments[i];
      if (getParameterTypeInfo(overload.getParameterType(i)).source != TypeSource::Generic) return nullptr;
      const TypeId type = types_.replaceScalar(overload.getDeducedType(i), literal);
      const bool keepsShape = types_.replaceScalar(argument->type, literal) == type;
      const bool isConstant = argument->kind == ExprKind::Constant;
      if (!converter_.getConversionCost(argument->type, type) || (!isConstant && (isSelect || !keepsShape)))
        return nullptr;
      operands.push_back(converter_.convertExplicitly(argument, type, argument->location));
    }
    const TypeId type = types_.replaceScalar(overload.getResultType(), literal);
    if (isSelect) {
      Expr* condition = convertArgument(overload, 0);
      if (condition->kind == ExprKind::Error) return condition;
      return makeConditional(converter_, type, {condition, operands[0], operands[1]}, false, call_.location);
    }
    return evaluateInArms(getIntrinsicId(overload.getInfo()), type, operands);
  }

  // Evaluates the call once for each arm of a `?:` operand. At most one operand may be a `?:`.
  Expr* evaluateInArms(IntrinsicId id, TypeId type, SmallVector<Expr*, 3> operands) {
    const auto isConditional = [](const Expr* operand) { return operand->kind == ExprKind::Conditional; };
    const auto found = std::ranges::find_if(operands, isConditional);
    if (found == operands.end()) {
      const ConstantExpr* value =
          converter_.evaluateConstant(builder_.makeIntrinsic(id, type, operands, call_.location));
      return value != nullptr ? builder_.makeConstant(type, value->scalars, call_.location) : nullptr;
    }
    const auto& conditional = (*found)->to<ConditionalExpr>();
    if (std::ranges::count_if(operands, isConditional) > 1 || !canFoldIntoArms(conditional, nullptr))
      return nullptr;
    *found = conditional.whenTrue;
    Expr* whenTrue = evaluateInArms(id, type, operands);
    *found = conditional.whenFalse;
    Expr* whenFalse = evaluateInArms(id, type, operands);
    if (whenTrue == nullptr || whenFalse == nullptr) return nullptr;
    return builder_.makeConditional(conditional.condition, whenTrue, whenFalse, conditional.shortCircuit,
                                    conditional.location);
  }

  Expr* makeNode(const Overload& overload) {
    const Lowering& lowering = overload.getInfo().lowering;
    const SourceLocation location = call_.location;
    switch (lowering.kind) {
      case LoweringKind::Select:
        return builder_.makeConditional(arguments_[0], arguments_[1], arguments_[2], false, location);
      case LoweringKind::Logic:
        return builder_.makeBinary(lowering.getCode<BinaryOp>(), arguments_[0], arguments_[1], location);
      case LoweringKind::Dereference: return builder_.makeDereference(arguments_[0], location);
      case LoweringKind::StaticPointerCast:
      case LoweringKind::PointerCast: return castPointer(lowering.kind);
      case LoweringKind::LoadBytes: return makeLoadOrStore(overload, overload.getResultType());
      case LoweringKind::StoreBytes: return makeLoadOrStore(overload, overload.getDeducedType(1));
      case LoweringKind::LoadRaw: return makeRawLoadOrStore(overload, overload.getResultType(), 1);
      case LoweringKind::StoreRaw: return makeRawLoadOrStore(overload, overload.getDeducedType(1), 2);
      default: return makeIntrinsicNode(overload);
    }
  }

  Expr* makeIntrinsicNode(const Overload& overload) {
    return builder_.makeIntrinsic(getIntrinsicId(overload.getInfo()), overload.getResultType(), arguments_,
                                  call_.location);
  }

  Expr* makeLoadOrStore(const Overload& overload, TypeId data) {
    if (!requireFixedLength(converter_, data, call_.location)) return builder_.makeError(call_.location);
    if (isDataType(data) && !types_[data].isUnsizedArray() && types_.isPlainData(data))
      return makeIntrinsicNode(overload);
    return reportError(kNotPlainData, call_.location, types_.formatType(data));
  }

  // The address and the alignment become one BufferPointer.
  Expr* makeRawLoadOrStore(const Overload& overload, TypeId data, size_t alignmentIndex) {
    uint64_t alignment = 4;
    if (arguments_.size() > alignmentIndex) {
      alignment = arguments_.back()->to<ConstantExpr>().getScalar(0);
      arguments_.pop_back();
    }
    arguments_[0] = convertToPointer(arguments_[0], data, alignment);
    return arguments_[0]->kind == ExprKind::Error ? arguments_[0] : makeLoadOrStore(overload, data);
  }

  Expr* castPointer(LoweringKind kind) {
    const std::span<const TypeId> templateArguments = call_.templateArguments;
    const ObjectType& from = *types_.getObject(arguments_[0]->type);
    if (kind == LoweringKind::StaticPointerCast && templateArguments[0] != from.element &&
        converter_.convertToBase(builder_.makeDereference(arguments_[0], call_.location),
                                 templateArguments[0]) == nullptr) {
      return reportError(kUnrelatedPointer, call_.location, types_.formatType(templateArguments[0]),
                         types_.formatType(from.element));
    }
    const auto alignment = templateArguments.size() > 1
                               ? std::optional(types_.getConstant(templateArguments[1]).bits)
                               : std::nullopt;
    return builder_.makeRValue(convertToPointer(arguments_[0], templateArguments[0], alignment));
  }

  Expr* convertToPointer(Expr* address, TypeId element, std::optional<uint64_t> alignment) {
    if (alignment && !std::has_single_bit(static_cast<uint32_t>(*alignment))) {
      return reportError(kBadAlignment, call_.location, static_cast<Number>(*alignment));
    }
    return builder_.makeConvert(
        address, types_.getObjectType({.kind = ObjectKind::BufferPointer,
                                       .element = element,
                                       .count = static_cast<uint32_t>(alignment.value_or(0))}));
  }

  Converter& converter_;
  TypeTable& types_;
  AstBuilder& builder_;
  const IntrinsicCallSite& call_;
  SmallVector<Expr*, 12> arguments_;
};

}  // namespace
}  // namespace intrinsics

bool isIntrinsic(std::string_view name) {
  return std::ranges::any_of(intrinsics::findIntrinsics(name), [](const intrinsics::IntrinsicInfo& info) {
    return info.receiver == intrinsics::Receiver::None;
  });
}

void addIntrinsicCandidates(TypoCorrector& corrector) {
  intrinsics::addNameCandidates(corrector, nullptr);
}

std::optional<ConversionCost> computeIntrinsicCost(Converter& converter, const IntrinsicCallSite& call) {
  const std::optional<intrinsics::Overload> overload = intrinsics::selectOverload(converter, call);
  return overload ? overload->computeCost() : std::nullopt;
}

Expr* checkIntrinsicCall(Converter& converter, const IntrinsicCallSite& call) {
  return intrinsics::CallChecker(converter, call).buildCall();
}

}  // namespace hlspv
