#include "sema/operators.h"

#include <algorithm>

#include "intrinsics/side_effects.h"
#include "sema/aggregate_conversions.h"
#include "sema/diagnostic_kinds.h"
#include "sema/lint_conversions.h"
#include "sema/operator_diagnostic_kinds.h"
#include "sema/specialized_lengths.h"
#include "sema/temporaries.h"
#include "sema/untyped_literals.h"

namespace hlspv {
namespace {

bool hasError(const Expr* expr) {
  return expr->type == TypeId::None;
}

bool isUntyped(const Converter& converter, const Expr* operand) {
  return isLiteral(converter.types[operand->type].scalar);
}

// Rebuilds an untyped `c ? a : b` as `c ? apply(a) : apply(b)`.
template <typename Apply>
Expr* applyToArms(Converter& converter, const ConditionalExpr& conditional, const Apply& apply) {
  Expr* whenTrue = apply(conditional.whenTrue);
  return checkConditional(converter, conditional.condition, whenTrue, apply(conditional.whenFalse),
                          conditional.location);
}

// Integral promotion: bool becomes int, and packed bytes become uint.
Scalar promoteScalar(Scalar scalar) {
  if (scalar == Scalar::Int8x4 || scalar == Scalar::UInt8x4) return Scalar::UInt;
  return scalar == Scalar::Bool ? Scalar::Int : scalar;
}

bool hasShortCircuitOperators(const Converter& converter) {
  return converter.context.options.language.version >= 2021;
}

// Returns the scalar type in which `op` is computed, or nullopt if it does not accept these operands.
std::optional<Scalar> getOperationScalar(const Converter& converter, BinaryOp op, Type left, Type right) {
  if (isLogical(op)) return Scalar::Bool;
  if (isBitwise(op) && (isFloat(left.scalar) || isFloat(right.scalar))) return std::nullopt;
  if (isShift(op)) return promoteScalar(left.scalar);
  const Scalar common = converter.getCommonScalar(left, right);
  return op == BinaryOp::Equal || op == BinaryOp::NotEqual ? common : promoteScalar(common);
}

// DXC has no common type for two different enums.
bool areDifferentEnums(const Converter& converter, const Expr* left, const Expr* right) {
  return converter.types[left->type].kind == TypeKind::Enum && left->type != right->type &&
         converter.types[right->type].kind == TypeKind::Enum && !converter.context.options.language.lenient;
}

Expr* reportInvalidOperands(Converter& converter, std::string_view op, const Expr* left, const Expr* right,
                            SourceLocation location) {
  converter.context.diagnostics.report(sema::kBadOperands, location, op,
                                       converter.types.formatType(left->type),
                                       converter.types.formatType(right->type));
  return converter.builder.makeError(location);
}

Expr* reportInvalidOperand(Converter& converter, std::string_view op, const Expr* operand,
                           SourceLocation location) {
  if (!hasError(operand)) {
    converter.context.diagnostics.report(sema::kBadOperand, location, op,
                                         converter.types.formatType(operand->type));
  }
  return converter.builder.makeError(location);
}

Expr* reportVectorLogic(Converter& converter, std::string_view op, std::string_view function,
                        SourceLocation location) {
  converter.context.diagnostics.report(sema::kVectorLogic, location, op, function);
  return converter.builder.makeError(location);
}

// As in DXC, a shift count and the operands of a comparison may lose bits without a warning.
Expr* convertOperand(Converter& converter, BinaryOp op, Expr* operand, TypeId type) {
  return isShift(op) || isComparison(op) ? converter.convertAllowingLoss(operand, type)
                                         : converter.convertImplicitly(operand, type);
}

Expr* convertToScalarType(Converter& converter, Expr* operand, Scalar scalar) {
  return converter.convertImplicitly(operand, converter.getCommonShape(operand->type, operand->type, scalar));
}

// Types an untyped literal that is shifted by a typed `count`. DXC makes it a uint if the count is one, and
// otherwise an int; glslang ignores the count.
Expr* resolveShiftedLiteralType(Converter& converter, Expr* literal, const Expr* count,
                                SourceLocation location) {
  if (converter.context.options.language.lenient) return converter.resolveLiteralType(literal);
  const Type countType = converter.types[count->type];
  const bool isCountUInt = countType.isNumeric() && countType.scalar == Scalar::UInt;
  const TypeId type = converter.types.replaceScalar(literal->type, isCountUInt ? Scalar::UInt : Scalar::Int);
  converter.context.diagnostics.report(sema::kAmbiguousLiteralShift, location,
                                       converter.types.formatType(type));
  return converter.convertAllowingLoss(literal, type);
}

// An operator on untyped operands, of which at least one is a `?:`.
Expr* checkUntypedBinary(Converter& converter, BinaryOp op, Expr* left, Expr* right,
                         SourceLocation location) {
  if (!canFoldIntoArms(*left, right))
    return checkBinary(converter, op, converter.resolveLiteralType(left), converter.resolveLiteralType(right),
                       location);
  if (const auto* conditional = left->as<ConditionalExpr>()) {
    return applyToArms(converter, *conditional,
                       [&](Expr* arm) { return checkBinary(converter, op, arm, right, location); });
  }
  return applyToArms(converter, right->to<ConditionalExpr>(),
                     [&](Expr* arm) { return checkBinary(converter, op, left, arm, location); });
}

// The scalar type of `?:`. From HLSL 202x, two integer scalars follow C's conversions instead of HLSL's.
Scalar getConditionalScalar(const Converter& converter, Type first, Type second) {
  const auto isIntegral = [](Type type) {
    return type.kind == TypeKind::Scalar && !isFloat(type.scalar) && !isMinPrecision(type.scalar);
  };
  if (converter.context.options.language.version < kConformingLiteralsVersion ||
      first.scalar == second.scalar || !isIntegral(first) || !isIntegral(second)) {
    return converter.getCommonScalar(first, second);
  }
  const uint32_t width = std::max({getBitWidth(first.scalar), getBitWidth(second.scalar), 32U});
  const auto isWidestUnsigned = [&](Type type) {
    return isUnsigned(type.scalar) && getBitWidth(type.scalar) == width;
  };
  return getIntegerScalar(width, !isWidestUnsigned(first) && !isWidestUnsigned(second));
}

Expr* checkNonNumericConditional(Converter& converter, Expr* condition, Expr* whenTrue, Expr* whenFalse,
                                 SourceLocation location) {
  const ObjectType* object = converter.types.getObject(whenTrue->type);
  if (object != nullptr && object->kind == ObjectKind::HeapDescriptor && whenTrue->type == whenFalse->type) {
    // Both arms get their resource type when the result is converted. Selecting between handles, unlike
    // selecting between indices, lets the optimizer mark the index that it generates as non-uniform.
    condition = converter.convertToCondition(condition);
    if (hasError(condition)) return condition;
    return converter.builder.makeConditional(condition, whenTrue, whenFalse,
                                             hasShortCircuitOperators(converter), location);
  }
  const TypeId type =
      converter
          .resolveLiteralType(converter.getConversionCost(whenFalse->type, whenTrue->type) ? whenTrue
                                                                                           : whenFalse)
          ->type;
  if (!converter.getConversionCost(whenTrue->type, type) || type == TypeId::String) {
    return reportInvalidOperands(converter, "?:", whenTrue, whenFalse, location);
  }
  condition = converter.convertToCondition(condition);
  whenTrue = converter.convertImplicitly(whenTrue, type);
  whenFalse = converter.convertImplicitly(whenFalse, type);
  if (hasError(condition) || hasError(whenTrue) || hasError(whenFalse))
    return converter.builder.makeError(location);
  return converter.builder.makeConditional(condition, whenTrue, whenFalse, true, location);
}

// Compares the children in [first, end). The conjunction is balanced, so its depth is logarithmic.
Expr* compareChildren(Converter& converter, Expr* left, Expr* right, uint32_t first, uint32_t end) {
  const SourceLocation location = left->location;
  AstBuilder& builder = converter.builder;
  if (first == end) return builder.makeConstant(kBoolType, 1, location);
  if (const uint32_t middle = (first + end) / 2; middle > first) {
    return builder.makeBinary(BinaryOp::LogicalAnd, compareChildren(converter, left, right, first, middle),
                              compareChildren(converter, left, right, middle, end), location);
  }
  left = converter.makeElement(left, first, location);
  right = converter.makeElement(right, first, location);
  const TypeId value = converter.types.getValueType(left->type);
  if (converter.types[value].kind != TypeKind::Scalar) {
    return compareChildren(converter, left, right, 0, converter.types.getChildCount(left->type));
  }
  return builder.makeBinary(BinaryOp::Equal, builder.makeConvert(left, value),
                            builder.makeConvert(right, value), location);
}

// Builds the test that all the scalars of two structs or arrays of the same type are equal.
Expr* compareAggregates(Converter& converter, Expr* left, Expr* right) {
  if (!checkFlattenedSize(converter, converter.types.getScalarCount(left->type), left->location) ||
      !requireFixedLength(converter, left->type, left->location))
    return converter.builder.makeError(left->location);
  Temporaries temporaries(converter);
  left = temporaries.materialize(left);
  right = temporaries.materialize(right);
  return temporaries.wrapExpression(
      compareChildren(converter, left, right, 0, converter.types.getChildCount(left->type)));
}

}  // namespace

Expr* findLValue(const Expr& expr) {
  Expr* lvalue = nullptr;
  if (const auto* assignment = expr.as<AssignExpr>()) lvalue = assignment->target;
  if (const auto* compound = expr.as<CompoundAssignExpr>(); compound != nullptr && !compound->isPostfix)
    lvalue = compound->target;
  if (const auto* comma = expr.as<CommaExpr>()) lvalue = findLValue(*comma->second);
  return lvalue == nullptr || hasSideEffects(*lvalue) ? nullptr : lvalue;
}

Expr* checkPlus(Converter& converter, Expr* operand, SourceLocation location) {
  const Type type = converter.types[operand->type];
  if (type.getComponentCount() == 0) return reportInvalidOperand(converter, "+", operand, location);
  return converter.builder.makeRValue(convertToScalarType(converter, operand, promoteScalar(type.scalar)));
}

Expr* checkUnary(Converter& converter, UnaryOp op, Expr* operand, SourceLocation location) {
  const Type type = converter.types[operand->type];
  if (type.getComponentCount() == 0 || (op == UnaryOp::Complement && isFloat(type.scalar))) {
    return reportInvalidOperand(converter, getSpelling(op), operand, location);
  }
  if (const auto* conditional = operand->as<ConditionalExpr>();
      conditional != nullptr && isLiteral(type.scalar)) {
    if (!canFoldIntoArms(*operand, nullptr))
      return checkUnary(converter, op, converter.resolveLiteralType(operand), location);
    return applyToArms(converter, *conditional,
                       [&](Expr* arm) { return checkUnary(converter, op, arm, location); });
  }
  const Scalar scalar = op == UnaryOp::Not ? Scalar::Bool : promoteScalar(type.scalar);
  return converter.builder.makeUnary(op, convertToScalarType(converter, operand, scalar), location);
}

Expr* checkBinary(Converter& converter, BinaryOp op, Expr* left, Expr* right, SourceLocation location) {
  if (hasError(left) || hasError(right)) return converter.builder.makeError(location);
  const TypeTable& types = converter.types;
  if ((op == BinaryOp::Equal || op == BinaryOp::NotEqual) && converter.context.options.language.lenient &&
      left->type == right->type && types[left->type].isAggregate() && !types.containsObjects(left->type)) {
    Expr* equal = compareAggregates(converter, left, right);
    return op == BinaryOp::Equal ? equal : checkUnary(converter, UnaryOp::Not, equal, location);
  }
  if (!isLogical(op) && !isShift(op) && areDifferentEnums(converter, left, right))
    return reportInvalidOperands(converter, getSpelling(op), left, right, location);
  if (isShift(op) && types[left->type].scalar == Scalar::LiteralInt && !isUntyped(converter, right))
    left = resolveShiftedLiteralType(converter, left, right, location);

  const auto scalar = getOperationScalar(converter, op, types[left->type], types[right->type]);
  const TypeId type = scalar ? converter.getCommonShape(left->type, right->type, *scalar) : TypeId::None;
  if (type == TypeId::None) return reportInvalidOperands(converter, getSpelling(op), left, right, location);
  if (isLiteral(*scalar) && (left->kind != ExprKind::Constant || right->kind != ExprKind::Constant))
    return checkUntypedBinary(converter, op, left, right, location);
  const bool shortCircuit = isLogical(op) && hasShortCircuitOperators(converter);
  if (shortCircuit && types[type].getComponentCount() > 1) {
    return reportVectorLogic(converter, getSpelling(op), op == BinaryOp::LogicalAnd ? "and" : "or", location);
  }
  const TypeId operandType = shortCircuit ? kBoolType : type;
  Expr* result =
      converter.builder.makeBinary(op, convertOperand(converter, op, left, operandType),
                                   convertOperand(converter, op, right, operandType), location, shortCircuit);
  // As in DXC, arithmetic on two values of one enum has the enum's type.
  const bool keepsEnum = types[left->type].kind == TypeKind::Enum &&
                         result->type == types[left->type].element && left->type == right->type;
  if (keepsEnum) return converter.builder.makeConvert(result, left->type);
  if (result->kind == ExprKind::Constant || !isLiteral(*scalar)) return result;
  // A division of literals by zero is not folded, and executes at run time.
  return checkBinary(converter, op, converter.resolveLiteralType(left), converter.resolveLiteralType(right),
                     location);
}

Expr* checkConditional(Converter& converter, Expr* condition, Expr* whenTrue, Expr* whenFalse,
                       SourceLocation location) {
  if (hasError(condition) || hasError(whenTrue) || hasError(whenFalse))
    return converter.builder.makeError(location);
  const TypeTable& types = converter.types;
  const Type first = types[whenTrue->type];
  const Type second = types[whenFalse->type];
  if (first.getComponentCount() == 0 || second.getComponentCount() == 0 ||
      (first.kind == TypeKind::Enum && whenTrue->type == whenFalse->type)) {
    return checkNonNumericConditional(converter, condition, whenTrue, whenFalse, location);
  }
  if (areDifferentEnums(converter, whenTrue, whenFalse))
    return reportInvalidOperands(converter, "?:", whenTrue, whenFalse, location);

  const Scalar scalar = getConditionalScalar(converter, first, second);
  TypeId type = converter.getCommonShape(whenTrue->type, whenFalse->type, scalar);
  const bool isComponentWise = types[condition->type].getComponentCount() > 1;
  if (isComponentWise && hasShortCircuitOperators(converter))
    return reportVectorLogic(converter, "?:", "select", location);
  if (isComponentWise) type = converter.getCommonShape(condition->type, type, scalar);
  if (type == TypeId::None) return reportInvalidOperands(converter, "?:", whenTrue, whenFalse, location);
  condition = isComponentWise
                  ? converter.convertImplicitly(condition, converter.types.replaceScalar(type, Scalar::Bool))
                  : converter.convertToCondition(condition);
  if (hasError(condition)) return condition;

  // Two untyped constants have no side effects to skip.
  const bool areUntypedConstants =
      isLiteral(scalar) && whenTrue->kind == ExprKind::Constant && whenFalse->kind == ExprKind::Constant;
  return makeConditional(converter, type, {condition, whenTrue, whenFalse},
                         hasShortCircuitOperators(converter) && !areUntypedConstants, location);
}

Expr* makeConditional(Converter& converter, TypeId type, std::array<Expr*, 3> operands, bool shortCircuit,
                      SourceLocation location) {
  auto [condition, whenTrue, whenFalse] = operands;
  const auto getScalar = [&](const Expr* operand) { return converter.types[operand->type].scalar; };
  // An untyped `?:` cannot change its shape and stay untyped.
  const auto needsReshape = [&](const Expr* arm) {
    return arm->kind != ExprKind::Constant &&
           converter.types.replaceScalar(type, getScalar(arm)) != arm->type;
  };
  if (isLiteral(converter.types[type].scalar) && (needsReshape(whenTrue) || needsReshape(whenFalse))) {
    type = converter.types.replaceScalar(
        type, converter.getCommonScalar(getScalar(converter.resolveLiteralType(whenTrue)),
                                        getScalar(converter.resolveLiteralType(whenFalse))));
  }
  Expr* result =
      converter.builder.makeConditional(condition, converter.convertImplicitly(whenTrue, type),
                                        converter.convertImplicitly(whenFalse, type), shortCircuit, location);
  const ConstantExpr* value = isUntyped(converter, result) ? converter.evaluateConstant(result) : nullptr;
  return value != nullptr ? converter.builder.makeConstant(type, value->scalars, location) : result;
}

Expr* checkAssignment(Converter& converter, Expr* target, Expr* value, SourceLocation location) {
  if (Expr* lvalue = findLValue(*target))
    return converter.builder.makeComma(target, checkAssignment(converter, lvalue, value, location));
  if (!converter.requireWritable(target)) return converter.builder.makeError(location);
  value = converter.convertImplicitly(value, target->type);
  return hasError(value) ? value : converter.builder.makeAssign(target, value, location);
}

Expr* checkCompoundAssignment(Converter& converter, BinaryOp op, Expr* target, Expr* operand, bool isPostfix,
                              SourceLocation location) {
  if (Expr* lvalue = findLValue(*target))
    return converter.builder.makeComma(
        target, checkCompoundAssignment(converter, op, lvalue, operand, isPostfix, location));
  if (hasError(operand) || !converter.requireWritable(target)) return converter.builder.makeError(location);
  const Type type = converter.types[target->type];
  const Type operandType = converter.types[operand->type];
  const auto scalar = getOperationScalar(converter, op, type, operandType);
  if (!type.isNumeric() || operandType.getComponentCount() == 0 || !scalar) {
    return reportInvalidOperands(converter, formatText("{}=", getSpelling(op)), target, operand, location);
  }
  const bool isArithmetic = !isBitwise(op) || isShift(op);
  if (type.scalar == Scalar::Bool && isArithmetic && !converter.context.options.language.lenient) {
    converter.context.diagnostics.report(sema::kBoolArithmeticAssignment, location,
                                         converter.types.formatType(target->type));
    return converter.builder.makeError(location);
  }
  // The result of a wider operation narrows when it is stored.
  if (!isShift(op) && *scalar != type.scalar && operand->kind != ExprKind::Constant)
    checkImplicitConversion(converter, *operand, target->type);
  operand = convertOperand(converter, op, operand, converter.types.replaceScalar(target->type, *scalar));
  return hasError(operand) ? operand
                           : converter.builder.makeCompoundAssign(op, target, operand, isPostfix, location);
}

}  // namespace hlspv
