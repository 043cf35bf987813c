// Load<T> and Store<T>. A byte address buffer is an array of 32-bit words, in which values are tightly
// packed. A long vector of 16-bit scalars is accessed through an aliased array of 16-bit words.

#include <algorithm>

#include "lower/diagnostic_kinds.h"
#include "lower/intrinsics/intrinsic_call.h"

namespace hlspv::lowering {
namespace {

using enum BinaryOp;

constexpr int64_t kMaxScalarCount = 65536;
constexpr TypeId kWordPairType = getVectorType(Scalar::UInt, 2);
constexpr TypeId kAddressType = getScalarType(Scalar::UInt64);

class ByteBufferAccess {
 public:
  ByteBufferAccess(IntrinsicCall& call, TypeId type)
      : builder_(call.builder),
        types_(builder_.types),
        layouts_(call.function.moduleLowerer.layouts),
        forcesRowMajor_(call.options.stageInterface.legacyBufferMatrixOrder),
        memory_{type, Layout::DirectXStorage,
                call.options.language.rowMajorByDefault ? Majorness::Row : Majorness::Column},
        address_(call[0]),
        words_(builder_.emit(Op::Contents, types_.getArrayType(kUIntType, 0), {call.receiver})),
        firstWord_(builder_.emitBinary(ShiftRight, address_, 2)),
        // A type with only 16-bit parts may begin in the middle of a word.
        isAligned_(layouts_.getTypeLayout(memory_).alignment >= 4) {
    collectOffsets(memory_, 0);
  }

  Value loadValue() { return loadValue(types_.getValueType(memory_.type)); }

  void storeValue(Value value) {
    ValueList scalars;
    appendBits(value, scalars);
    if (isAligned_) return storeValue(scalars, 0);
    builder_.beginIf(builder_.emitCast(builder_.emitBinary(BitAnd, address_, 2), Scalar::Bool));
    storeValue(scalars, 2);
    builder_.beginElse();
    storeValue(scalars, 0);
    builder_.endRegion();
  }

 private:
  // Appends the byte offset of each scalar to offsets_, in member order and then row-major order.
  void collectOffsets(MemoryType memory, uint32_t offset) {
    const Type type = types_[memory.type];
    if (type.kind == TypeKind::Struct) {
      const std::span<const uint32_t> offsets = layouts_.getMemberOffsets(memory.type, memory.layout);
      for (uint32_t i = 0; i < offsets.size(); ++i) {
        const Member& member = types_.getMembers(memory.type)[i];
        collectOffsets({member.type, memory.layout, member.majorness}, offset + offsets[i]);
      }
    } else if (type.kind == TypeKind::Array) {
      const uint32_t stride = layouts_.getTypeLayout(memory).stride;
      for (uint32_t i = 0; i < type.length; ++i) {
        collectOffsets({type.element, memory.layout, memory.majorness}, offset + i * stride);
      }
    } else if (type.kind == TypeKind::Object) {
      offsets_.push_back(offset);
    } else {
      const bool byColumns = memory.majorness == Majorness::Column && !forcesRowMajor_;
      for (uint32_t i = 0; i < type.getComponentCount(); ++i) {
        const uint32_t position = byColumns ? i % type.columns * type.rows + i / type.columns : i;
        offsets_.push_back(offset + position * getBitWidth(type.scalar) / 8);
      }
    }
  }

  Value getWordPointer(uint32_t offset) {
    return builder_.emitAccess(words_, kUIntType,
                               {offset < 4 ? firstWord_ : builder_.emitBinary(Add, firstWord_, offset / 4)});
  }

  Value loadValue(TypeId id) {
    const Type type = types_[id];
    if (type.kind == TypeKind::Object) return builder_.emitConvert(loadValue(kAddressType), kAddressType, id);
    if (type.isNumeric() && type.rows == 1) {
      // Converting a whole vector takes one instruction.
      const Scalar raw = getBitWidth(type.scalar) == 64 ? type.scalar : Scalar::UInt;
      ValueList scalars;
      for (uint32_t i = 0; i < type.columns; ++i)
        scalars.push_back(loadBits(type.scalar, offsets_[nextScalarIndex_++]));
      const Value bits = builder_.emitComposite(replaceScalar(id, raw), scalars);
      if (type.scalar == Scalar::Bool) return builder_.emitCast(bits, Scalar::Bool);
      return builder_.emitBitcast(
          getBitWidth(type.scalar) == 16 ? builder_.emitCast(bits, Scalar::UInt16) : bits, type.scalar);
    }
    ValueList parts;
    for (uint32_t i = 0; i < types_.getChildCount(id); ++i)
      parts.push_back(loadValue(types_.getValueType(types_.getChildType(id, i))));
    return builder_.emitComposite(id, parts);
  }

  // Returns a 64-bit scalar with its own type, and a narrower one in the low bits of a word.
  Value loadBits(Scalar scalar, uint32_t offset) {
    if (!isAligned_) {
      const Value address = builder_.emitBinary(Add, address_, offset);
      const Value word = builder_.emitLoad(
          builder_.emitAccess(words_, kUIntType, {builder_.emitBinary(ShiftRight, address, 2)}));
      return builder_.emitBinary(ShiftRight, word,
                                 builder_.emitBinary(ShiftLeft, builder_.emitBinary(BitAnd, address, 2), 3));
    }
    const Value word = builder_.emitLoad(getWordPointer(offset));
    if (getBitWidth(scalar) < 64) return offset % 4 == 0 ? word : builder_.emitBinary(ShiftRight, word, 16);
    const Value pair =
        builder_.emitComposite(kWordPairType, {word, builder_.emitLoad(getWordPointer(offset + 4))});
    return builder_.emit(Op::Bitcast, getScalarType(scalar), {pair});
  }

  // Appends each scalar of `value` to `scalars`, as an unsigned integer of the same width.
  void appendBits(Value value, ValueList& scalars) {
    const TypeId id = builder_.getType(value);
    const Type type = types_[id];
    if (type.kind == TypeKind::Object)
      return scalars.push_back(builder_.emitConvert(value, id, kAddressType));
    if (type.isNumeric() && type.rows == 1) {
      const Scalar raw = getIntegerScalar(getBitWidth(type.scalar), false);
      return builder_.appendScalars(
          type.scalar == Scalar::Bool ? builder_.emitCast(value, raw) : builder_.emitBitcast(value, raw),
          scalars);
    }
    for (uint32_t i = 0; i < types_.getChildCount(id); ++i)
      appendBits(builder_.extractElement(value, i), scalars);
  }

  // `byteOffset` is the offset of the value in its first word.
  void storeValue(Values scalars, uint32_t byteOffset) {
    struct HalfWord {
      uint32_t offset;
      Value bits;  // Shifted to their position in the word.
    };
    SmallVector<HalfWord> halves;
    for (size_t i = 0; i < scalars.size(); ++i) {
      const uint32_t offset = offsets_[i] + byteOffset;
      const Value scalar = scalars[i];
      if (getBitWidth(builder_.getScalar(scalar)) > 16) {
        storeWords(offset, scalar);
        continue;
      }
      const Value bits = builder_.emitCast(scalar, Scalar::UInt);
      halves.push_back({offset, offset % 4 == 0 ? bits : builder_.emitBinary(ShiftLeft, bits, 16)});
    }
    std::ranges::sort(halves, {}, &HalfWord::offset);
    for (size_t i = 0; i < halves.size(); ++i) {
      const HalfWord half = halves[i];
      const Value word = getWordPointer(half.offset);
      if (i + 1 < halves.size() && halves[i + 1].offset / 4 == half.offset / 4) {
        builder_.emitStore(word, builder_.emitBinary(BitOr, half.bits, halves[++i].bits));
        continue;
      }
      // Another invocation may be storing the other half.
      emitAtomic(builder_, Op::AtomicAnd, word,
                 builder_.getUInt(half.offset % 4 == 0 ? 0xFFFF0000 : 0x0000FFFF));
      emitAtomic(builder_, Op::AtomicOr, word, half.bits);
    }
  }

  void storeWords(uint32_t offset, Value scalar) {
    const bool isWide = builder_.getScalar(scalar) == Scalar::UInt64;
    const Value words = isWide ? builder_.emit(Op::Bitcast, kWordPairType, {scalar}) : scalar;
    for (uint32_t i = 0; i < (isWide ? 2 : 1); ++i) {
      const Value word = builder_.extractComponent(words, i);
      builder_.emitStore(getWordPointer(offset + 4 * i), word);
    }
  }

  ValueBuilder& builder_;
  TypeTable& types_;
  LayoutCalculator& layouts_;
  const bool forcesRowMajor_;
  const MemoryType memory_;
  const Value address_;
  const Value words_;
  const Value firstWord_;
  const bool isAligned_;
  SmallVector<uint32_t, 16> offsets_;
  size_t nextScalarIndex_ = 0;
};

// A long vector of 16-bit scalars. With 32-bit words, each of its components would need a shift, and a store
// would need a copy for each alignment. Shader Model 6.9 guarantees 16-bit storage.
class HalfWordAccess {
 public:
  static bool appliesTo(Type type) { return type.isLongVector() && getBitWidth(type.scalar) == 16; }

  explicit HalfWordAccess(IntrinsicCall& call)
      : builder_(call.builder),
        halfWords_(
            builder_.emit(Op::Contents, builder_.types.getArrayType(kHalfWordType, 0), {call.receiver})),
        firstIndex_(builder_.emitBinary(ShiftRight, call[0], 1)) {}

  Value loadValue(TypeId type) {
    ValueList scalars;
    for (uint32_t i = 0; i < builder_.types[type].length; ++i)
      scalars.push_back(builder_.emitLoad(getPointer(i)));
    const Value bits = builder_.emitComposite(builder_.types.replaceScalar(type, Scalar::UInt16), scalars);
    return builder_.emitBitcast(bits, builder_.getScalar(type));
  }

  void storeValue(Value value) {
    ValueList scalars;
    builder_.appendScalars(builder_.emitBitcast(value, Scalar::UInt16), scalars);
    for (uint32_t i = 0; i < scalars.size(); ++i) builder_.emitStore(getPointer(i), scalars[i]);
  }

 private:
  static constexpr TypeId kHalfWordType = getScalarType(Scalar::UInt16);

  Value getPointer(uint32_t index) {
    return builder_.emitAccess(halfWords_, kHalfWordType,
                               {index == 0 ? firstIndex_ : builder_.emitBinary(Add, firstIndex_, index)});
  }

  ValueBuilder& builder_;
  const Value halfWords_;
  const Value firstIndex_;
};

bool checkAccessSize(IntrinsicCall& call, TypeId type) {
  const TypeTable& types = call.builder.types;
  if (types.getScalarCount(type) <= kMaxScalarCount) return true;
  call.reportError(kTransferTooLarge, types.formatType(type), kMaxScalarCount);
  return false;
}

}  // namespace

Value lowerByteLoad(IntrinsicCall& call) {
  if (HalfWordAccess::appliesTo(call.builder.types[call.expr.type]))
    return HalfWordAccess(call).loadValue(call.type);
  return checkAccessSize(call, call.type) ? ByteBufferAccess(call, call.expr.type).loadValue()
                                          : call.builder.constants.getUndefined(call.type);
}

Value lowerByteStore(IntrinsicCall& call) {
  const TypeId type = call.getArgument(1).type;
  if (HalfWordAccess::appliesTo(call.builder.types[type])) {
    HalfWordAccess(call).storeValue(call[1]);
  } else if (checkAccessSize(call, type)) {
    ByteBufferAccess(call, type).storeValue(call[1]);
  }
  return {};
}

}  // namespace hlspv::lowering
