// The methods of structured buffers, and loads and stores through addresses.

#include "lower/diagnostic_kinds.h"
#include "lower/intrinsics/intrinsic_call.h"
#include "target/conventions.h"

namespace hlspv::lowering {
namespace {

Value getElementArray(IntrinsicCall& call) {
  TypeTable& types = call.builder.types;
  return call.builder.emit(Op::Contents, types.getArrayType(types.getValueType(call.object->element), 0),
                           {call.receiver});
}

Value getElementPointer(IntrinsicCall& call, Value index) {
  const Value elements = getElementArray(call);
  return call.builder.emitAccess(elements, call.builder.getShape(elements).element, {index});
}

void lowerBufferSize(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  const Value count = builder.emit(Op::ArrayLength, kUIntType, {getElementArray(call)});
  if (call.object->kind == ObjectKind::ByteBuffer)
    return call.storeOutput(0, builder.emitBinary(BinaryOp::Multiply, count, 4));
  call.storeOutput(0, count);
  if (call.getArgumentCount() == 1) return;
  const MemoryType memory{builder.types.getArrayType(call.object->element, 0),
                          getStorageLayout(call.options.conventions.layout), call.object->majorness};
  call.storeOutput(1, builder.getUInt(call.function.moduleLowerer.layouts.getTypeLayout(memory).stride));
}

// Returns the index of the element: the old count for a positive `step`, and the new count for a negative
// one.
Value updateCounter(IntrinsicCall& call, int64_t step) {
  ValueBuilder& builder = call.builder;
  const TypeId type = resolveConventions(call.options.conventions).signedCounters ? kIntType : kUIntType;
  const Value counter = builder.emit(Op::Counter, type, {call.receiver});
  const Value old = emitAtomic(builder, Op::AtomicIAdd, counter, builder.getIntConstant(type, step));
  return step > 0 ? old : builder.emitBinary(BinaryOp::Add, old, step);
}

Value getRawPointer(IntrinsicCall& call) {
  const TypeTable& types = call.builder.types;
  return call.builder.emit(Op::Contents, types.getValueType(types[call.getArgument(0).type].element),
                           {call[0]});
}

}  // namespace

Value lowerBuffer(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  if (call.findIndex(ParameterType::Status)) return call.reportError(kBufferStatus);
  switch (call.lowering.kind) {
    case LoweringKind::BufferSize: lowerBufferSize(call); return {};
    case LoweringKind::LoadElement: return builder.emitLoad(getElementPointer(call, call[0]));
    case LoweringKind::AppendElement:
      builder.emitStore(getElementPointer(call, updateCounter(call, 1)), call[0]);
      return {};
    case LoweringKind::ConsumeElement:
      return builder.emitLoad(getElementPointer(call, updateCounter(call, -1)));
    case LoweringKind::IncrementCounter: return builder.emitCast(updateCounter(call, 1), Scalar::UInt);
    case LoweringKind::DecrementCounter: return builder.emitCast(updateCounter(call, -1), Scalar::UInt);
    case LoweringKind::LoadBytes: return lowerByteLoad(call);
    case LoweringKind::StoreBytes: return lowerByteStore(call);
    case LoweringKind::LoadRaw: return builder.emitLoad(getRawPointer(call));
    case LoweringKind::StoreRaw: builder.emitStore(getRawPointer(call), call[1]); return {};
    default: return call.reportUnhandledKind();
  }
}

}  // namespace hlspv::lowering
