#include "sema/specialized_lengths.h"

#include <algorithm>

#include "ast/constant_fold.h"
#include "ast/traversal.h"
#include "sema/diagnostic_kinds.h"

namespace hlspv {
namespace {

// Copies a length expression, with each `const` variable replaced by its initializer.
class LengthRewriter {
 public:
  LengthRewriter(Converter& converter, bool substitutesDefaults)
      : converter_(converter), builder_(converter.builder), substitutesDefaults_(substitutesDefaults) {}

  // Returns null if OpSpecConstantOp cannot compute `expr` in a shader.
  Expr* rewriteExpr(const Expr& expr) {
    const TypeId type = converter_.types.getValueType(expr.type);
    if (type != kIntType && type != kUIntType && type != kBoolType) return nullptr;
    if (++nodeCount_ > kMaxNodeCount) return nullptr;
    if (const ConstantExpr* value = converter_.evaluateConstant(&expr))
      return builder_.makeConstant(type, value->getScalar(0), expr.location);
    if (const auto* reference = expr.as<VariableExpr>()) return rewriteVariable(*reference, type);

    SmallVector<Expr*, 3> operands;
    for (const Expr* operand : getOperands(expr)) {
      operands.push_back(rewriteExpr(*operand));
      if (operands.back() == nullptr) return nullptr;
    }
    switch (expr.kind) {
      case ExprKind::Convert: return builder_.makeConvert(operands[0], type);
      case ExprKind::Unary: return builder_.makeUnary(expr.to<UnaryExpr>().op, operands[0], expr.location);
      case ExprKind::Binary:
        return builder_.makeBinary(expr.to<BinaryExpr>().op, operands[0], operands[1], expr.location);
      case ExprKind::Conditional:
        return builder_.makeConditional(operands[0], operands[1], operands[2], true, expr.location);
      default: return nullptr;
    }
  }

 private:
  // Expanding initializers can double the size at each step, or recurse infinitely.
  static constexpr uint32_t kMaxNodeCount = 256;

  Expr* rewriteVariable(const VariableExpr& reference, TypeId type) {
    const Variable& variable = converter_.unit.variables[reference.variable];
    if (variable.annotations->find(AttributeKind::ConstantId) != nullptr && variable.constant != nullptr) {
      return substitutesDefaults_
                 ? builder_.makeConstant(type, variable.constant->getScalar(0), reference.location)
                 : builder_.makeConvert(builder_.makeVariable(reference.variable, reference.location), type);
    }
    const bool isNamedValue = (variable.storage == Storage::Static || variable.storage == Storage::Local) &&
                              variable.annotations->has(Modifier::Const) && variable.initializer != nullptr;
    return isNamedValue ? rewriteExpr(*variable.initializer) : nullptr;
  }

  Converter& converter_;
  AstBuilder& builder_;
  bool substitutesDefaults_;
  uint32_t nodeCount_ = 0;
};

// Returns the value that distinguishes `expr` from other nodes of its kind, apart from its operands.
uint64_t getNodePayload(const Expr& expr) {
  switch (expr.kind) {
    case ExprKind::Constant: return expr.to<ConstantExpr>().getScalar(0);
    case ExprKind::Variable: return toIndex(expr.to<VariableExpr>().variable);
    case ExprKind::Unary: return toIndex(expr.to<UnaryExpr>().op);
    case ExprKind::Binary: return toIndex(expr.to<BinaryExpr>().op);
    default: return 0;
  }
}

bool areEqualLengths(const Expr* left, const Expr* right) {
  return left->kind == right->kind && left->type == right->type &&
         getNodePayload(*left) == getNodePayload(*right) &&
         std::ranges::equal(getOperands(*left), getOperands(*right), areEqualLengths);
}

}  // namespace

std::optional<SpecializedLength> SpecializedLengths::internLength(const Expr& size) {
  const Expr* substituted = LengthRewriter(converter_, true).rewriteExpr(size);
  const ConstantExpr* value = substituted == nullptr ? nullptr : converter_.evaluateConstant(substituted);
  if (value == nullptr) return std::nullopt;
  const int64_t defaultValue = toInteger(converter_.types[value->type].scalar, value->getScalar(0));

  Expr* expr = converter_.builder.makeConvert(LengthRewriter(converter_, false).rewriteExpr(size), kUIntType);
  for (Expr* interned : interned_) {
    if (areEqualLengths(interned, expr)) return SpecializedLength{interned, defaultValue};
  }
  interned_.push_back(expr);
  return SpecializedLength{expr, defaultValue};
}

bool requireFixedLength(Converter& converter, TypeId type, SourceLocation location) {
  if (!converter.types.containsSpecializedArray(type)) return true;
  converter.context.diagnostics.report(sema::kSpecializedArrayElements, location,
                                       converter.types.formatType(type));
  return false;
}

}  // namespace hlspv
