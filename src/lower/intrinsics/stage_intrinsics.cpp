// The intrinsics that depend on the shader stage or interact with the pipeline.

#include <algorithm>

#include "lower/diagnostic_kinds.h"
#include "lower/intrinsics/intrinsic_call.h"

namespace hlspv::lowering {
namespace {

using enum BinaryOp;

Value lowerBuiltIn(IntrinsicCall& call) {
  const auto builtIn = call.lowering.getCode<spv::BuiltIn>();
  if (call.builder.types[call.type].kind != TypeKind::Matrix) return call.loadBuiltIn(builtIn, call.type);
  return convertTransform(call.builder, call.loadBuiltIn(builtIn, kTransformType), call.type);
}

// Vulkan has derivatives only of 32-bit floats.
Value lowerDerivative(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  const Value wide = builder.emitCast(call[0], Scalar::Float);
  const Value result = builder.mapRows(builder.getType(wide), {wide}, [&](TypeId row, Values operand) {
    return builder.emit(call.lowering.getCode<Op>(), row, operand);
  });
  return builder.emitCast(result, builder.getScalar(call[0]));
}

Value lowerInterpolation(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  const auto instruction = call.lowering.getCode<GLSLstd450>();
  // An integer input uses flat interpolation, so it is constant across the primitive.
  if (instruction != GLSLstd450Bad && !isFloat(builder.getScalar(call[0]))) return call[0];
  Value position = call.getArgumentCount() > 1 ? call[1] : Value();
  if (instruction == GLSLstd450InterpolateAtOffset) {
    // The low four bits count sixteenths of a pixel, from -8 to 7.
    position = builder.emitCast(
        builder.emitBinary(ShiftRight, builder.emitBinary(ShiftLeft, position, 28), 28), Scalar::Float);
    position = builder.emitScale(position, builder.getFloatConstant(kFloatType, 1.0 / 16));
  }
  return builder.mapRows(call.type, {call[0]}, [&](TypeId row, Values input) {
    ValueList operands{Value::fromLiteral(instruction), input[0]};
    if (position) operands.push_back(position);
    return builder.emit(Op::Interpolate, row, operands);
  });
}

Value lowerIsHelperLane(IntrinsicCall& call) {
  const std::vector<EntryPoint>& entries = call.function.moduleLowerer.shaderInterface.entryPoints;
  if (!std::ranges::contains(entries, Stage::Pixel, &EntryPoint::stage)) {
    return call.builder.constants.getBool(false);
  }
  // Before SPIR-V 1.6 the built-in does not change when a lane is demoted.
  if (call.options.target.effectiveSpirvMinor() >= 6)
    return call.loadBuiltIn(spv::BuiltIn::HelperInvocation, kBoolType);
  return call.builder.emit(Op::IsHelperInvocationEXT, kBoolType);
}

Value lowerStreamMethod(IntrinsicCall& call) {
  const TypeTable& types = call.builder.types;
  for (const StreamFunctions& stream : call.function.moduleLowerer.shaderInterface.streams) {
    if (types.getValueType(stream.vertexType) != types.getValueType(call.object->element)) continue;
    if (call.lowering.kind == LoweringKind::StreamRestart)
      return call.function.emitCall(stream.restart, {call.receiver});
    return call.function.emitCall(stream.append, {call.receiver, call[0]});
  }
  return call.reportError(kUnknownStream);
}

// A groupshared variable becomes the payload variable, unless another entry point might use it as workgroup
// memory. Any other argument is copied to a generated payload variable.
void lowerDispatchMesh(IntrinsicCall& call) {
  constexpr spv::StorageClass kPayloadClass = spv::StorageClass::TaskPayloadWorkgroupEXT;
  ValueBuilder& builder = call.builder;
  ModuleLowerer& moduleLowerer = call.function.moduleLowerer;
  const LValue& argument = call.getLValue(3);
  Value payload = argument.base;
  const bool isOnlyEntryPoint =
      moduleLowerer.shaderInterface.entryPoints.size() + moduleLowerer.shaderInterface.exports.size() == 1;
  if (isOnlyEntryPoint && argument.sharing == LValue::Sharing::Group && argument.isAddressable() &&
      argument.path.empty()) {
    moduleLowerer.shaderInterface.getOrCreateInterface(payload.getVariable()).storageClass = kPayloadClass;
  } else {
    emitBarrier(builder, intrinsics::kGroupSharedMemory, intrinsics::kGroupScope | intrinsics::kGroupSync);
    payload = Value::fromGlobal(
        moduleLowerer.getOrCreateInterfaceVariable(kPayloadClass, call.getArgument(3), "payload"));
    builder.emitStore(payload, call.function.loadLValue(argument));
  }
  emitBarrier(builder, intrinsics::kGroupSharedMemory, intrinsics::kGroupScope | intrinsics::kGroupSync);
  builder.emitTerminator(Op::EmitMeshTasksEXT, {call[0], call[1], call[2], payload});
}

void lowerExecutionMode(IntrinsicCall& call) {
  ModuleLowerer& moduleLowerer = call.function.moduleLowerer;
  const auto getLiteral = [&](size_t index) {
    return static_cast<uint32_t>(call.builder.getConstantBits(call[index]).value_or(0));
  };
  ExecutionMode mode{static_cast<spv::ExecutionMode>(getLiteral(0))};
  if (call.lowering.getCode<bool>()) {
    mode.ids = call.expr.arguments.subspan(1);
  } else {
    const std::span<uint32_t> literals =
        moduleLowerer.context.arena.makeArray<uint32_t>(call.getArgumentCount() - 1);
    for (size_t i = 0; i < literals.size(); ++i) literals[i] = getLiteral(i + 1);
    mode.literals = literals;
  }
  moduleLowerer.requireExecutionMode(call.function.getFunctionId(), mode);
}

}  // namespace

Value lowerStageFunction(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  switch (call.lowering.kind) {
    case LoweringKind::BuiltIn: return lowerBuiltIn(call);
    case LoweringKind::Plain: return builder.emit(call.lowering.getCode<Op>(), call.type, call.getValues());
    case LoweringKind::ReadClock: return builder.emit(Op::ReadClockKHR, call.type, call.getValues());
    case LoweringKind::Derivative: return lowerDerivative(call);
    case LoweringKind::Interpolate: return lowerInterpolation(call);
    case LoweringKind::Clip:
      call.function.emitDiscardIf(builder.emitReduction(LogicalOr, builder.emitBinary(Less, call[0], 0)));
      return {};
    case LoweringKind::IsHelperLane: return lowerIsHelperLane(call);
    case LoweringKind::Printf: return builder.emitVoid(Op::Printf, call.getValues());
    case LoweringKind::StreamAppend:
    case LoweringKind::StreamRestart: return lowerStreamMethod(call);
    case LoweringKind::DispatchMesh: lowerDispatchMesh(call); return {};
    case LoweringKind::TessFactors:
    case LoweringKind::IsolineTessFactors: return lowerTessFactors(call);
    case LoweringKind::ExecutionMode: lowerExecutionMode(call); return {};
    case LoweringKind::NoOp: return {};
    case LoweringKind::Unsupported: return call.reportError(kNoEquivalent, call.info.name);
    default: return call.reportUnhandledKind();
  }
}

}  // namespace hlspv::lowering
