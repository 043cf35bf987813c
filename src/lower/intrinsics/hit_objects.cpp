// Shader execution reordering: dx::HitObject and dx::MaybeReorderThread.
//
// A dx::HitObject has value semantics, but SPIR-V cannot copy a hit object. Copies therefore share one SPIR-V
// object, and each keeps the only mutable property, the index of its shader record, in ordinary members.

#include "lower/intrinsics/ray_tracing.h"
#include "target/extra_enumerants.h"

namespace hlspv::lowering {
namespace {

// The members of the struct dx::HitObject, whose zero value is the empty hit object.
enum HitObjectMember : uint8_t { kObjectMember, kRecordStateMember, kRecordIndexMember };

enum class RecordState : uint8_t {
  InObject,  // The SPIR-V object holds the index.
  Missing,   // The object comes from a ray query, and has no shader record.
  InMember,  // SetShaderTableIndex has stored the index in kRecordIndexMember.
};

TypeId getOpaqueHitObjectType(TypeTable& types) {
  return types.getObjectType({.kind = ObjectKind::HitObject});
}

Value makeHitObject(IntrinsicCall& call, Value object, RecordState state) {
  ValueBuilder& builder = call.builder;
  return builder.emitComposite(call.type, {object, builder.getUInt(toIndex(state)), builder.getUInt(0)});
}

Value lowerFromRayQuery(IntrinsicCall& call) {
  constexpr spv::StorageClass kStorage = extra_enumerants::kStorageClassHitObjectAttributeEXT;
  ValueBuilder& builder = call.builder;
  ValueList operands{call[0], builder.getUInt(0)};
  if (call.getArgumentCount() == 1) {
    // SPIR-V requires an attribute variable even for a triangle, whose attributes are two barycentrics.
    Expr barycentrics = call.expr;
    barycentrics.type = getVectorType(Scalar::Float, 2);
    operands.push_back(Value::fromGlobal(call.function.moduleLowerer.getOrCreateInterfaceVariable(
        kStorage, barycentrics, "hitObjectAttributes")));
  } else {
    operands.push_back(copyToInterface(call, 2, kStorage, "hitObjectAttributes"));
    operands.push_back(call[1]);
  }
  const TypeId type = getOpaqueHitObjectType(builder.types);
  return makeHitObject(call, builder.emit(Op::HitObjectRecordFromQueryEXT, type, operands),
                       RecordState::Missing);
}

// Lowers a call whose first argument is a dx::HitObject that it does not modify.
class HitObjectUse {
 public:
  explicit HitObjectUse(IntrinsicCall& call)
      : call_(call), builder_(call.builder), object_(builder_.extractElement(call[0], kObjectMember)) {}

  Value lowerProperty() {
    using intrinsics::HitObjectDomain;
    const Value property = emitIntersectionProperty(call_, call_.lowering.getCode<Op>(), {object_});
    const auto domain = call_.lowering.getCode<HitObjectDomain>(1);
    if (domain == HitObjectDomain::All) return property;
    return builder_.emitSelect(domain == HitObjectDomain::Hit ? emitIsHit() : emitIsHitOrMiss(), property,
                               getDefaultProperty());
  }

  // For a miss, object space is world space.
  Value lowerObjectRay() {
    const Value inObjectSpace = builder_.emit(call_.lowering.getCode<Op>(0), call_.type, {object_});
    const Value inWorldSpace = builder_.emit(call_.lowering.getCode<Op>(1), call_.type, {object_});
    const Value withoutHit = builder_.emitSelect(emitIsHitOrMiss(), inWorldSpace, getDefaultProperty());
    return builder_.emitSelect(emitIsHit(), inObjectSpace, withoutHit);
  }

  void lowerAttributes() {
    const Value attributes = Value::fromGlobal(call_.function.moduleLowerer.getOrCreateInterfaceVariable(
        extra_enumerants::kStorageClassHitObjectAttributeEXT, call_.getArgument(1), "hitObjectAttributes"));
    const Value result = computeOrZero(emitIsHit(), builder_.getType(attributes), [&] {
      builder_.emitVoid(Op::HitObjectGetAttributesEXT, {object_, attributes});
      return builder_.emitLoad(attributes);
    });
    call_.function.storeLValue(call_.getLValue(1), result);
  }

  void lowerInvoke() {
    builder_.beginIf(compareState(BinaryOp::NotEqual, RecordState::Missing));
    applyRecordIndex([&] {
      ValueList operands{object_};
      return callWithPayload(call_, Op::HitObjectExecuteShaderEXT, TypeId::Void, operands);
    });
    builder_.endRegion();
  }

  void lowerReorder() {
    ValueList operands{object_};
    operands.append(call_.getValues().subspan(1));
    applyRecordIndex([&] { return builder_.emitVoid(Op::ReorderThreadWithHitObjectEXT, operands); });
  }

  Value lowerTableIndex() {
    return computeOrZero(emitHasRecord(), kUIntType,
                         [&] { return applyRecordIndex([&] { return emitRecordIndex(); }); });
  }

  Value lowerLoadConstant() {
    return computeOrZero(emitHasRecord(), kUIntType, [&] {
      const Value address = applyRecordIndex([&] {
        return builder_.emit(Op::HitObjectGetShaderRecordBufferHandleEXT, getVectorType(Scalar::UInt, 2),
                             {object_});
      });
      const TypeId wordsType = builder_.types.getArrayType(kUIntType, 0);
      const TypeId pointerType = builder_.types.getValueType(
          builder_.types.getObjectType({.kind = ObjectKind::BufferPointer, .element = wordsType}));
      const Value words =
          builder_.emit(Op::Contents, wordsType, {builder_.emit(Op::Bitcast, pointerType, {address})});
      return builder_.emitLoad(
          builder_.emitAccess(words, kUIntType, {builder_.emitBinary(BinaryOp::ShiftRight, call_[1], 2)}));
    });
  }

 private:
  Value emitIsHit() { return builder_.emit(Op::HitObjectIsHitEXT, kBoolType, {object_}); }
  Value emitIsHitOrMiss() {
    return builder_.emitUnary(UnaryOp::Not, builder_.emit(Op::HitObjectIsEmptyEXT, kBoolType, {object_}));
  }
  Value emitRecordIndex() {
    return builder_.emit(Op::HitObjectGetShaderBindingTableRecordIndexEXT, kUIntType, {object_});
  }
  Value compareState(BinaryOp op, RecordState state) {
    return builder_.emitBinary(op, builder_.extractElement(call_[0], kRecordStateMember), toIndex(state));
  }
  Value emitHasRecord() {
    const Value isNotMissing = compareState(BinaryOp::NotEqual, RecordState::Missing);
    return builder_.emitBinary(BinaryOp::LogicalAnd, isNotMissing, emitIsHitOrMiss());
  }

  // Zero, or for a transform the identity.
  Value getDefaultProperty() {
    const Type type = builder_.types[call_.type];
    if (type.kind != TypeKind::Matrix) return builder_.constants.getZero(call_.type);
    ValueList scalars;
    for (uint32_t row = 0; row < type.rows; ++row) {
      for (uint32_t column = 0; column < type.columns; ++column)
        scalars.push_back(builder_.getFloatConstant(kFloatType, row == column ? 1 : 0));
    }
    return builder_.buildFromScalars(call_.type, scalars);
  }

  template <typename Compute>
  Value computeOrZero(Value condition, TypeId type, const Compute& compute) {
    const Value result = builder_.createTemporary(type);
    builder_.emitStore(result, builder_.constants.getZero(type));
    builder_.beginIf(condition);
    builder_.emitStore(result, compute());
    builder_.endRegion();
    return builder_.emitLoad(result);
  }

  // Calls `emitUse` while the SPIR-V object has the record index of this copy. The other copies need its own
  // index back. If SetShaderTableIndex is never called, only the use remains after constant folding.
  template <typename EmitUse>
  Value applyRecordIndex(const EmitUse& emitUse) {
    const Value isInMember = compareState(BinaryOp::Equal, RecordState::InMember);
    const Value isOverridden = builder_.emitBinary(BinaryOp::LogicalAnd, isInMember, emitIsHitOrMiss());
    const auto setRecordIndex = [&](Value index) {
      builder_.beginIf(isOverridden);
      builder_.emitVoid(Op::HitObjectSetShaderBindingTableRecordIndexEXT, {object_, index});
      builder_.endRegion();
    };
    const Value originalIndex = emitRecordIndex();
    setRecordIndex(builder_.extractElement(call_[0], kRecordIndexMember));
    const Value result = emitUse();
    setRecordIndex(originalIndex);
    return result;
  }

  IntrinsicCall& call_;
  ValueBuilder& builder_;
  const Value object_;
};

void lowerSetTableIndex(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  const Value original = call.function.loadLValue(call.getLValue(0));
  const Value object = builder.extractElement(original, kObjectMember);
  const Value state = builder.getUInt(toIndex(RecordState::InMember));
  call.function.storeLValue(call.getLValue(0),
                            builder.emitComposite(builder.getType(original), {object, state, call[1]}));
}

}  // namespace

Value lowerHitObject(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  const TypeId objectType = getOpaqueHitObjectType(builder.types);
  ValueList operands;
  switch (call.lowering.kind) {
    case LoweringKind::HitObjectMakeNop: return builder.constants.getZero(call.type);
    case LoweringKind::HitObjectMakeMiss:
      appendRayOperands(call, operands);
      return makeHitObject(call, builder.emit(Op::HitObjectRecordMissEXT, objectType, operands),
                           RecordState::InObject);
    case LoweringKind::HitObjectTraceRay:
      appendRayOperands(call, operands);
      return makeHitObject(call, callWithPayload(call, Op::HitObjectTraceRayEXT, objectType, operands),
                           RecordState::InObject);
    case LoweringKind::HitObjectFromRayQuery: return lowerFromRayQuery(call);
    case LoweringKind::HitObjectSetTableIndex: lowerSetTableIndex(call); return {};
    case LoweringKind::HitObjectInvoke: HitObjectUse(call).lowerInvoke(); return {};
    case LoweringKind::HitObjectReorder: HitObjectUse(call).lowerReorder(); return {};
    case LoweringKind::HitObjectAttributes: HitObjectUse(call).lowerAttributes(); return {};
    case LoweringKind::HitObjectProperty: return HitObjectUse(call).lowerProperty();
    case LoweringKind::HitObjectObjectRay: return HitObjectUse(call).lowerObjectRay();
    case LoweringKind::HitObjectGetTableIndex: return HitObjectUse(call).lowerTableIndex();
    case LoweringKind::HitObjectLoadConstant: return HitObjectUse(call).lowerLoadConstant();
    default: return call.reportUnhandledKind();
  }
}

}  // namespace hlspv::lowering
