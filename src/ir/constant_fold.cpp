#include "ir/constant_fold.h"

#include <spirv/unified1/GLSL.std.450.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

#include "ast/constant_fold.h"
#include "support/portable_math.h"
#include "support/small_vector.h"

namespace hlspv::ir {
namespace {

using Bits = std::optional<uint64_t>;

// A numeric constant's components, row by row. An undefined one reads as zero.
struct ComponentValues {
  Scalar scalar = Scalar::Bool;
  uint32_t rows = 0;
  uint32_t columns = 0;
  uint64_t bits[16] = {};

  uint32_t size() const { return rows * columns; }
  // A scalar is splatted to every component.
  uint64_t operator[](uint32_t index) const { return bits[size() == 1 ? 0 : index]; }
  double getDouble(uint32_t index) const { return toDouble(scalar, (*this)[index]); }
};

enum class Signedness : uint8_t { AsTyped, Signed, Unsigned };

struct BinaryOpInfo {
  Op op;
  BinaryOp binaryOp;
  Signedness signedness = Signedness::AsTyped;
};

constexpr BinaryOpInfo kBinaryOpInfos[] = {
    {Op::IAdd, BinaryOp::Add},
    {Op::FAdd, BinaryOp::Add},
    {Op::ISub, BinaryOp::Subtract},
    {Op::FSub, BinaryOp::Subtract},
    {Op::IMul, BinaryOp::Multiply},
    {Op::FMul, BinaryOp::Multiply},
    {Op::VectorTimesScalar, BinaryOp::Multiply},
    {Op::MatrixTimesScalar, BinaryOp::Multiply},
    {Op::UDiv, BinaryOp::Divide, Signedness::Unsigned},
    {Op::SDiv, BinaryOp::Divide, Signedness::Signed},
    {Op::FDiv, BinaryOp::Divide},
    {Op::UMod, BinaryOp::Remainder, Signedness::Unsigned},
    {Op::SRem, BinaryOp::Remainder, Signedness::Signed},
    {Op::FRem, BinaryOp::Remainder},
    {Op::ShiftLeftLogical, BinaryOp::ShiftLeft},
    {Op::ShiftRightLogical, BinaryOp::ShiftRight, Signedness::Unsigned},
    {Op::ShiftRightArithmetic, BinaryOp::ShiftRight, Signedness::Signed},
    {Op::BitwiseAnd, BinaryOp::BitAnd},
    {Op::BitwiseOr, BinaryOp::BitOr},
    {Op::BitwiseXor, BinaryOp::BitXor},
    {Op::LogicalAnd, BinaryOp::LogicalAnd},
    {Op::LogicalOr, BinaryOp::LogicalOr},
    {Op::LogicalEqual, BinaryOp::Equal},
    {Op::LogicalNotEqual, BinaryOp::NotEqual},
    {Op::IEqual, BinaryOp::Equal},
    {Op::INotEqual, BinaryOp::NotEqual},
    {Op::ULessThan, BinaryOp::Less, Signedness::Unsigned},
    {Op::SLessThan, BinaryOp::Less, Signedness::Signed},
    {Op::UGreaterThan, BinaryOp::Greater, Signedness::Unsigned},
    {Op::SGreaterThan, BinaryOp::Greater, Signedness::Signed},
    {Op::ULessThanEqual, BinaryOp::LessEqual, Signedness::Unsigned},
    {Op::SLessThanEqual, BinaryOp::LessEqual, Signedness::Signed},
    {Op::UGreaterThanEqual, BinaryOp::GreaterEqual, Signedness::Unsigned},
    {Op::SGreaterThanEqual, BinaryOp::GreaterEqual, Signedness::Signed},
    {Op::FOrdEqual, BinaryOp::Equal},
    {Op::FUnordNotEqual, BinaryOp::NotEqual},
    {Op::FOrdLessThan, BinaryOp::Less},
    {Op::FOrdGreaterThan, BinaryOp::Greater},
    {Op::FOrdLessThanEqual, BinaryOp::LessEqual},
    {Op::FOrdGreaterThanEqual, BinaryOp::GreaterEqual},
};

Scalar applySignedness(Scalar scalar, Signedness signedness) {
  return signedness == Signedness::AsTyped
             ? scalar
             : getIntegerScalar(getBitWidth(scalar), signedness == Signedness::Signed);
}

Bits foldUnaryComponent(Op op, Scalar from, uint64_t bits, Scalar to) {
  switch (op) {
    case Op::SNegate:
    case Op::FNegate: return foldUnary(UnaryOp::Negate, from, bits);
    case Op::Not: return foldUnary(UnaryOp::Complement, from, bits);
    case Op::LogicalNot: return foldUnary(UnaryOp::Not, from, bits);
    case Op::FConvert: return convertScalar(from, bits, to);
    case Op::ConvertFToS: return convertScalar(from, bits, applySignedness(to, Signedness::Signed));
    case Op::ConvertFToU: return convertScalar(from, bits, applySignedness(to, Signedness::Unsigned));
    case Op::SConvert:
    case Op::ConvertSToF: return convertScalar(applySignedness(from, Signedness::Signed), bits, to);
    case Op::UConvert:
    case Op::ConvertUToF: return convertScalar(applySignedness(from, Signedness::Unsigned), bits, to);
    case Op::Bitcast: return getBitWidth(from) == getBitWidth(to) ? Bits(bits) : std::nullopt;
    case Op::IsNan: return std::isnan(toDouble(from, bits));
    case Op::IsInf: return std::isinf(toDouble(from, bits));
    case Op::BitCount: return std::popcount(bits);
    default: return std::nullopt;
  }
}

std::optional<double> foldFloatFunction(uint32_t number, double x, double y, double z) {
  switch (number) {
    case GLSLstd450RoundEven: return std::nearbyint(x);
    case GLSLstd450Trunc: return std::trunc(x);
    case GLSLstd450FAbs: return std::abs(x);
    case GLSLstd450FSign: return (x > 0) - (x < 0);
    case GLSLstd450Floor: return std::floor(x);
    case GLSLstd450Ceil: return std::ceil(x);
    case GLSLstd450Fract: return x - std::floor(x);
    case GLSLstd450Radians: return x * (std::numbers::pi / 180);
    case GLSLstd450Degrees: return x * (180 / std::numbers::pi);
    case GLSLstd450Sin: return portable_math::sin(x);
    case GLSLstd450Cos: return portable_math::cos(x);
    case GLSLstd450Tan: return portable_math::tan(x);
    case GLSLstd450Asin: return portable_math::asin(x);
    case GLSLstd450Acos: return portable_math::acos(x);
    case GLSLstd450Atan: return portable_math::atan(x);
    case GLSLstd450Atan2: return x == 0 && y == 0 ? std::nullopt : std::optional(portable_math::atan2(x, y));
    case GLSLstd450Pow: return portable_math::pow(x, y);
    case GLSLstd450Exp: return portable_math::exp(x);
    case GLSLstd450Log: return portable_math::log(x);
    case GLSLstd450Exp2: return portable_math::exp2(x);
    case GLSLstd450Log2: return portable_math::log2(x);
    case GLSLstd450Sqrt: return std::sqrt(x);
    case GLSLstd450InverseSqrt: return 1 / std::sqrt(x);
    case GLSLstd450FMin:
    case GLSLstd450NMin: return std::min(x, y);
    case GLSLstd450FMax:
    case GLSLstd450NMax: return std::max(x, y);
    case GLSLstd450FClamp:
    case GLSLstd450NClamp: return std::min(std::max(x, y), z);
    case GLSLstd450FMix: return x * (1 - z) + y * z;
    case GLSLstd450Step: return y < x ? 0 : 1;
    case GLSLstd450Fma: return x * y + z;
    case GLSLstd450SmoothStep: {
      if (x == y) return std::nullopt;
      const double t = std::clamp((z - x) / (y - x), 0.0, 1.0);
      return t * t * (3 - 2 * t);
    }
    default: return std::nullopt;
  }
}

Bits foldIntegerFunction(uint32_t number, Scalar scalar, uint64_t x, uint64_t y, uint64_t z) {
  const auto toSigned = [&](uint64_t bits) {
    return toInteger(applySignedness(scalar, Signedness::Signed), bits);
  };
  const auto findHighestBit = [](uint64_t bits) {
    return static_cast<uint64_t>(63 - std::countl_zero(bits));
  };
  switch (number) {
    case GLSLstd450SAbs: return toSigned(x) < 0 ? 0 - x : x;
    case GLSLstd450SSign: return static_cast<uint64_t>((toSigned(x) > 0) - (toSigned(x) < 0));
    case GLSLstd450UMin: return std::min(x, y);
    case GLSLstd450UMax: return std::max(x, y);
    case GLSLstd450UClamp: return std::min(std::max(x, y), z);
    case GLSLstd450SMin: return std::min(toSigned(x), toSigned(y));
    case GLSLstd450SMax: return std::max(toSigned(x), toSigned(y));
    case GLSLstd450SClamp: return std::min(std::max(toSigned(x), toSigned(y)), toSigned(z));
    case GLSLstd450FindILsb: return x == 0 ? ~uint64_t{0} : static_cast<uint64_t>(std::countr_zero(x));
    case GLSLstd450FindUMsb: return findHighestBit(x);
    case GLSLstd450FindSMsb: return findHighestBit(toSigned(x) < 0 ? wrapInteger(scalar, ~x) : x);
    default: return std::nullopt;
  }
}

// Returns the sum of `count` products, rounded after each operation as on a device.
uint64_t foldDotProduct(const ComponentValues& left, uint32_t leftOffset, uint32_t leftStride,
                        const ComponentValues& right, uint32_t rightOffset, uint32_t rightStride,
                        uint32_t count) {
  uint64_t sum = 0;
  for (uint32_t i = 0; i < count; ++i) {
    const uint64_t product = *foldBinary(BinaryOp::Multiply, left.scalar, left[leftOffset + i * leftStride],
                                         right[rightOffset + i * rightStride]);
    sum = i == 0 ? product : *foldBinary(BinaryOp::Add, left.scalar, sum, product);
  }
  return sum;
}

Bits encodeIfFinite(Scalar scalar, std::optional<double> value) {
  return value && std::isfinite(*value) ? Bits(fromDouble(scalar, *value)) : std::nullopt;
}

Bits foldGlslComponent(uint32_t number, std::span<const ComponentValues> inputs, uint32_t i, Scalar to) {
  const ComponentValues& x = inputs[0];
  const ComponentValues& y = inputs[std::min<size_t>(1, inputs.size() - 1)];
  const ComponentValues& z = inputs.back();
  if (!isFloat(x.scalar)) {
    const Bits bits = foldIntegerFunction(number, x.scalar, x[i], y[i], z[i]);
    return bits ? Bits(wrapInteger(to, *bits)) : std::nullopt;
  }
  if (number == GLSLstd450Length || number == GLSLstd450Normalize) {
    const double length = std::sqrt(toDouble(x.scalar, foldDotProduct(x, 0, 1, x, 0, 1, x.size())));
    return encodeIfFinite(to, number == GLSLstd450Length ? length : x.getDouble(i) / length);
  }
  if (!isFloat(y.scalar) || !std::isfinite(x.getDouble(i) + y.getDouble(i) + z.getDouble(i)))
    return std::nullopt;
  return encodeIfFinite(to, foldFloatFunction(number, x.getDouble(i), y.getDouble(i), z.getDouble(i)));
}

// Folds component `i` of the result. A SPIR-V matrix column is an IR matrix row.
Bits foldComponent(Op op, std::span<const ComponentValues> inputs, uint32_t i,
                   const ComponentValues& result) {
  const ComponentValues& a = inputs[0];
  const ComponentValues& b = inputs.back();
  const uint32_t row = i / result.columns;
  const uint32_t column = i % result.columns;
  const auto isTrue = [](uint64_t bits) { return bits != 0; };
  switch (op) {
    case Op::Any: return std::any_of(a.bits, a.bits + a.size(), isTrue);
    case Op::All: return std::all_of(a.bits, a.bits + a.size(), isTrue);
    case Op::Transpose: return a[column * a.columns + row];
    case Op::Dot: return foldDotProduct(a, 0, 1, b, 0, 1, a.size());
    case Op::VectorTimesMatrix: return foldDotProduct(a, 0, 1, b, i * b.columns, 1, a.size());
    case Op::MatrixTimesVector:
    case Op::MatrixTimesMatrix: return foldDotProduct(a, column, a.columns, b, row * b.columns, 1, a.rows);
    default: break;
  }
  if (inputs.size() == 1) return foldUnaryComponent(op, a.scalar, a[i], result.scalar);
  const BinaryOpInfo* found = std::ranges::find(kBinaryOpInfos, op, &BinaryOpInfo::op);
  if (found == std::end(kBinaryOpInfos)) return std::nullopt;
  return foldBinary(found->binaryOp, applySignedness(a.scalar, found->signedness), a[i], b[i]);
}

void collectComponents(const ConstantPool& constants, Value value, uint64_t* bits, uint32_t count) {
  const Constant& constant = constants[value];
  if (constant.kind == ConstantKind::Scalar) *bits = constant.bits;
  const auto elements = static_cast<uint32_t>(constant.elements.size());
  for (uint32_t i = 0; i < elements; ++i) {
    collectComponents(constants, constant.elements[i], bits + size_t{i} * (count / elements),
                      count / elements);
  }
}

Value createConstant(Module& module, TypeId type, const uint64_t* bits) {
  const Type shape = module.unit.types[type];
  if (shape.kind == TypeKind::Scalar) return module.constants.getNumber(type, *bits);
  SmallVector<Value, 4> elements;
  for (size_t i = 0; i < shape.length; ++i) {
    elements.push_back(
        createConstant(module, shape.element, bits + i * (shape.getComponentCount() / shape.length)));
  }
  return module.constants.getComposite(type, elements);
}

}  // namespace

Value foldConstant(Module& module, Op op, TypeId type, std::span<const Value> operands) {
  const TypeTable& types = module.unit.types;
  const uint32_t number = op == Op::GlslExtInst ? operands[0].getIndex() : 0;
  if (op == Op::GlslExtInst) operands = operands.subspan(1);
  constexpr size_t kMaxOperandCount = 3;
  if (!types[type].isNumeric() || operands.empty() || operands.size() > kMaxOperandCount ||
      !std::ranges::all_of(operands, &Value::isConstant)) {
    return {};
  }
  SmallVector<ComponentValues, kMaxOperandCount> inputs;
  for (const Value operand : operands) {
    const Type shape = types[module.constants.getType(operand)];
    if (!shape.isNumeric() || module.constants[operand].kind == ConstantKind::Undefined) return {};
    inputs.push_back({shape.scalar, shape.rows, shape.columns});
    collectComponents(module.constants, operand, inputs.back().bits, inputs.back().size());
  }
  ComponentValues result{types[type].scalar, types[type].rows, types[type].columns};
  for (uint32_t i = 0; i < result.size(); ++i) {
    const Bits bits = op == Op::GlslExtInst ? foldGlslComponent(number, inputs, i, result.scalar)
                                            : foldComponent(op, inputs, i, result);
    if (!bits) return {};
    result.bits[i] = *bits;
  }
  return createConstant(module, type, result.bits);
}

}  // namespace hlspv::ir
