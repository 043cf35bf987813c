// Atomics and barriers.

#include "lower/diagnostic_kinds.h"
#include "lower/intrinsics/intrinsic_call.h"
#include "lower/texels.h"

namespace hlspv::lowering {
namespace {

Value getScopeId(ValueBuilder& builder, spv::Scope scope) {
  return builder.getUInt(static_cast<uint32_t>(scope));
}

// A 64-bit atomic accesses the buffer through an aliased array of 64-bit words.
Value getByteBufferPointer(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  const bool isWide = getBitWidth(builder.getScalar(call[1])) == 64;
  const TypeId word = getScalarType(isWide ? Scalar::UInt64 : Scalar::UInt);
  const Value words = builder.emit(Op::Contents, builder.types.getArrayType(word, 0), {call.receiver});
  return builder.emitAccess(words, word, {builder.emitBinary(BinaryOp::ShiftRight, call[0], isWide ? 3 : 2)});
}

// Returns null if `lvalue` is private to the invocation, a bit-field, or part of a texel.
Value getAtomicPointer(IntrinsicCall& call, const LValue& lvalue) {
  if (lvalue.sharing == LValue::Sharing::Private || lvalue.bitField != nullptr) return {};
  if (lvalue.root != LValue::Root::Texel) return call.function.getPointer(lvalue);
  if (!lvalue.path.empty()) return {};
  return call.builder.emit(
      Op::ImageTexelPointer, lvalue.type,
      {lvalue.base, lvalue.coordinate, lvalue.level ? lvalue.level : call.builder.getUInt(0)});
}

Value lowerAtomic(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  const Value pointer =
      call.object != nullptr ? getByteBufferPointer(call) : getAtomicPointer(call, call.getLValue(0));
  if (!pointer) return call.reportError(kAtomicTarget, call.info.name);
  const bool inGroup = call.object == nullptr && call.getLValue(0).sharing == LValue::Sharing::Group;
  const spv::Scope scope = inGroup ? spv::Scope::Workgroup : spv::Scope::Device;
  const Scalar operandScalar = builder.getScalar(call[1]);
  const Scalar memoryScalar = builder.getScalar(pointer);
  const Op op = call.lowering.getCodeForScalar<Op>(operandScalar);
  if (isFloat(operandScalar) && call.object == nullptr && memoryScalar != operandScalar)
    return call.reportError(kAtomicTarget, call.info.name);
  const Value first = builder.emitBitcast(call[1], memoryScalar);
  Value old;
  if (op == Op::AtomicCompareExchange) {
    old = builder.emit(op, builder.getType(pointer),
                       {pointer, getScopeId(builder, scope), builder.getUInt(0), builder.getUInt(0),
                        builder.emitBitcast(call[2], memoryScalar), first});
  } else {
    old = emitAtomic(builder, op, pointer, first, scope);
  }
  if (const auto output = call.findIndex(ParameterType::OutT1)) {
    // The words of a byte address buffer are unsigned, whatever the type of the operation.
    call.storeOutput(*output, isFloat(operandScalar) ? builder.emitBitcast(old, operandScalar) : old);
  }
  return {};
}

}  // namespace

Value emitAtomic(ValueBuilder& builder, Op op, Value pointer, Value operand, spv::Scope scope) {
  return builder.emit(op, builder.getType(pointer),
                      {pointer, getScopeId(builder, scope), builder.getUInt(0), operand});
}

void emitBarrier(ValueBuilder& builder, uint32_t memoryTypes, uint32_t semantics) {
  using Mask = spv::MemorySemanticsMask;
  using namespace intrinsics;
  // Device scope includes every invocation that a reordering can move the thread to.
  if ((semantics & kReorderScope) != 0) semantics |= kDeviceScope;
  Mask semanticsMask = Mask::MaskNone;
  if ((semantics & (kGroupScope | kDeviceScope)) != 0) {
    if ((memoryTypes & kUavMemory) != 0)
      semanticsMask = semanticsMask | Mask::UniformMemory | Mask::ImageMemory;
    if ((memoryTypes & kGroupSharedMemory) != 0) semanticsMask = semanticsMask | Mask::WorkgroupMemory;
  }
  if (semanticsMask != Mask::MaskNone) semanticsMask = semanticsMask | Mask::AcquireRelease;
  const Value scope =
      getScopeId(builder, (semantics & kDeviceScope) != 0 ? spv::Scope::Device : spv::Scope::Workgroup);
  const Value semanticsId = builder.getUInt(static_cast<uint32_t>(semanticsMask));
  if ((semantics & kGroupSync) != 0) {
    builder.emitVoid(Op::ControlBarrier, {getScopeId(builder, spv::Scope::Workgroup), scope, semanticsId});
  } else if (semanticsMask != Mask::MaskNone) {
    builder.emitVoid(Op::MemoryBarrier, {scope, semanticsId});
  }
}

Value lowerSynchronization(IntrinsicCall& call) {
  switch (call.lowering.kind) {
    case LoweringKind::Atomic: return lowerAtomic(call);
    case LoweringKind::Barrier:
      emitBarrier(call.builder, call.lowering.getCode<uint32_t>(0), call.lowering.getCode<uint32_t>(1));
      return {};
    case LoweringKind::GeneralBarrier: {
      // The first argument is either flags or a resource.
      const auto memoryTypes =
          static_cast<uint32_t>(call.builder.getConstantBits(call[0]).value_or(intrinsics::kUavMemory));
      emitBarrier(call.builder, memoryTypes,
                  static_cast<uint32_t>(call.builder.getConstantBits(call[1]).value_or(0)));
      return {};
    }
    default: return call.reportUnhandledKind();
  }
}

}  // namespace hlspv::lowering
