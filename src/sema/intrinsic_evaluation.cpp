// Evaluates intrinsics in constant expressions, such as an array size. The optimizer folds all other calls.

#include <spirv/unified1/GLSL.std.450.h>

#include <algorithm>
#include <cmath>

#include "ast/constant_fold.h"
#include "intrinsics/table.h"
#include "ir/constant_fold.h"
#include "sema/intrinsic_calls.h"
#include "support/portable_math.h"

namespace hlspv {
namespace {

using intrinsics::LoweringKind;
using ir::Op;
using ir::Value;

// Evaluates calls on scalars and vectors with the IR constant folder.
class IntrinsicEvaluator {
 public:
  explicit IntrinsicEvaluator(TranslationUnit& unit) : module_(unit), types_(unit.types) {}

  Value importConstant(const ConstantExpr& expr) {
    const TypeId type = types_.getValueType(expr.type);
    const Type shape = types_[type];
    SmallVector<Value, 4> scalars;
    for (uint32_t i = 0; i < shape.columns; ++i) {
      scalars.push_back(module_.constants.getNumber(getScalarType(shape.scalar), expr.getScalar(i)));
    }
    return shape.columns == 1 ? scalars[0] : module_.constants.getComposite(type, scalars);
  }

  SmallVector<uint64_t, 4> getScalars(Value value) const {
    const ir::Constant& constant = module_.constants[value];
    if (constant.kind == ir::ConstantKind::Scalar) return {constant.bits};
    SmallVector<uint64_t, 4> bits;
    for (const Value element : constant.elements) bits.push_back(module_.constants[element].bits);
    return bits;
  }

  Value evaluateCall(const intrinsics::Lowering& lowering, TypeId type, std::span<const Value> x) {
    const Type first = types_[module_.constants.getType(x[0])];
    const bool is32Bit = getBitWidth(first.scalar) == 32;
    switch (lowering.kind) {
      case LoweringKind::Glsl: return foldGlsl(lowering.getCodeForScalar<GLSLstd450>(first.scalar), type, x);
      case LoweringKind::Instruction: return foldConstant(module_, lowering.getCode<Op>(), type, x);
      case LoweringKind::Bitcast: return foldConstant(module_, Op::Bitcast, type, x);
      case LoweringKind::CountBits: return foldConstant(module_, Op::BitCount, type, x);
      case LoweringKind::FirstBitLow: return is32Bit ? foldGlsl(GLSLstd450FindILsb, type, x) : Value();
      case LoweringKind::FirstBitHigh:
        return is32Bit ? foldGlsl(isSigned(first.scalar) ? GLSLstd450FindSMsb : GLSLstd450FindUMsb, type, x)
                       : Value();
      case LoweringKind::Reduce:
        return foldConstant(module_, lowering.getCode<BinaryOp>() == BinaryOp::LogicalOr ? Op::Any : Op::All,
                            type, x);
      case LoweringKind::Dot: return foldConstant(module_, Op::Dot, type, x);
      case LoweringKind::Multiply: {
        const bool isInnerProduct = types_[type].kind == TypeKind::Scalar;
        return foldConstant(module_,
                            isInnerProduct          ? Op::Dot
                            : isFloat(first.scalar) ? Op::FMul
                                                    : Op::IMul,
                            type, x);
      }
      case LoweringKind::MultiplyAdd: {
        if (isFloat(first.scalar)) return foldGlsl(GLSLstd450Fma, type, x);
        const Value product = foldConstant(module_, Op::IMul, type, x.first(2));
        return product ? foldConstant(module_, Op::IAdd, type, std::array{product, x[2]}) : Value();
      }
      default: return {};
    }
  }

 private:
  Value foldGlsl(GLSLstd450 instruction, TypeId type, std::span<const Value> x) {
    if (instruction == GLSLstd450Bad) return x[0];
    SmallVector<Value, 4> operands{Value::fromLiteral(instruction)};
    operands.append(x);
    return foldConstant(module_, Op::GlslExtInst, type, operands);
  }

  ir::Module module_;
  const TypeTable& types_;
};

// One component of a floating-point intrinsic that has no GLSL.std.450 instruction, or whose instruction is
// undefined for some constants that HLSL accepts.
std::optional<double> computeFloatComponent(const intrinsics::Lowering& lowering, double x, double y) {
  switch (lowering.kind) {
    case LoweringKind::Saturate: return std::clamp(x, 0.0, 1.0);
    case LoweringKind::Reciprocal: return 1 / x;
    case LoweringKind::Log10: return portable_math::log10(x);
    case LoweringKind::Ldexp: return x * portable_math::exp2(y);
    case LoweringKind::Glsl:
      if (lowering.getCode<GLSLstd450>() == GLSLstd450Pow) return portable_math::pow(x, y);
      [[fallthrough]];
    default: return std::nullopt;
  }
}

// Returns null unless computeFloatComponent() returns a finite value for every component.
const ConstantExpr* evaluateFloatComponents(Converter& converter, const IntrinsicExpr& call,
                                            std::span<const ConstantExpr* const> arguments) {
  const Type type = converter.types[call.type];
  if (!isFloat(type.scalar) || arguments.front()->type != call.type || arguments.back()->type != call.type)
    return nullptr;
  SmallVector<uint64_t, 4> scalars;
  for (uint32_t i = 0; i < type.getComponentCount(); ++i) {
    const std::optional<double> value =
        computeFloatComponent(intrinsics::getIntrinsicInfo(call.intrinsic).lowering,
                              toDouble(type.scalar, arguments.front()->getScalar(i)),
                              toDouble(type.scalar, arguments.back()->getScalar(i)));
    if (!value || !std::isfinite(*value)) return nullptr;
    scalars.push_back(fromDouble(type.scalar, *value));
  }
  return converter.builder.makeConstant(call.type, scalars, call.location)->as<ConstantExpr>();
}

}  // namespace

const ConstantExpr* evaluateIntrinsic(Converter& converter, const IntrinsicExpr& call,
                                      std::span<const ConstantExpr* const> arguments) {
  const intrinsics::Lowering& lowering = intrinsics::getIntrinsicInfo(call.intrinsic).lowering;
  if (!hasFlag(lowering.kind, intrinsics::LoweringFlag::Arithmetic)) return nullptr;
  if (const ConstantExpr* value = evaluateFloatComponents(converter, call, arguments)) return value;
  const TypeTable& types = converter.types;
  IntrinsicEvaluator evaluator(converter.unit);
  if (types[types.getValueType(call.type)].kind == TypeKind::Matrix) return nullptr;
  SmallVector<Value, 4> operands;
  for (const ConstantExpr* argument : arguments) {
    if (types[types.getValueType(argument->type)].kind == TypeKind::Matrix) return nullptr;
    operands.push_back(evaluator.importConstant(*argument));
  }
  const Value result = evaluator.evaluateCall(lowering, types.getValueType(call.type), operands);
  if (!result) return nullptr;
  return converter.builder.makeConstant(call.type, evaluator.getScalars(result), call.location)
      ->as<ConstantExpr>();
}

}  // namespace hlspv
