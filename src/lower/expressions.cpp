#include "lower/expression_analysis.h"
#include "lower/function_lowerer.h"
#include "lower/intrinsics/intrinsic_call.h"

namespace hlspv::lowering {

Value FunctionLowerer::lowerRValue(const Expr& expr) {
  const Scalar scalar = types_[expr.type].scalar;
  const SourceLocation location =
      expr.location == SourceLocation::None ? builder.sourceInfo.location : expr.location;
  const ValueBuilder::SourceInfo outer = std::exchange(
      builder.sourceInfo, {location, isMinPrecision(scalar) ? getMachineScalar(scalar) : Scalar::Bool});
  const Value result = dispatchExpression(expr);
  builder.sourceInfo = outer;
  return result;
}

Value FunctionLowerer::dispatchExpression(const Expr& expr) {
  switch (expr.kind) {
    case ExprKind::Error: return builder.constants.getUndefined(types_.getValueType(expr.type));
    case ExprKind::Constant: return lowerConstant(expr.to<ConstantExpr>());
    case ExprKind::String: return Value::fromLiteral(expr.to<StringExpr>().text);
    case ExprKind::Variable:
    case ExprKind::Member:
    case ExprKind::BitField:
    case ExprKind::Index:
    case ExprKind::Swizzle:
    case ExprKind::Dereference:
    case ExprKind::Texel: return loadLValue(lowerLValue(expr));
    case ExprKind::Unary:
      return builder.emitUnary(expr.to<UnaryExpr>().op, lowerRValue(*expr.to<UnaryExpr>().operand));
    case ExprKind::Binary: return lowerBinary(expr.to<BinaryExpr>());
    case ExprKind::Conditional: return lowerConditional(expr.to<ConditionalExpr>());
    case ExprKind::Assign: return lowerAssign(expr.to<AssignExpr>());
    case ExprKind::CompoundAssign: return lowerCompoundAssign(expr.to<CompoundAssignExpr>());
    case ExprKind::Convert: {
      const Expr& operand = *expr.to<ConvertExpr>().operand;
      return builder.emitConvert(lowerRValue(operand), operand.type, expr.type);
    }
    case ExprKind::Construct: return lowerConstruct(expr.to<ConstructExpr>());
    case ExprKind::Call: return lowerCall(expr.to<CallExpr>());
    case ExprKind::Intrinsic: return lowerIntrinsic(*this, expr.to<IntrinsicExpr>());
    case ExprKind::Instruction: return lowerInstruction(expr.to<InstructionExpr>());
    case ExprKind::Comma:
      lowerRValue(*expr.to<CommaExpr>().first);
      return lowerRValue(*expr.to<CommaExpr>().second);
    case ExprKind::Temporary: {
      const auto& temporary = expr.to<TemporaryExpr>();
      const Value initial = lowerRValue(*temporary.value);
      builder.emitStore(declareLocal(temporary.variable), initial);
      return lowerRValue(*temporary.body);
    }
  }
  return {};
}

Value FunctionLowerer::lowerConstant(const ConstantExpr& expr) {
  const TypeId type = types_.getValueType(expr.type);
  if (type == TypeId::Void) return {};
  std::span<const uint64_t> scalars = expr.scalars;
  return scalars.empty() ? builder.constants.getZero(type) : lowerConstant(type, scalars);
}

Value FunctionLowerer::lowerConstant(TypeId type, std::span<const uint64_t>& scalars) {
  const TypeKind kind = types_[type].kind;
  if (kind == TypeKind::Scalar || kind == TypeKind::Object) {
    const uint64_t bits = scalars[0];
    scalars = scalars.subspan(1);
    return kind == TypeKind::Scalar ? builder.constants.getNumber(type, bits)
                                    : builder.constants.getZero(type);
  }
  ValueList parts;
  const uint32_t count = types_.getChildCount(type);
  for (uint32_t i = 0; i < count; ++i)
    parts.push_back(lowerConstant(types_.getValueType(types_.getChildType(type, i)), scalars));
  return builder.emitComposite(type, parts);
}

Value FunctionLowerer::lowerBinary(const BinaryExpr& expr) {
  if (expr.shortCircuit && !isSpeculable(unit_, *expr.right)) return lowerShortCircuit(expr);
  const Value left = lowerRValue(*expr.left);
  return emitBinaryOperator(expr.op, left, lowerRValue(*expr.right));
}

Value FunctionLowerer::emitBinaryOperator(BinaryOp op, Value left, Value right) {
  if (isShift(op)) {
    const uint32_t mask = getBitWidth(builder.getScalar(left)) - 1;
    const std::optional<uint64_t> amount = builder.getConstantBits(right);
    if (!amount || *amount > mask) right = builder.emitBinary(BinaryOp::BitAnd, right, mask);
  }
  return builder.emitBinary(op, left, right);
}

Value FunctionLowerer::lowerShortCircuit(const BinaryExpr& expr) {
  const Value left = lowerRValue(*expr.left);
  const Value result = builder.createTemporary(kBoolType);
  builder.emitStore(result, left);
  builder.beginIf(left);
  if (expr.op == BinaryOp::LogicalOr) builder.beginElse();
  builder.emitStore(result, lowerRValue(*expr.right));
  builder.endRegion();
  return builder.emitLoad(result);
}

Value FunctionLowerer::lowerConditional(const ConditionalExpr& expr) {
  const TypeId type = types_.getValueType(expr.type);
  const Value condition = lowerRValue(*expr.condition);
  // A scalar condition selects between long vectors with a branch, as it does between arrays.
  const bool usesSelect = types_[type].isNumeric() || types_[expr.condition->type].isLongVector();
  const Expr* const arms[] = {expr.whenTrue, expr.whenFalse};
  Value values[2];
  const bool evaluatesBothArms =
      !expr.shortCircuit || (usesSelect && isSpeculable(unit_, *arms[0]) && isSpeculable(unit_, *arms[1]));
  if (evaluatesBothArms) {
    values[0] = lowerRValue(*arms[0]);
    values[1] = lowerRValue(*arms[1]);
    if (usesSelect) return builder.emitSelect(condition, values[0], values[1]);
  }
  const Value result = type == TypeId::Void ? Value() : builder.createTemporary(type);
  builder.beginIf(condition);
  for (size_t i = 0; i < 2; ++i) {
    const Value arm = evaluatesBothArms ? values[i] : lowerRValue(*arms[i]);
    if (result) builder.emitStore(result, arm);
    i == 0 ? builder.beginElse() : builder.endRegion();
  }
  return result ? builder.emitLoad(result) : result;
}

Value FunctionLowerer::lowerAssign(const AssignExpr& expr) {
  const Value assigned = lowerRValue(*expr.value);
  return emitAssign(lowerLValue(*expr.target), assigned);
}

Value FunctionLowerer::emitAssign(const LValue& target, Value value) {
  storeLValue(target, value);
  // A bit-field may truncate `value`.
  return target.bitField != nullptr ? loadLValue(target) : value;
}

Value FunctionLowerer::lowerCompoundAssign(const CompoundAssignExpr& expr) {
  const Value operand = lowerRValue(*expr.operand);
  const LValue target = lowerLValue(*expr.target);
  const Value old = loadLValue(target);
  const TypeId computationType = expr.operand->type;
  const Value result =
      emitBinaryOperator(expr.op, builder.emitConvert(old, expr.target->type, computationType), operand);
  const Value stored = emitAssign(target, builder.emitConvert(result, computationType, expr.target->type));
  return expr.isPostfix ? old : stored;
}

Value FunctionLowerer::lowerConstruct(const ConstructExpr& expr) {
  const TypeId type = types_.getValueType(expr.type);
  const Type shape = types_[type];
  ValueList parts;
  for (size_t i = 0; i < expr.operands.size(); ++i) {
    const Value part = lowerRValue(*expr.operands[i]);
    const Type partShape = builder.getShape(part);
    if (shape.kind == TypeKind::Struct && types_.getMembers(type)[i].annotations->has(Modifier::Precise)) {
      parts.push_back(markPrecise(part));
    } else if (shape.isNumeric() && partShape.kind == TypeKind::Matrix) {
      for (uint32_t row = 0; row < partShape.rows; ++row) parts.push_back(builder.extractElement(part, row));
    } else if (shape.isNumeric() && partShape.kind == TypeKind::Array) {
      builder.appendScalars(part, parts);
    } else {
      parts.push_back(part);
    }
  }
  return shape.kind == TypeKind::Matrix ? constructMatrix(type, parts) : builder.emitComposite(type, parts);
}

// `parts` are scalars and vectors. Only a vector that spans two rows is scalarized.
Value FunctionLowerer::constructMatrix(TypeId type, Values parts) {
  const Type shape = types_[type];
  SmallVector<Value, 4> rows;
  SmallVector<Value, 4> row;
  uint32_t rowComponentCount = 0;
  const auto appendToRow = [&](Value part, uint32_t size) {
    row.push_back(part);
    rowComponentCount += size;
    if (rowComponentCount < shape.columns) return;
    rows.push_back(builder.emitComposite(shape.element, row));
    row.clear();
    rowComponentCount = 0;
  };
  for (const Value part : parts) {
    const uint32_t size = builder.getShape(part).getComponentCount();
    if (rowComponentCount + size <= shape.columns) {
      appendToRow(part, size);
      continue;
    }
    for (uint32_t i = 0; i < size; ++i) appendToRow(builder.extractElement(part, i), 1);
  }
  return builder.emitComposite(type, rows);
}

Value FunctionLowerer::lowerInstruction(const InstructionExpr& expr) {
  ValueList operands;
  for (const Expr* operand : expr.operands) operands.push_back(lowerRValue(*operand));
  return builder.emit(static_cast<Op>(expr.opcode), types_.getValueType(expr.type), operands);
}

Value FunctionLowerer::markPrecise(Value value) {
  return builder.emit(Op::CopyObject, builder.getType(value), {value}, ir::InstFlag::Precise);
}

}  // namespace hlspv::lowering
