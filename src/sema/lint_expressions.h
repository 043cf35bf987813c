#pragma once

#include "sema/conversions.h"

namespace hlspv {

// A built-in binary operator as it was written. The AST keeps neither parentheses nor folded operators.
struct WrittenOperator {
  const Expr* result = nullptr;
  const Expr* left = nullptr;  // Both operands are unconverted.
  const Expr* right = nullptr;
  SourceLocation location = SourceLocation::None;
  BinaryOp op = BinaryOp::Add;
};

// The outermost operator of an unparenthesized operand.
struct NestedOperator {
  BinaryOp op = BinaryOp::Add;
  bool hasConstantOperand = false;  // Set only for `&&`.
};

// Warns about expressions that probably do not mean what was intended. The parser calls it as it completes
// each expression, so only the most recent operator and parentheses need to be kept.
class ExpressionLinter {
 public:
  explicit ExpressionLinter(Converter& converter) : converter_(converter) {}

  // The outermost operator of `expr`, which was just parsed, unless `expr` is in parentheses.
  std::optional<NestedOperator> findOperator(const Expr* expr) const {
    if (expr != lastOperator_.result || expr == lastParenthesized_) return std::nullopt;
    return getLastOperator();
  }
  void recordParentheses(const Expr* inner, SourceLocation location) {
    lastParenthesized_ = inner;
    lastParenthesis_ = location;
  }
  // `leftOperator` is the result of findOperator() for `outer.left`.
  void checkOperator(const WrittenOperator& outer, std::optional<NestedOperator> leftOperator) {
    const std::optional<NestedOperator> rightOperator = findOperator(outer.right);
    if ((leftOperator || rightOperator) && (isBitwise(outer.op) || outer.op == BinaryOp::LogicalOr))
      checkPrecedence(outer, leftOperator, rightOperator);
    if (outer.op == BinaryOp::Add || outer.op == BinaryOp::Subtract || outer.op == BinaryOp::Multiply) {
      if (outer.result->type == kIntType) checkOverflow(outer);
    }
    lastOperator_ = outer;
  }
  // Call this at the `?` that follows `condition`.
  void checkConditionalOperator(const Expr* condition, SourceLocation location);

  // `condition` is that of an `if` or a loop, unconverted.
  void checkCondition(const Expr* condition);
  // `expr` starts at `start`, and its value is discarded.
  void checkDiscardedValue(const Expr* expr, SourceLocation start);

 private:
  NestedOperator getLastOperator() const {
    return {lastOperator_.op, lastOperator_.op == BinaryOp::LogicalAnd &&
                                  (isConstant(lastOperator_.left) || isConstant(lastOperator_.right))};
  }
  void checkPrecedence(const WrittenOperator& outer, std::optional<NestedOperator> left,
                       std::optional<NestedOperator> right);
  void checkNestedOperator(const WrittenOperator& outer, NestedOperator inner, const Expr* otherOperand);
  void checkOverflow(const WrittenOperator& operation);
  bool isConstant(const Expr* expr) const;
  bool isInMacro(SourceLocation location) const;

  Converter& converter_;
  WrittenOperator lastOperator_;
  const Expr* lastParenthesized_ = nullptr;
  SourceLocation lastParenthesis_ = SourceLocation::None;
};

// Warns about `float2 v = (1, 2)`. `value` initializes a variable or is returned.
void checkCommaInInitializer(Context& context, const Expr& value);

}  // namespace hlspv
