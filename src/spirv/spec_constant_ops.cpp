// Expressions over specialization constants, which the driver evaluates when it creates the pipeline.

#include "spirv/declarations.h"
#include "spirv/diagnostic_kinds.h"

namespace hlspv::spirv {
namespace {

spv::Op getSpecConstantOpcode(UnaryOp op) {
  if (op == UnaryOp::Negate) return spv::Op::OpSNegate;
  return op == UnaryOp::Not ? spv::Op::OpLogicalNot : spv::Op::OpNot;
}

// For every operator but Remainder.
spv::Op getSpecConstantOpcode(BinaryOp op, Scalar operand) {
  using enum spv::Op;
  const auto selectBySign = [&](spv::Op ifSigned, spv::Op ifUnsigned) {
    return isSigned(operand) ? ifSigned : ifUnsigned;
  };
  switch (op) {
    case BinaryOp::Add: return OpIAdd;
    case BinaryOp::Subtract: return OpISub;
    case BinaryOp::Multiply: return OpIMul;
    case BinaryOp::ShiftLeft: return OpShiftLeftLogical;
    case BinaryOp::ShiftRight: return selectBySign(OpShiftRightArithmetic, OpShiftRightLogical);
    case BinaryOp::BitAnd: return OpBitwiseAnd;
    case BinaryOp::BitOr: return OpBitwiseOr;
    case BinaryOp::BitXor: return OpBitwiseXor;
    case BinaryOp::LogicalAnd: return OpLogicalAnd;
    case BinaryOp::LogicalOr: return OpLogicalOr;
    case BinaryOp::Equal: return operand == Scalar::Bool ? OpLogicalEqual : OpIEqual;
    case BinaryOp::NotEqual: return operand == Scalar::Bool ? OpLogicalNotEqual : OpINotEqual;
    case BinaryOp::Less: return selectBySign(OpSLessThan, OpULessThan);
    case BinaryOp::Greater: return selectBySign(OpSGreaterThan, OpUGreaterThan);
    case BinaryOp::LessEqual: return selectBySign(OpSLessThanEqual, OpULessThanEqual);
    case BinaryOp::GreaterEqual: return selectBySign(OpSGreaterThanEqual, OpUGreaterThanEqual);
    default: return selectBySign(OpSDiv, OpUDiv);
  }
}

class SpecConstantOpWriter {
 public:
  SpecConstantOpWriter(Declarations& declarations, Writer& writer, const TypeTable& types)
      : declarations_(declarations), writer_(writer), types_(types) {}

  Id writeExpr(const Expr& expr) {
    const TypeId type = types_.getValueType(expr.type);
    switch (expr.kind) {
      case ExprKind::Convert: return writeConversion(*expr.to<ConvertExpr>().operand, type);
      case ExprKind::Unary: {
        const auto& unary = expr.to<UnaryExpr>();
        return writeOp(type, {toWord(getSpecConstantOpcode(unary.op)), writeExpr(*unary.operand)});
      }
      case ExprKind::Binary: return writeBinary(expr.to<BinaryExpr>(), type);
      case ExprKind::Conditional: {
        const auto& conditional = expr.to<ConditionalExpr>();
        return writeOp(type, {toWord(spv::Op::OpSelect), writeExpr(*conditional.condition),
                              writeExpr(*conditional.whenTrue), writeExpr(*conditional.whenFalse)});
      }
      default: return declarations_.getConstant(expr);
    }
  }

 private:
  // Equal expressions share an id, because array types are equal only if their length ids are.
  Id writeOp(TypeId type, WordSpan operands) {
    const Id resultType = declarations_.getValueType(type);
    WordList key{toWord(spv::Op::OpSpecConstantOp), resultType};
    key.append(operands);
    return writer_.memoize(key,
                           [&] { return writer_.declare(spv::Op::OpSpecConstantOp, resultType, operands); });
  }

  Id writeConversion(const Expr& operand, TypeId to) {
    const TypeId from = types_.getValueType(operand.type);
    const Id value = writeExpr(operand);
    if (from == to) return value;
    if (to == kBoolType)
      return writeOp(to, {toWord(spv::Op::OpINotEqual), value, declarations_.getNumber(from, 0)});
    const Id zero = declarations_.getNumber(to, 0);
    if (from == kBoolType)
      return writeOp(to, {toWord(spv::Op::OpSelect), value, declarations_.getNumber(to, 1), zero});
    // OpBitcast requires the Kernel capability here, but OpIAdd accepts operands of either signedness.
    return writeOp(to, {toWord(spv::Op::OpIAdd), value, zero});
  }

  Id writeBinary(const BinaryExpr& binary, TypeId type) {
    const Id left = writeExpr(*binary.left);
    Id right = writeExpr(*binary.right);
    if (isShift(binary.op))
      right = writeOp(type, {toWord(spv::Op::OpBitwiseAnd), right, declarations_.getNumber(type, 31)});
    const Id result = writeOp(
        type, {toWord(getSpecConstantOpcode(binary.op, types_[binary.left->type].scalar)), left, right});
    if (binary.op != BinaryOp::Remainder) return result;
    // In Vulkan OpSRem is undefined for negative operands, so the remainder is computed from the quotient.
    return writeOp(type,
                   {toWord(spv::Op::OpISub), left, writeOp(type, {toWord(spv::Op::OpIMul), result, right})});
  }

  Declarations& declarations_;
  Writer& writer_;
  const TypeTable& types_;
};

}  // namespace

Id Declarations::declareSpecializedArray(TypeId type, Id element, uint32_t stride) {
  const Id length =
      SpecConstantOpWriter(*this, writer_, types_).writeExpr(*types_.getSpecializedLength(type));
  if (stride == 0) return writer_.getType(spv::Op::OpTypeArray, {element, length});
  return writer_.memoize({0, kSpecializedArrayKey, element, length, stride}, [&] {
    const Id id = writer_.declareDistinctType(spv::Op::OpTypeArray, {element, length});
    writer_.decorate(id, spv::Decoration::ArrayStride, {stride});
    return id;
  });
}

void Declarations::requireFixedLength(TypeId type) {
  if (types_.getSpecializedLength(type) != nullptr)
    capabilities_.report(kSpecializedArrayCopy, types_.formatType(type));
}

}  // namespace hlspv::spirv
