// Ray tracing and ray queries.

#include "lower/intrinsics/ray_tracing.h"

#include "target/extra_enumerants.h"

namespace hlspv::lowering {
namespace {

TypeId getVertexPositionsType(TypeTable& types) {
  return types.getArrayType(getVectorType(Scalar::Float, 3), 3);
}

// Converts SPIR-V's array of three positions to the struct BuiltInTrianglePositions.
Value convertVertexPositions(IntrinsicCall& call, Value positions) {
  ValueList members;
  for (uint32_t i = 0; i < 3; ++i) members.push_back(call.builder.extractElement(positions, i));
  return call.builder.emitComposite(call.type, members);
}

Value lowerRayQuery(IntrinsicCall& call) {
  using intrinsics::Intersection;
  ValueBuilder& builder = call.builder;
  const Op op = call.lowering.getCode<Op>();
  const auto intersection = call.lowering.getCode<Intersection>(1);
  ValueList operands{call.receiver};
  if (intersection != Intersection::None) operands.push_back(builder.getUInt(toIndex(intersection)));
  operands.append(call.getValues());
  const Value result = emitIntersectionProperty(call, op, operands);
  // The HLSL method returns whether the candidate is not opaque.
  return op == Op::RayQueryGetIntersectionCandidateAABBOpaqueKHR ? builder.emitUnary(UnaryOp::Not, result)
                                                                 : result;
}

}  // namespace

Value copyToInterface(IntrinsicCall& call, size_t index, spv::StorageClass storageClass,
                      std::string_view name) {
  const Value variable = Value::fromGlobal(
      call.function.moduleLowerer.getOrCreateInterfaceVariable(storageClass, call.getArgument(index), name));
  call.builder.emitStore(variable, call.function.loadLValue(call.getLValue(index)));
  return variable;
}

void appendRayOperands(IntrinsicCall& call, ValueList& operands) {
  ValueBuilder& builder = call.builder;
  const size_t rayIndex = *call.findIndex(ParameterType::RayDesc);
  const bool isHandle = call.getParameterType(0) == ParameterType::AccelerationStructure;
  operands.push_back(isHandle ? builder.emit(Op::Descriptor, builder.getType(call[0]), {call[0]}) : call[0]);
  operands.append(call.getValues().subspan(1, rayIndex - 1));
  for (uint32_t i = 0; i < 4; ++i) operands.push_back(builder.extractElement(call[rayIndex], i));
}

Value callWithPayload(IntrinsicCall& call, Op op, TypeId type, ValueList& operands) {
  const size_t last = call.getArgumentCount() - 1;
  const Value payload = op == Op::ExecuteCallableKHR
                            ? copyToInterface(call, last, spv::StorageClass::CallableDataKHR, "callableData")
                            : copyToInterface(call, last, spv::StorageClass::RayPayloadKHR, "payload");
  operands.push_back(payload);
  const Value result = call.builder.emit(op, type, operands);
  call.function.storeLValue(call.getLValue(last), call.builder.emitLoad(payload));
  return result;
}

Value emitIntersectionProperty(IntrinsicCall& call, Op op, Values operands) {
  ValueBuilder& builder = call.builder;
  switch (builder.types[call.type].kind) {
    case TypeKind::Matrix:
      return convertTransform(builder, builder.emit(op, kTransformType, operands), call.type);
    case TypeKind::Struct:
      return convertVertexPositions(call, builder.emit(op, getVertexPositionsType(builder.types), operands));
    default: return builder.emit(op, call.type, operands);
  }
}

Value convertTransform(ValueBuilder& builder, Value transform, TypeId type) {
  return type == kTransformType ? transform : builder.emit(Op::Transpose, type, {transform});
}

Value lowerRayTracing(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  ValueList operands;
  switch (call.lowering.kind) {
    case LoweringKind::TraceRay:
      appendRayOperands(call, operands);
      callWithPayload(call, Op::TraceRayKHR, TypeId::Void, operands);
      return {};
    case LoweringKind::CallShader:
      operands.push_back(call[0]);
      callWithPayload(call, Op::ExecuteCallableKHR, TypeId::Void, operands);
      return {};
    case LoweringKind::ReportHit:
      copyToInterface(call, 2, spv::StorageClass::HitAttributeKHR, "hitAttributes");
      return builder.emit(Op::ReportIntersectionKHR, kBoolType, {call[0], call[1]});
    case LoweringKind::TerminateAnyHit: builder.emitTerminator(call.lowering.getCode<Op>()); return {};
    case LoweringKind::RayQueryInitialize:
      operands.push_back(call.receiver);
      appendRayOperands(call, operands);
      // The flags in the RayQuery's template argument are combined with those of the call.
      if (call.object->count != 0)
        operands[2] = builder.emitBinary(BinaryOp::BitOr, operands[2], call.object->count);
      return builder.emitVoid(Op::RayQueryInitializeKHR, operands);
    case LoweringKind::RayQuery: return lowerRayQuery(call);
    case LoweringKind::TrianglePositions:
      return convertVertexPositions(call,
                                    call.loadBuiltIn(extra_enumerants::kBuiltInHitTriangleVertexPositionsKHR,
                                                     getVertexPositionsType(builder.types)));
    default: return lowerHitObject(call);
  }
}

}  // namespace hlspv::lowering
