#include "sema/lint_expressions.h"

#include "intrinsics/intrinsics.h"
#include "intrinsics/side_effects.h"
#include "sema/lint_diagnostic_kinds.h"

namespace hlspv {
namespace {

bool isMaskOperator(BinaryOp op) {
  return isBitwise(op) && !isShift(op);
}

bool isArithmeticOperator(BinaryOp op) {
  return !isMaskOperator(op) && !isLogical(op) && !isComparison(op);
}

// DXC counts operations across lanes, subpass loads and those of the `vk` namespace, as having side effects.
bool isPureCall(const IntrinsicExpr& call) {
  return !hasSideEffects(call) && !allowsUnusedResult(call.intrinsic);
}

// Whether the outermost operation of `expr` does nothing but compute a value.
bool onlyComputesValue(const Expr& expr) {
  switch (expr.kind) {
    case ExprKind::Constant:
    case ExprKind::Variable:
    case ExprKind::Member:
    case ExprKind::BitField:
    case ExprKind::Swizzle:
    case ExprKind::Unary:
    case ExprKind::Convert:
    case ExprKind::Construct: return true;
    // The subscript of a buffer is a call in DXC.
    case ExprKind::Index: return expr.to<IndexExpr>().base->kind != ExprKind::Dereference;
    case ExprKind::Binary: return !isLogical(expr.to<BinaryExpr>().op) || !hasSideEffects(expr);
    case ExprKind::Conditional: return !hasSideEffects(expr);
    case ExprKind::Intrinsic: return isPureCall(expr.to<IntrinsicExpr>());
    case ExprKind::Comma: {
      // A cast to void is a comma expression that ends in a constant.
      const Expr& last = *expr.to<CommaExpr>().second;
      return last.kind != ExprKind::Constant && onlyComputesValue(last);
    }
    default: return false;
  }
}

}  // namespace

// Only a shallow expression is evaluated, so that a long chain of operators takes linear time.
bool ExpressionLinter::isConstant(const Expr* expr) const {
  constexpr uint32_t kMaxDepth = 4;
  return expr->depth <= kMaxDepth && converter_.evaluateConstant(expr) != nullptr;
}

bool ExpressionLinter::isInMacro(SourceLocation location) const {
  return converter_.context.sources.getMacroExpansion(location).has_value();
}

void ExpressionLinter::checkPrecedence(const WrittenOperator& outer, std::optional<NestedOperator> left,
                                       std::optional<NestedOperator> right) {
  if (outer.result->type == TypeId::None) return;
  if (left) checkNestedOperator(outer, *left, outer.right);
  if (right) checkNestedOperator(outer, *right, outer.left);

  // `a < b & c < d` is a deliberate logical operation without short-circuiting.
  const auto isConjunct = [](std::optional<NestedOperator> inner) {
    return inner && (isComparison(inner->op) || isMaskOperator(inner->op));
  };
  if (!isMaskOperator(outer.op) || (isConjunct(left) && isConjunct(right))) return;
  for (const std::optional<NestedOperator>& inner : {left, right}) {
    if (inner && isComparison(inner->op)) {
      converter_.context.diagnostics.report(sema::kLowerPrecedence, outer.location, getSpelling(outer.op),
                                            getSpelling(inner->op));
    }
  }
}

void ExpressionLinter::checkNestedOperator(const WrittenOperator& outer, NestedOperator inner,
                                           const Expr* otherOperand) {
  const auto report = [&](const DiagnosticKind<Text, Text>& kind) {
    converter_.context.diagnostics.report(kind, outer.location, getSpelling(outer.op), getSpelling(inner.op));
  };
  if (isShift(outer.op) && (inner.op == BinaryOp::Add || inner.op == BinaryOp::Subtract)) {
    report(sema::kAdditionInShift);
  } else if (outer.op == BinaryOp::BitOr && inner.op == BinaryOp::BitAnd && !isInMacro(outer.location)) {
    report(sema::kBitwiseAndInOr);
  } else if (outer.op == BinaryOp::LogicalOr && inner.op == BinaryOp::LogicalAnd &&
             !inner.hasConstantOperand && !isConstant(otherOperand) && !isInMacro(outer.location)) {
    report(sema::kLogicalAndInOr);
  }
}

void ExpressionLinter::checkConditionalOperator(const Expr* condition, SourceLocation location) {
  if (findOperator(condition) && isArithmeticOperator(lastOperator_.op) &&
      lastOperator_.right->type == kBoolType) {
    converter_.context.diagnostics.report(sema::kLowerPrecedence, location,
                                          "?:", getSpelling(lastOperator_.op));
  }
}

// Evaluates only operands that are constants or names, so that a long chain of operators takes linear time.
void ExpressionLinter::checkOverflow(const WrittenOperator& operation) {
  const auto getValue = [&](const Expr* operand) -> std::optional<int64_t> {
    const bool isLeaf = operand->kind == ExprKind::Constant || operand->kind == ExprKind::Variable;
    const ConstantExpr* value = isLeaf ? converter_.evaluateConstant(operand) : nullptr;
    if (value == nullptr) return std::nullopt;
    return static_cast<int32_t>(value->getScalar(0));
  };
  const std::optional<int64_t> right = getValue(operation.right);
  const std::optional<int64_t> left = right ? getValue(operation.left) : std::nullopt;
  if (!left) return;
  const int64_t exact = operation.op == BinaryOp::Multiply ? *left * *right
                        : operation.op == BinaryOp::Add    ? *left + *right
                                                           : *left - *right;
  if (const auto wrapped = static_cast<int32_t>(exact); wrapped != exact)
    converter_.context.diagnostics.report(sema::kIntegerOverflow, operation.location, "int", wrapped);
}

void ExpressionLinter::checkCondition(const Expr* condition) {
  DiagnosticsEngine& diagnostics = converter_.context.diagnostics;
  if (condition == lastParenthesized_) {
    if (condition == lastOperator_.result && lastOperator_.op == BinaryOp::Equal &&
        lastOperator_.left->category == ValueCategory::ModifiableLValue && !isInMacro(lastParenthesis_)) {
      diagnostics.report(sema::kParenthesizedEquality, lastOperator_.location);
    }
  } else if (condition->kind == ExprKind::Assign) {
    diagnostics.report(sema::kAssignmentAsCondition, condition->location, "==");
  } else if (const auto* assignment = condition->as<CompoundAssignExpr>();
             assignment != nullptr && assignment->op == BinaryOp::BitOr) {
    diagnostics.report(sema::kAssignmentAsCondition, condition->location, "!=");
  }
}

void ExpressionLinter::checkDiscardedValue(const Expr* expr, SourceLocation start) {
  // A macro that expands to a value may be meant for use both as an expression and as a statement.
  if (expr->type == TypeId::None || expr->type == TypeId::Void || !onlyComputesValue(*expr) ||
      isInMacro(start) || isInMacro(expr->location))
    return;
  DiagnosticsEngine& diagnostics = converter_.context.diagnostics;
  if (findOperator(expr) && isComparison(lastOperator_.op)) {
    diagnostics.report(sema::kUnusedComparison, lastOperator_.location, getSpelling(lastOperator_.op));
  } else if (const auto* call = expr->as<IntrinsicExpr>()) {
    diagnostics.report(sema::kUnusedIntrinsicResult, expr->location, getIntrinsicName(call->intrinsic));
  } else {
    diagnostics.report(sema::kUnusedValue, expr->location);
  }
}

void checkCommaInInitializer(Context& context, const Expr& value) {
  const auto* comma = value.as<CommaExpr>();
  if (comma != nullptr && !hasSideEffects(*comma->first))
    context.diagnostics.report(sema::kCommaInInitializer, value.location);
}

}  // namespace hlspv
