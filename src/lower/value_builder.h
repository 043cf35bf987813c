#pragma once

#include <spirv/unified1/GLSL.std.450.h>

#include <functional>
#include <initializer_list>
#include <optional>
#include <span>

#include "ir/ir.h"
#include "support/small_vector.h"

namespace hlspv::lowering {

using ir::Op;
using ir::Value;
using ValueList = SmallVector<Value, 16>;

// A span of values that accepts a braced list as an argument.
struct Values : std::span<const Value> {
  using span::span;
  Values(std::span<const Value> values) : span(values) {}  // NOLINT(google-explicit-constructor)
  Values(std::initializer_list<Value> values) : span(values.begin(), values.size()) {}
};

// Appends instructions to a function, and implements HLSL arithmetic on scalars, vectors and matrices. Every
// type here is a value type, unless a comment calls it a declared type.
//
// A numeric operand that is an array is a long vector. Arithmetic splits it into *chunks*, vectors of four
// components and then the remainder, and concatenates the results. The optimizer cancels the concatenation of
// one operation against the split of the next.
class ValueBuilder {
 public:
  ValueBuilder(ir::Module& module, ir::Function& function)
      : types(module.unit.types), constants(module.constants), module_(module), function_(function) {}

  // The source location and precision of the next instructions.
  struct SourceInfo {
    SourceLocation location = SourceLocation::None;
    Scalar relaxedScalar = Scalar::Bool;  // Results with this scalar have minimum precision. Bool for none.
  };

  Value emit(Op op, TypeId type, Values operands = {}, ir::InstFlags flags = {});
  Value emitVoid(Op op, Values operands = {}) { return emit(op, TypeId::Void, operands); }
  Value emitGlsl(GLSLstd450 instruction, TypeId type, Values operands);

  TypeId getType(Value value) const { return module_.getType(function_, value); }
  Type getShape(Value value) const { return types[getType(value)]; }
  Scalar getScalar(TypeId numeric) const {
    const Type shape = types[numeric];
    return shape.kind == TypeKind::Array ? types[shape.element].scalar : shape.scalar;
  }
  Scalar getScalar(Value value) const { return getScalar(getType(value)); }

  // Constants, with `number` in every component.
  Value getIntConstant(TypeId type, int64_t number);
  Value getFloatConstant(TypeId type, double number);
  Value getUInt(uint32_t number) { return constants.getUInt(number); }
  // Returns nullopt unless `value` is a scalar constant.
  std::optional<uint64_t> getConstantBits(Value value) const;

  // Memory.
  Value createTemporary(TypeId type) { return emit(Op::Variable, type); }
  Value emitAccess(Value pointer, TypeId type, Values indices);
  Value emitLoad(Value pointer) { return emit(Op::Load, getType(pointer), {pointer}); }
  void emitStore(Value pointer, Value value) { emitVoid(Op::Store, {pointer, value}); }

  // Regions.
  void beginIf(Value condition, ControlHint hint = ControlHint::None);
  void beginElse() { emitVoid(Op::Else); }
  void endRegion() { emitVoid(Op::End); }
  // Emits a terminator in the middle of an expression, in a region of its own.
  void emitTerminator(Op op, Values operands = {});

  // Composites.
  Value extractElement(Value composite, uint32_t index);
  Value extractDynamic(Value composite, Value index);
  // `index` is in row-major order. A scalar has one component.
  Value extractComponent(Value numeric, uint32_t index);
  Value emitSwizzle(Value numeric, std::span<const uint8_t> components);
  Value truncateVector(Value numeric, uint32_t count);
  Value emitComposite(TypeId type, Values parts);
  Value emitSplat(TypeId type, Value scalar);
  void appendScalars(Value value, ValueList& scalars);
  // Builds `type` from the front of `scalars`, and converts and consumes each scalar that it uses.
  Value buildFromScalars(TypeId type, Values& scalars);
  Value buildFromScalars(TypeId type, const ValueList& scalars);

  // Calls `compute(type, operands)` once; or for each row of a matrix result, or each chunk of a long vector.
  template <typename Compute>
  Value mapRows(TypeId type, Values operands, const Compute& compute) {
    const TypeKind kind = types[type].kind;
    if (kind == TypeKind::Array) return mapChunks(type, operands, compute);
    return kind == TypeKind::Matrix ? mapElements(type, operands, compute) : compute(type, operands);
  }
  // As mapRows(), but for each component, so that `compute` receives only scalars.
  template <typename Compute>
  Value mapComponents(TypeId type, Values operands, const Compute& compute) {
    return mapRows(type, operands, [&](TypeId row, Values parts) {
      return types[row].kind == TypeKind::Vector ? mapElements(row, parts, compute) : compute(row, parts);
    });
  }

  // Conversions. The first two keep the shape.
  Value emitCast(Value numeric, Scalar to);
  Value emitBitcast(Value numeric, Scalar to);
  // For a 32-bit operand whose signedness is irrelevant: returns the source of a bitcast that only changes
  // it.
  Value stripSignCast(Value integer) const;
  // Implements ConvertExpr. `from` and `to` are declared types.
  Value emitConvert(Value value, TypeId from, TypeId to);

  // Arithmetic. Both operands have the same type, and shift amounts are not masked.
  Value emitUnary(UnaryOp op, Value operand);
  Value emitBinary(BinaryOp op, Value left, Value right);
  Value emitBinary(BinaryOp op, Value left, int64_t right) {
    return emitBinary(op, left, getIntConstant(getType(left), right));
  }
  Value emitScale(Value numeric, Value scalar);
  Value emitSelect(Value condition, Value whenTrue, Value whenFalse);
  // Reduces all the components of `numeric` with `op`.
  Value emitReduction(BinaryOp op, Value numeric);

  TypeTable& types;
  ir::ConstantPool& constants;
  SourceInfo sourceInfo;

 private:
  // An operand with fewer dimensions than the result is passed unchanged to every call of `compute`.
  template <typename Compute>
  Value mapElements(TypeId type, Values operands, const Compute& compute) {
    const Type shape = types[type];
    SmallVector<Value, 4> children;
    for (uint32_t i = 0; i < shape.length; ++i) {
      SmallVector<Value, 4> parts;
      for (const Value operand : operands) {
        parts.push_back(getShape(operand).kind == shape.kind ? extractElement(operand, i) : operand);
      }
      children.push_back(compute(shape.element, Values(parts)));
    }
    return emitComposite(type, children);
  }

  // long_vectors.cpp
  using ChunkFunction = std::function<Value(TypeId, Values)>;
  Value extractChunk(Value longVector, uint32_t first);
  Value mapChunks(TypeId type, Values operands, const ChunkFunction& compute);
  Value concatenateParts(TypeId type, Values parts);
  Value convertLongVector(Value numeric, TypeId type);
  Value reduceLongVector(BinaryOp op, Value longVector);

  Value getNumber(TypeId type, uint64_t bits);
  Value castRow(Value row, TypeId type);
  Value convertShape(Value numeric, Type from, Type to, TypeId type);
  Value findSplatScalar(Value numeric) const;

  ir::Module& module_;
  ir::Function& function_;
};

}  // namespace hlspv::lowering
