// Conversions and operators.

#include "ast/builder.h"
#include "ast/constant_fold.h"
#include "lower/value_builder.h"

namespace hlspv::lowering {
namespace {

// For each BinaryOp, its instruction for each ScalarClass.
constexpr Op kBinaryOps[][4] = {
    {Op::Nop, Op::IAdd, Op::IAdd, Op::FAdd},
    {Op::Nop, Op::ISub, Op::ISub, Op::FSub},
    {Op::Nop, Op::IMul, Op::IMul, Op::FMul},
    {Op::Nop, Op::SDiv, Op::UDiv, Op::FDiv},
    {Op::Nop, Op::SRem, Op::UMod, Op::FRem},
    {Op::Nop, Op::ShiftLeftLogical, Op::ShiftLeftLogical, Op::Nop},
    {Op::Nop, Op::ShiftRightArithmetic, Op::ShiftRightLogical, Op::Nop},
    {Op::LogicalAnd, Op::BitwiseAnd, Op::BitwiseAnd, Op::Nop},
    {Op::LogicalOr, Op::BitwiseOr, Op::BitwiseOr, Op::Nop},
    {Op::LogicalNotEqual, Op::BitwiseXor, Op::BitwiseXor, Op::Nop},
    {Op::LogicalAnd, Op::Nop, Op::Nop, Op::Nop},
    {Op::LogicalOr, Op::Nop, Op::Nop, Op::Nop},
    {Op::LogicalEqual, Op::IEqual, Op::IEqual, Op::FOrdEqual},
    {Op::LogicalNotEqual, Op::INotEqual, Op::INotEqual, Op::FUnordNotEqual},
    {Op::Nop, Op::SLessThan, Op::ULessThan, Op::FOrdLessThan},
    {Op::Nop, Op::SGreaterThan, Op::UGreaterThan, Op::FOrdGreaterThan},
    {Op::Nop, Op::SLessThanEqual, Op::ULessThanEqual, Op::FOrdLessThanEqual},
    {Op::Nop, Op::SGreaterThanEqual, Op::UGreaterThanEqual, Op::FOrdGreaterThanEqual},
};
static_assert(std::size(kBinaryOps) == toIndex(BinaryOp::GreaterEqual) + 1);

}  // namespace

Value ValueBuilder::emitCast(Value numeric, Scalar to) {
  if (getScalar(numeric) == to) return numeric;
  return mapRows(types.replaceScalar(getType(numeric), to), {numeric},
                 [&](TypeId type, Values rows) { return castRow(rows[0], type); });
}

Value ValueBuilder::castRow(Value row, TypeId type) {
  const Scalar from = getScalar(row);
  const Scalar to = types[type].scalar;
  if (const auto bits = getConstantBits(row))
    return constants.getNumber(type, convertScalar(from, *bits, to));
  if (to == Scalar::Bool) return emitBinary(BinaryOp::NotEqual, row, 0);
  if (from == Scalar::Bool)
    return emit(Op::Select, type, {row, getIntConstant(type, 1), getIntConstant(type, 0)});
  if (isFloat(from)) {
    if (isFloat(to)) return emit(Op::FConvert, type, {row});
    return emit(isSigned(to) ? Op::ConvertFToS : Op::ConvertFToU, type, {row});
  }
  if (isFloat(to)) return emit(isSigned(from) ? Op::ConvertSToF : Op::ConvertUToF, type, {row});
  if (getBitWidth(from) == getBitWidth(to)) return emit(Op::Bitcast, type, {row});
  const bool widens = getBitWidth(from) < getBitWidth(to);
  if (isSigned(widens ? from : to)) return emit(Op::SConvert, type, {row});
  // The result type of OpUConvert must be unsigned.
  return emitBitcast(emit(Op::UConvert, replaceScalar(type, getIntegerScalar(getBitWidth(to), false)), {row}),
                     to);
}

Value ValueBuilder::emitBitcast(Value numeric, Scalar to) {
  if (getScalar(numeric) == to) return numeric;
  return mapRows(types.replaceScalar(getType(numeric), to), {numeric},
                 [&](TypeId type, Values rows) { return emit(Op::Bitcast, type, rows); });
}

Value ValueBuilder::stripSignCast(Value integer) const {
  if (!integer.isInst() || function_[integer].op != Op::Bitcast) return integer;
  const Value source = function_.getOperands(function_[integer])[0];
  return isInteger(getScalar(source)) && getBitWidth(getScalar(source)) == 32 &&
                 getBitWidth(getScalar(integer)) == 32
             ? source
             : integer;
}

Value ValueBuilder::emitConvert(Value value, TypeId from, TypeId to) {
  const TypeId source = types.getValueType(from);
  const TypeId target = types.getValueType(to);
  if (target == TypeId::Void) return {};
  if (source == target) return value;
  // An array of resources may be passed as one of unknown size.
  const bool isSourceArray = types[source].kind == TypeKind::Array;
  if (isSourceArray && types[types[source].element].kind != TypeKind::Scalar)
    return emit(Op::CopyObject, target, {value});
  constexpr TypeId kAddressType = getScalarType(Scalar::UInt64);
  if (types[source].kind == TypeKind::Object)
    return emitConvert(emit(Op::ConvertPtrToU, kAddressType, {value}), kAddressType, to);
  if (types[target].kind == TypeKind::Object)
    return emit(Op::ConvertUToPtr, target, {emitConvert(value, from, kAddressType)});
  const Scalar scalar = getScalar(target);
  if (types[source].kind == TypeKind::Scalar) return emitSplat(target, emitCast(value, scalar));
  if (isSourceArray || types[target].kind == TypeKind::Array) return convertLongVector(value, target);
  return emitCast(convertShape(value, types[from], types[to], replaceScalar(target, types[source].scalar)),
                  scalar);
}

// `from` and `to` are the declared types, which determine the components that a matrix truncation keeps.
Value ValueBuilder::convertShape(Value numeric, Type from, Type to, TypeId type) {
  if (getType(numeric) == type) return numeric;
  const Type source = getShape(numeric);
  const Type target = types[type];
  SmallVector<Value, 4> rows;
  for (uint32_t row = 0; row < target.rows; ++row) {
    SmallVector<uint8_t, 4> components;
    for (uint32_t column = 0; column < target.columns; ++column) {
      components.push_back(static_cast<uint8_t>(getSourceComponent(from, to, row * target.columns + column)));
    }
    const uint32_t sourceRow = components[0] / source.columns;
    const bool fromOneRow =
        source.kind == TypeKind::Matrix && components.back() / source.columns == sourceRow;
    if (fromOneRow) {
      for (uint8_t& component : components) component %= source.columns;
    }
    rows.push_back(emitSwizzle(fromOneRow ? extractElement(numeric, sourceRow) : numeric, components));
  }
  return emitComposite(type, rows);
}

Value ValueBuilder::emitUnary(UnaryOp op, Value operand) {
  Op instruction = op == UnaryOp::Not || getScalar(operand) == Scalar::Bool ? Op::LogicalNot : Op::Not;
  if (op == UnaryOp::Negate) instruction = isFloat(getScalar(operand)) ? Op::FNegate : Op::SNegate;
  return mapRows(getType(operand), {operand},
                 [&](TypeId type, Values rows) { return emit(instruction, type, rows); });
}

Value ValueBuilder::emitBinary(BinaryOp op, Value left, Value right) {
  const TypeId type = getType(left);
  const Type shape = types[type];
  const TypeId resultType = isComparison(op) ? types.replaceScalar(type, Scalar::Bool) : type;
  if (shape.kind == TypeKind::Array) {
    return mapChunks(resultType, {left, right},
                     [&](TypeId, Values chunks) { return emitBinary(op, chunks[0], chunks[1]); });
  }
  if (op == BinaryOp::Multiply && isFloat(shape.scalar) && shape.kind != TypeKind::Scalar) {
    if (const Value factor = findSplatScalar(right)) return emitScale(left, factor);
    if (const Value factor = findSplatScalar(left)) return emitScale(right, factor);
  }
  const Op instruction = kBinaryOps[toIndex(op)][toIndex(getScalarInfo(shape.scalar).scalarClass)];
  assert(instruction != Op::Nop);
  return mapRows(resultType, {left, right},
                 [&](TypeId row, Values operands) { return emit(instruction, row, operands); });
}

Value ValueBuilder::emitScale(Value numeric, Value scalar) {
  const TypeId type = getType(numeric);
  const Type shape = types[type];
  if (!isFloat(getScalar(type)) || shape.kind == TypeKind::Scalar || shape.kind == TypeKind::Array) {
    return emitBinary(BinaryOp::Multiply, numeric, emitSplat(type, scalar));
  }
  return emit(shape.kind == TypeKind::Matrix ? Op::MatrixTimesScalar : Op::VectorTimesScalar, type,
              {numeric, scalar});
}

Value ValueBuilder::emitSelect(Value condition, Value whenTrue, Value whenFalse) {
  return mapRows(getType(whenTrue), {condition, whenTrue, whenFalse},
                 [&](TypeId type, Values operands) { return emit(Op::Select, type, operands); });
}

Value ValueBuilder::emitReduction(BinaryOp op, Value numeric) {
  const Type shape = getShape(numeric);
  if (shape.kind == TypeKind::Scalar) return numeric;
  if (shape.kind == TypeKind::Array) return reduceLongVector(op, numeric);
  if (shape.kind == TypeKind::Vector && isLogical(op)) {
    return emit(op == BinaryOp::LogicalAnd ? Op::All : Op::Any, kBoolType, {numeric});
  }
  Value total = extractElement(numeric, 0);
  for (uint32_t i = 1; i < shape.length; ++i) total = emitBinary(op, total, extractElement(numeric, i));
  return emitReduction(op, total);
}

}  // namespace hlspv::lowering
