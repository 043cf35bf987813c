// The arithmetic, vector and matrix intrinsics.

#include <numbers>

#include "lower/intrinsics/intrinsic_call.h"

namespace hlspv::lowering {
namespace {

using enum BinaryOp;

Value lowerGlslRow(IntrinsicCall& call, TypeId type, Values operands) {
  const auto instruction = call.lowering.getCodeForScalar<GLSLstd450>(call.builder.getScalar(operands[0]));
  if (instruction == GLSLstd450Bad) return operands[0];
  return call.builder.emitGlsl(selectNanVariant(call.options, instruction), type, operands);
}

Value emitSign(ValueBuilder& builder, Value x) {
  const TypeId type = builder.getType(x);
  const Scalar scalar = builder.getScalar(x);
  if (isUnsigned(scalar)) return builder.emitCast(builder.emitCast(x, Scalar::Bool), Scalar::Int);
  return builder.emitCast(builder.emitGlsl(isFloat(scalar) ? GLSLstd450FSign : GLSLstd450SSign, type, {x}),
                          Scalar::Int);
}

// The exponent is neither all zeros nor all ones.
Value emitIsNormal(ValueBuilder& builder, Value x) {
  const uint32_t bits = getBitWidth(builder.getScalar(x));
  const int64_t minExponent = bits == 16 ? 0x0400 : 0x00800000;
  const int64_t mask = bits == 16 ? 0x7C00 : 0x7F800000;
  const Value exponent =
      builder.emitBinary(BitAnd, builder.emitBitcast(x, getIntegerScalar(bits, false)), mask);
  return builder.emitBinary(Less, builder.emitBinary(Subtract, exponent, minExponent), mask - minExponent);
}

// `type` is a scalar or a vector.
Value lowerMathRow(IntrinsicCall& call, TypeId type, Values x) {
  ValueBuilder& builder = call.builder;
  switch (call.lowering.kind) {
    case LoweringKind::Glsl: return lowerGlslRow(call, type, x);
    case LoweringKind::Instruction: return builder.emit(call.lowering.getCode<Op>(), type, x);
    case LoweringKind::Saturate:
      return builder.emitGlsl(selectNanVariant(call.options, GLSLstd450FClamp), type,
                              {x[0], builder.getFloatConstant(type, 0), builder.getFloatConstant(type, 1)});
    case LoweringKind::Sign: return emitSign(builder, x[0]);
    case LoweringKind::Reciprocal: return builder.emitBinary(Divide, builder.getFloatConstant(type, 1), x[0]);
    case LoweringKind::Log10: {
      const Value log2 = builder.emitGlsl(GLSLstd450Log2, type, x);
      return builder.emitBinary(Multiply, log2,
                                builder.getFloatConstant(type, std::numbers::ln2 / std::numbers::ln10));
    }
    case LoweringKind::Ldexp:
      return builder.emitBinary(Multiply, x[0], builder.emitGlsl(GLSLstd450Exp2, type, {x[1]}));
    case LoweringKind::MultiplyAdd:
      if (isFloat(builder.types[type].scalar)) return builder.emitGlsl(GLSLstd450Fma, type, x);
      return builder.emitBinary(Add, builder.emitBinary(Multiply, x[0], x[1]), x[2]);
    case LoweringKind::IsFinite: {
      const Value isNan = builder.emit(Op::IsNan, type, x);
      return builder.emitUnary(UnaryOp::Not,
                               builder.emitBinary(LogicalOr, isNan, builder.emit(Op::IsInf, type, x)));
    }
    case LoweringKind::IsNormal: return emitIsNormal(builder, x[0]);
    default: return call.reportUnhandledKind();
  }
}

Value emitDot(ValueBuilder& builder, Value left, Value right) {
  const Type shape = builder.getShape(left);
  if (isFloat(shape.scalar) && shape.kind == TypeKind::Vector)
    return builder.emit(Op::Dot, shape.element, {left, right});
  return builder.emitReduction(Add, builder.emitBinary(Multiply, left, right));
}

// SPIR-V multiplies only float matrices. Each row of the product is a weighted sum of the rows of `right`.
Value emitIntegerMatrixProduct(ValueBuilder& builder, TypeId type, Value left, Value right) {
  const Type matrix = builder.getShape(right);
  ValueList rows;
  if (matrix.kind != TypeKind::Matrix) {
    for (uint32_t i = 0; i < builder.getShape(left).rows; ++i)
      rows.push_back(emitDot(builder, builder.extractElement(left, i), right));
    return builder.emitComposite(type, rows);
  }
  for (uint32_t i = 0; i < matrix.rows; ++i) rows.push_back(builder.extractElement(right, i));
  return builder.mapRows(type, {left}, [&](TypeId, Values weights) {
    Value sum;
    for (uint32_t i = 0; i < matrix.rows; ++i) {
      const Value term = builder.emitScale(rows[i], builder.extractElement(weights[0], i));
      sum = i == 0 ? term : builder.emitBinary(Add, sum, term);
    }
    return sum;
  });
}

// HLSL's rows are SPIR-V's columns, so the operands are swapped.
Value lowerMul(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  const Value left = call[0];
  const Value right = call[1];
  const TypeKind leftKind = builder.getShape(left).kind;
  const TypeKind rightKind = builder.getShape(right).kind;
  const TypeKind resultKind = builder.types[call.type].kind;
  const bool hasFloatOperands = isFloat(builder.getScalar(left));
  if (rightKind == TypeKind::Scalar) return builder.emitScale(left, right);
  if (leftKind == TypeKind::Scalar) return builder.emitScale(right, left);
  if (resultKind == TypeKind::Scalar) return emitDot(builder, left, right);
  if (leftKind == TypeKind::Vector && rightKind == TypeKind::Vector) {
    if (hasFloatOperands) return builder.emit(Op::OuterProduct, call.type, {right, left});
    ValueList rows;
    for (uint32_t i = 0; i < builder.getShape(left).columns; ++i)
      rows.push_back(builder.emitScale(right, builder.extractElement(left, i)));
    return builder.emitComposite(call.type, rows);
  }
  if (!hasFloatOperands) return emitIntegerMatrixProduct(builder, call.type, left, right);
  Op op = Op::MatrixTimesMatrix;
  if (leftKind == TypeKind::Vector) op = Op::MatrixTimesVector;
  if (rightKind == TypeKind::Vector) op = Op::VectorTimesMatrix;
  return builder.emit(op, call.type, {right, left});
}

Value emitTranspose(ValueBuilder& builder, TypeId type, Value matrix) {
  const Type shape = builder.getShape(matrix);
  if (shape.kind != TypeKind::Matrix) return matrix;
  if (isFloat(shape.scalar)) return builder.emit(Op::Transpose, type, {matrix});
  ValueList scalars;
  builder.appendScalars(matrix, scalars);
  ValueList transposed;
  for (uint32_t i = 0; i < scalars.size(); ++i)
    transposed.push_back(scalars[i % shape.rows * shape.columns + i / shape.rows]);
  return builder.buildFromScalars(type, transposed);
}

// (1, diffuse, specular, 1), from n.l, n.h and the specular exponent.
Value lowerLit(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  const TypeId scalar = builder.getType(call[0]);
  const Value zero = builder.getFloatConstant(scalar, 0);
  const Value one = builder.getFloatConstant(scalar, 1);
  const Value hasNoDiffuse = builder.emitBinary(Less, call[0], zero);
  const Value hasNoSpecular =
      builder.emitBinary(LogicalOr, hasNoDiffuse, builder.emitBinary(Less, call[1], zero));
  const Value specular = builder.emitGlsl(GLSLstd450Pow, scalar, {call[1], call[2]});
  return builder.emitComposite(call.type, {one, builder.emitSelect(hasNoDiffuse, zero, call[0]),
                                           builder.emitSelect(hasNoSpecular, zero, specular), one});
}

Value lowerDistanceVector(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  const Value y = builder.extractElement(call[0], 1);
  const Value product = builder.emitBinary(Multiply, y, builder.extractElement(call[1], 1));
  return builder.emitComposite(
      call.type, {builder.getIntConstant(builder.getType(y), 1), product, builder.extractElement(call[0], 2),
                  builder.extractElement(call[1], 3)});
}

Value emitColorToBytes(ValueBuilder& builder, Value color) {
  constexpr uint8_t kBgraSwizzle[] = {2, 1, 0, 3};
  constexpr double kScale = 255.001953125;  // Slightly above 255, to compensate for truncation.
  const Value swapped = builder.emitSwizzle(color, kBgraSwizzle);
  return builder.emitCast(builder.emitScale(swapped, builder.getFloatConstant(kFloatType, kScale)),
                          Scalar::Int);
}

// modf and frexp: stores the integer part or the exponent, and returns the fraction or the mantissa.
Value lowerModfOrFrexp(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  const Value x = call[0];
  if (call.lowering.kind == LoweringKind::Modf) {
    const Value integerPart = builder.mapRows(call.type, {x}, [&](TypeId row, Values rows) {
      return builder.emitGlsl(GLSLstd450Trunc, row, rows);
    });
    call.storeOutput(1, integerPart);
    return builder.emitBinary(Subtract, x, integerPart);
  }
  ValueList exponents;
  const Value mantissa = builder.mapRows(call.type, {x}, [&](TypeId row, Values rows) {
    const TypeId members[] = {row, replaceScalar(row, Scalar::Int)};
    const Value frexpResult =
        builder.emitGlsl(GLSLstd450FrexpStruct, builder.types.getTupleType(members), rows);
    exponents.push_back(builder.emitCast(builder.extractElement(frexpResult, 1), Scalar::Float));
    return builder.extractElement(frexpResult, 0);
  });
  call.storeOutput(1, builder.emitComposite(call.type, exponents));
  return mantissa;
}

void lowerSplitDouble(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  ValueList doubles;
  builder.appendScalars(call[0], doubles);
  ValueList halves[2];
  for (const Value scalar : doubles) {
    const Value pair = builder.emit(Op::Bitcast, getVectorType(Scalar::UInt, 2), {scalar});
    for (uint32_t i = 0; i < 2; ++i) halves[i].push_back(builder.extractElement(pair, i));
  }
  const TypeId type = builder.types.replaceScalar(builder.getType(call[0]), Scalar::UInt);
  for (uint32_t i = 0; i < 2; ++i) call.storeOutput(i + 1, builder.buildFromScalars(type, halves[i]));
}

}  // namespace

GLSLstd450 selectNanVariant(const Options& options, GLSLstd450 instruction) {
  if (!options.code.nanAwareMinMax) return instruction;
  switch (instruction) {
    case GLSLstd450FMin: return GLSLstd450NMin;
    case GLSLstd450FMax: return GLSLstd450NMax;
    case GLSLstd450FClamp: return GLSLstd450NClamp;
    default: return instruction;
  }
}

Value lowerMath(IntrinsicCall& call) {
  ValueBuilder& builder = call.builder;
  switch (call.lowering.kind) {
    case LoweringKind::Reduce: return builder.emitReduction(call.lowering.getCode<BinaryOp>(), call[0]);
    case LoweringKind::Dot: return emitDot(builder, call[0], call[1]);
    case LoweringKind::Multiply: return lowerMul(call);
    case LoweringKind::Transpose: return emitTranspose(builder, call.type, call[0]);
    case LoweringKind::Determinant:
      return builder.getType(call[0]) == call.type
                 ? call[0]
                 : builder.emitGlsl(GLSLstd450Determinant, call.type, {call[0]});
    case LoweringKind::Lit: return lowerLit(call);
    case LoweringKind::DistanceVector: return lowerDistanceVector(call);
    case LoweringKind::ColorToBytes: return emitColorToBytes(builder, call[0]);
    case LoweringKind::DotAdd: return builder.emitBinary(Add, emitDot(builder, call[0], call[1]), call[2]);
    default:
      return builder.mapRows(call.type, call.getValues(),
                             [&](TypeId row, Values x) { return lowerMathRow(call, row, x); });
  }
}

Value lowerMathWithOutputs(IntrinsicCall& call) {
  switch (call.lowering.kind) {
    case LoweringKind::SinCos:
      for (const size_t output : {1U, 2U}) {
        call.storeOutput(
            output, call.builder.mapRows(call.builder.getType(call[0]), {call[0]}, [&](TypeId row, Values x) {
              return call.builder.emitGlsl(output == 1 ? GLSLstd450Sin : GLSLstd450Cos, row, x);
            }));
      }
      return {};
    case LoweringKind::SplitDouble: lowerSplitDouble(call); return {};
    case LoweringKind::Modf:
    case LoweringKind::Frexp: return lowerModfOrFrexp(call);
    default: return call.reportUnhandledKind();
  }
}

}  // namespace hlspv::lowering
