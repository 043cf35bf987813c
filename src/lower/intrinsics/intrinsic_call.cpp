#include "lower/intrinsics/intrinsic_call.h"

#include "link/link.h"
#include "lower/diagnostic_kinds.h"

namespace hlspv::lowering {

IntrinsicCall::IntrinsicCall(FunctionLowerer& function, const IntrinsicExpr& expr)
    : function(function),
      builder(function.builder),
      options(function.moduleLowerer.context.options),
      expr(expr),
      info(intrinsics::getIntrinsicInfo(expr.intrinsic)),
      lowering(info.lowering),
      type(builder.types.getValueType(expr.type)),
      arguments_(expr.arguments) {
  if (info.receiver != intrinsics::Receiver::None) {
    const Expr& receiverExpr = *arguments_[0];
    arguments_ = arguments_.subspan(1);
    object = builder.types.getObject(receiverExpr.type);
    receiver = object->kind == ObjectKind::RayQuery ? function.getPointer(receiverExpr)
                                                    : function.lowerRValue(receiverExpr);
  }
  signature_ = getSignature(info, object);
  for (size_t i = 0; i < getArgumentCount(); ++i) {
    if (getParameterTypeInfo(getParameterType(i)).direction == intrinsics::Direction::In &&
        getParameterType(i) != ParameterType::Record) {
      values_.push_back(function.lowerRValue(getArgument(i)));
    } else {
      values_.push_back(Value::fromLiteral(lvalues_.size()));
      lvalues_.push_back(function.lowerLValue(getArgument(i)));
    }
  }
}

void IntrinsicCall::storeOutput(size_t index, Value value) {
  function.storeLValue(getLValue(index),
                       builder.emitConvert(value, builder.getType(value), getArgument(index).type));
}

std::optional<size_t> IntrinsicCall::findIndex(ParameterType parameterType) const {
  for (size_t i = 0; i < getArgumentCount(); ++i) {
    if (getParameterType(i) == parameterType) return i;
  }
  return std::nullopt;
}

Value IntrinsicCall::findValue(ParameterType parameterType) const {
  const std::optional<size_t> index = findIndex(parameterType);
  return index ? values_[*index] : Value();
}

Value IntrinsicCall::loadBuiltIn(spv::BuiltIn builtIn, TypeId builtInType) {
  ModuleLowerer& moduleLowerer = function.moduleLowerer;
  const VariableId variable = getOrCreateBuiltInInput(moduleLowerer.context, moduleLowerer.unit,
                                                      moduleLowerer.shaderInterface, builtIn, builtInType);
  // The entry point may already declare this built-in with different signedness.
  const Value value = builder.emitLoad(Value::fromGlobal(variable));
  return builder.emitConvert(value, builder.getType(value), builtInType);
}

Value IntrinsicCall::reportUnhandledKind() {
  assert(false && "the lowering function of this kind's group has no case for it");
  return reportError(kNoEquivalent, info.name);
}

Value lowerIntrinsic(FunctionLowerer& function, const IntrinsicExpr& expr) {
  using intrinsics::LoweringGroup;
  IntrinsicCall call(function, expr);
  const LoweringGroup group = getLoweringGroup(call.lowering.kind);
  // The other groups compute intermediate addresses and bit patterns, which need full precision.
  if (group != LoweringGroup::Math) call.builder.sourceInfo.relaxedScalar = Scalar::Bool;
  switch (group) {
    case LoweringGroup::Math: return lowerMath(call);
    case LoweringGroup::Bits: return lowerBits(call);
    case LoweringGroup::MathWithOutputs: return lowerMathWithOutputs(call);
    case LoweringGroup::Texture: return lowerTexture(call);
    case LoweringGroup::Buffer: return lowerBuffer(call);
    case LoweringGroup::Synchronization: return lowerSynchronization(call);
    case LoweringGroup::Wave: return lowerWave(call);
    case LoweringGroup::RayTracing: return lowerRayTracing(call);
    case LoweringGroup::Stage: return lowerStageFunction(call);
    case LoweringGroup::Rewritten: break;
  }
  return call.reportUnhandledKind();
}

}  // namespace hlspv::lowering
