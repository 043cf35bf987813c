// Evaluation of constant expressions. AstBuilder folds operators on constants, so a node is evaluated by
// rebuilding it from the values of its operands.

#include "ast/constant_fold.h"
#include "ast/traversal.h"
#include "sema/conversions.h"
#include "sema/intrinsic_calls.h"
#include "support/small_vector.h"

namespace hlspv {
namespace {

Expr* extractBits(AstBuilder& builder, const TypeTable& types, const BitFieldExpr& field, uint64_t storage) {
  const Scalar scalar = types[field.type].scalar;
  const uint64_t leftAligned = storage << (64 - field.offset - field.width);
  const uint32_t unusedBits = 64 - field.width;
  const uint64_t bits = isSigned(scalar)
                            ? static_cast<uint64_t>(static_cast<int64_t>(leftAligned) >> unusedBits)
                            : leftAligned >> unusedBits;
  return builder.makeConstant(field.type, convertScalar(Scalar::UInt64, bits, scalar), field.location);
}

// Returns the constant that has the type of `shape`, and whose component i is `getComponent(i)`.
template <typename GetComponent>
Expr* generateConstant(AstBuilder& builder, const TypeTable& types, const Expr& shape,
                       const GetComponent& getComponent) {
  SmallVector<uint64_t, 16> scalars;
  for (uint32_t i = 0; i < types[shape.type].getComponentCount(); ++i) scalars.push_back(getComponent(i));
  return builder.makeConstant(shape.type, scalars, shape.location);
}

}  // namespace

Expr* Converter::makeElement(Expr* base, uint32_t index, SourceLocation location) {
  const auto* value = base->as<ConstantExpr>();
  if (value == nullptr) return builder.makeElement(base, index, location);
  const TypeId type = types.getChildType(base->type, index);
  if (value->scalars.empty()) return builder.makeZero(type, location);
  uint64_t first = 0;
  if (types[base->type].kind == TypeKind::Struct) {
    for (const Member& member : types.getMembers(base->type).first(index))
      first += types.getScalarCount(member.type);
  } else {
    first = index * types.getScalarCount(type);
  }
  return builder.makeConstant(type, value->scalars.subspan(first, types.getScalarCount(type)), location);
}

const ConstantExpr* Converter::evaluateConstant(const Expr* expr) {
  switch (expr->kind) {
    case ExprKind::Constant: return &expr->to<ConstantExpr>();
    case ExprKind::Variable: {
      const Variable& variable = unit.variables[expr->to<VariableExpr>().variable];
      return variable.storage == Storage::Uniform ? nullptr : variable.constant;
    }
    case ExprKind::Conditional: {
      const auto& conditional = expr->to<ConditionalExpr>();
      if (!conditional.shortCircuit) break;
      const ConstantExpr* condition = evaluateConstant(conditional.condition);
      return condition == nullptr ? nullptr
                                  : evaluateConstant(condition->getScalar(0) != 0 ? conditional.whenTrue
                                                                                  : conditional.whenFalse);
    }
    case ExprKind::Member:
    case ExprKind::BitField:
    case ExprKind::Index:
    case ExprKind::Swizzle:
    case ExprKind::Unary:
    case ExprKind::Binary:
    case ExprKind::Convert:
    case ExprKind::Construct:
    case ExprKind::Intrinsic: break;
    default: return nullptr;
  }
  SmallVector<Expr*> values;
  for (const Expr* operand : getOperands(*expr)) {
    const ConstantExpr* value = evaluateConstant(operand);
    if (value == nullptr) return nullptr;
    values.push_back(const_cast<ConstantExpr*>(value));  // Nodes are immutable.
  }
  return evaluateFromOperands(*expr, values);
}

const ConstantExpr* Converter::evaluateFromOperands(const Expr& expr, std::span<Expr* const> operands) {
  const auto getConstant = [&](size_t index) -> const ConstantExpr& {
    return operands[index]->to<ConstantExpr>();
  };
  Expr* result = nullptr;
  switch (expr.kind) {
    case ExprKind::Member:
      result = makeElement(operands[0], expr.to<MemberExpr>().index, expr.location);
      break;
    case ExprKind::BitField:
      result = extractBits(builder, types, expr.to<BitFieldExpr>(), getConstant(0).getScalar(0));
      break;
    case ExprKind::Index:
      if (getConstant(1).getScalar(0) >= types.getChildCount(operands[0]->type)) return nullptr;
      result = makeElement(operands[0], static_cast<uint32_t>(getConstant(1).getScalar(0)), expr.location);
      break;
    case ExprKind::Swizzle:
      result = generateConstant(builder, types, expr, [&](uint32_t i) {
        return getConstant(0).getScalar(expr.to<SwizzleExpr>().components[i]);
      });
      break;
    case ExprKind::Conditional:
      result = generateConstant(builder, types, expr, [&](uint32_t i) {
        return getConstant(getConstant(0).getScalar(operands[0]->type == kBoolType ? 0 : i) != 0 ? 1 : 2)
            .getScalar(i);
      });
      break;
    case ExprKind::Unary:
      result = builder.makeUnary(expr.to<UnaryExpr>().op, operands[0], expr.location);
      break;
    case ExprKind::Binary:
      result = builder.makeBinary(expr.to<BinaryExpr>().op, operands[0], operands[1], expr.location);
      break;
    case ExprKind::Convert: result = builder.makeConvert(operands[0], expr.type); break;
    case ExprKind::Construct: result = builder.makeConstruct(expr.type, operands, expr.location); break;
    default: {
      SmallVector<const ConstantExpr*> arguments;
      for (size_t i = 0; i < operands.size(); ++i) {
        // The IR's constant folder has no long vectors. The optimizer folds the call after it is split.
        if (types[operands[i]->type].isLongVector()) return nullptr;
        arguments.push_back(&getConstant(i));
      }
      return evaluateIntrinsic(*this, expr.to<IntrinsicExpr>(), arguments);
    }
  }
  return result->as<ConstantExpr>();
}

}  // namespace hlspv
