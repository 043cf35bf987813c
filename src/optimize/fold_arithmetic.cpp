// Algebraic simplification. The floating-point identities are exact, except those that exactFloats_ disables.

#include <algorithm>

#include "ast/constant_fold.h"
#include "ir/constant_fold.h"
#include "optimize/builder.h"

namespace hlspv::ir {
namespace {

bool isAssociative(Op op) {
  return op == Op::IAdd || op == Op::IMul || op == Op::BitwiseAnd || op == Op::BitwiseOr ||
         op == Op::BitwiseXor;
}

bool isCommutative(Op op) {
  switch (op) {
    case Op::FAdd:
    case Op::FMul:
    case Op::Dot:
    case Op::LogicalAnd:
    case Op::LogicalOr:
    case Op::LogicalEqual:
    case Op::LogicalNotEqual:
    case Op::IEqual:
    case Op::INotEqual:
    case Op::FOrdEqual:
    case Op::FUnordNotEqual: return true;
    default: return isAssociative(op);
  }
}

// Returns the logical negation of the comparison `op`, or Nop if there is none.
Op getInverseComparison(Op op) {
  constexpr Op kInversePairs[][2] = {
      {Op::IEqual, Op::INotEqual},
      {Op::LogicalEqual, Op::LogicalNotEqual},
      {Op::FOrdEqual, Op::FUnordNotEqual},
      {Op::ULessThan, Op::UGreaterThanEqual},
      {Op::SLessThan, Op::SGreaterThanEqual},
      {Op::UGreaterThan, Op::ULessThanEqual},
      {Op::SGreaterThan, Op::SLessThanEqual},
  };
  for (const auto& pair : kInversePairs) {
    if (op == pair[0] || op == pair[1]) return op == pair[0] ? pair[1] : pair[0];
  }
  return Op::Nop;
}

// Returns the half-open range of the operands of `op` whose signedness does not affect the result.
std::pair<uint32_t, uint32_t> getSignAgnosticOperands(Op op) {
  if (op >= Op::IEqual && op <= Op::SLessThanEqual) return {0, 2};
  if (op >= Op::ShiftRightLogical && op <= Op::BitwiseAnd) return {0, 2};
  switch (op) {
    case Op::IAdd:
    case Op::ISub:
    case Op::IMul: return {0, 2};
    case Op::ConvertSToF:
    case Op::ConvertUToF: return {0, 1};
    case Op::ImageFetch:
    case Op::ImageRead:
    case Op::ImageWrite: return {1, 2};
    default: return {0, 0};
  }
}

// Returns the bits of the components of `value`, if it is a constant whose components are all equal.
std::optional<uint64_t> getSplatBits(const ConstantPool& constants, Value value) {
  if (!value.isConstant()) return std::nullopt;
  const Constant& constant = constants[value];
  if (constant.kind == ConstantKind::Scalar) return constant.bits;
  if (constant.elements.empty() || std::ranges::count(constant.elements, constant.elements[0]) !=
                                       static_cast<ptrdiff_t>(constant.elements.size())) {
    return std::nullopt;
  }
  return getSplatBits(constants, constant.elements[0]);
}

}  // namespace

Value Builder::simplifyUnary(Op op, TypeId type, Value operand) {
  if (op == Op::Bitcast && getType(operand) == type) return operand;
  if (op == Op::Any || op == Op::All) return getSplatValue(operand);
  if (!operand.isInst()) return {};
  const Op inner = function_[operand].op;
  if (op == Op::LogicalNot && getInverseComparison(inner) != Op::Nop) {
    return add(getInverseComparison(inner), type, Values(function_.getOperands(operand)));
  }
  if (inner != op) return {};
  switch (op) {
    case Op::SNegate:
    case Op::FNegate:
    case Op::Not:
    case Op::LogicalNot:
    case Op::Transpose:
      return getType(function_.getOperand(operand, 0)) == type ? function_.getOperand(operand, 0) : Value();
    case Op::Bitcast: return add(op, type, {function_.getOperand(operand, 0)});
    default: return {};
  }
}

// For integers and bools.
Value Builder::simplifyWithConstant(Op op, TypeId type, Value left, Value right) {
  if (function_.hasOp(left, op) && isAssociative(op) && function_.getOperand(left, 1).isConstant()) {
    // An undefined constant does not fold.
    const Value combined = foldConstant(module_, op, type, Values{function_.getOperand(left, 1), right});
    if (combined) return add(op, type, {function_.getOperand(left, 0), combined});
  }
  const std::optional<uint64_t> bits = getSplatBits(constants_, right);
  if (!bits) return {};
  const auto getLeft = [&] { return add(Op::Bitcast, type, {left}); };
  const bool isAllOnes = *bits == wrapInteger(types_[type].scalar, ~uint64_t{0});

  switch (op) {
    case Op::IAdd:
    case Op::ISub:
    case Op::BitwiseXor:
    case Op::ShiftLeftLogical:
    case Op::ShiftRightLogical:
    case Op::ShiftRightArithmetic: return *bits == 0 ? getLeft() : Value();
    case Op::BitwiseOr:
      return *bits == 0 ? getLeft() : isAllOnes ? constants_.getNumber(type, *bits) : Value();
    case Op::BitwiseAnd:
      return isAllOnes ? getLeft() : *bits == 0 ? constants_.getNumber(type, *bits) : Value();
    case Op::IMul: return *bits == 1 ? getLeft() : *bits == 0 ? constants_.getNumber(type, *bits) : Value();
    case Op::UDiv:
    case Op::SDiv: return *bits == 1 ? getLeft() : Value();
    case Op::UMod:
    case Op::SRem: return *bits == 1 ? constants_.getZero(type) : Value();
    case Op::LogicalAnd: return *bits != 0 ? left : right;
    case Op::LogicalOr: return *bits != 0 ? right : left;
    case Op::LogicalEqual: return *bits != 0 ? left : add(Op::LogicalNot, type, {left});
    case Op::LogicalNotEqual: return *bits == 0 ? left : add(Op::LogicalNot, type, {left});
    default: return {};
  }
}

bool Builder::isZero(Value value) const {
  const std::optional<uint64_t> bits = getSplatBits(constants_, value);
  return bits && toDouble(types_[getType(value)].scalar, *bits) == 0;
}

Value Builder::simplifyProduct(Op op, TypeId type, Value left, Value right, InstFlags flags) {
  // Not for vectors: other HLSL compilers usually keep that product, and with it the inputs that it uses.
  if (!exactFloats_ && types_[type].kind == TypeKind::Scalar && isZero(right))
    return constants_.getZero(type);
  if (!right.isConstant() || !function_.hasOp(left, Op::FNegate)) return {};
  const Value negated = foldConstant(module_, Op::FNegate, getType(right), Values{right});
  return negated ? add(op, type, {function_.getOperand(left, 0), negated}, flags) : Value();
}

Value Builder::simplifyFloat(Op op, TypeId type, Value left, Value right, InstFlags flags) {
  const std::optional<uint64_t> bits = getSplatBits(constants_, right);
  const Scalar scalar = types_[type].scalar;
  const auto isRightEqualTo = [&](double number) { return bits && toDouble(scalar, *bits) == number; };
  switch (op) {
    case Op::FAdd:
    case Op::FSub:
      if (isRightEqualTo(0) && !exactFloats_) return left;
      if (function_.hasOp(right, Op::FNegate)) {
        return add(op == Op::FAdd ? Op::FSub : Op::FAdd, type, {left, function_.getOperand(right, 0)}, flags);
      }
      if (op == Op::FAdd && function_.hasOp(left, Op::FNegate)) {
        return add(Op::FSub, type, {right, function_.getOperand(left, 0)}, flags);
      }
      return {};
    case Op::FMul:
      if (const Value factor = right.isConstant() ? Value() : getSplatValue(right)) {
        return add(Op::VectorTimesScalar, type, {left, factor}, flags);
      }
      if (const Value factor = getSplatValue(left))
        return add(Op::VectorTimesScalar, type, {right, factor}, flags);
      [[fallthrough]];
    case Op::VectorTimesScalar:
    case Op::MatrixTimesScalar:
      return isRightEqualTo(1) ? left : simplifyProduct(op, type, left, right, flags);
    case Op::FDiv: return isRightEqualTo(1) ? left : Value();
    default: return {};
  }
}

Value Builder::stripSignCast(Value value) const {
  if (!function_.hasOp(value, Op::Bitcast)) return value;
  const Value source = function_.getOperand(value, 0);
  const Type from = types_[getType(source)];
  const Type to = types_[getType(value)];
  return from.isNumeric() && isInteger(from.scalar) && isInteger(to.scalar) && from.columns == to.columns
             ? source
             : value;
}

Value Builder::stripOperandSignCasts(Op op, TypeId type, std::span<const Value> operands, InstFlags flags) {
  const auto [first, end] = getSignAgnosticOperands(op);
  for (uint32_t i = first; i < end; ++i) {
    if (stripSignCast(operands[i]) == operands[i]) continue;
    Values stripped(operands);
    stripped[i] = stripSignCast(operands[i]);
    return add(op, type, stripped, flags);
  }
  return {};
}

Value Builder::foldArithmetic(Op op, TypeId type, std::span<const Value> operands, InstFlags flags) {
  if (std::ranges::any_of(operands, [&](Value operand) { return function_.hasOp(operand, Op::Bitcast); })) {
    if (const Value stripped = stripOperandSignCasts(op, type, operands, flags)) return stripped;
  }
  if (operands.empty() || !types_[type].isNumeric()) return {};
  if (!operands[0].isInst() && operands.back().isConstant() && getEffect(op) == Effect::Pure) {
    if (const Value constant = foldConstant(module_, op, type, operands)) return constant;
  }
  if (operands.size() == 1) return simplifyUnary(op, type, operands[0]);
  if (operands.size() != 2 || operands[0].isLiteral()) return {};

  const Value left = operands[0];
  const Value right = operands[1];
  // Canonical operand order: a constant last, and otherwise the earlier instruction first.
  if (isCommutative(op) && right.isInst() && (left.isConstant() || left.getIndex() > right.getIndex())) {
    return add(op, type, {right, left}, flags);
  }
  if (isFloat(types_[type].scalar)) return simplifyFloat(op, type, left, right, flags);
  if (left == right && getType(left) == type &&
      (op == Op::LogicalAnd || op == Op::LogicalOr || op == Op::BitwiseAnd || op == Op::BitwiseOr)) {
    return left;
  }
  if (!right.isConstant()) return {};
  // Folds a comparison of a bool that was converted to a number.
  if (types_[type].scalar == Scalar::Bool && function_.hasOp(left, Op::Select) &&
      function_.getOperand(left, 1).isConstant() && function_.getOperand(left, 2).isConstant()) {
    const Value whenTrue = foldConstant(module_, op, type, Values{function_.getOperand(left, 1), right});
    const Value whenFalse = foldConstant(module_, op, type, Values{function_.getOperand(left, 2), right});
    if (whenTrue && whenFalse) return createSelect(function_.getOperand(left, 0), whenTrue, whenFalse);
  }
  return simplifyWithConstant(op, type, left, right);
}

}  // namespace hlspv::ir
