#pragma once

// HLSL's built-in operators. Each function checks and converts its operands, and returns an error node on
// failure. Operator overloads are looked up first.

#include "sema/conversions.h"

namespace hlspv {

// Returns the lvalue `a` of `a = b`, `a += b` or `++a`, which may be assigned again. Null for anything else.
Expr* findLValue(const Expr& expr);

Expr* checkPlus(Converter& converter, Expr* operand, SourceLocation location);
Expr* checkUnary(Converter& converter, UnaryOp op, Expr* operand, SourceLocation location);
Expr* checkBinary(Converter& converter, BinaryOp op, Expr* left, Expr* right, SourceLocation location);
Expr* checkConditional(Converter& converter, Expr* condition, Expr* whenTrue, Expr* whenFalse,
                       SourceLocation location);
// Builds a `?:` from a converted condition and two arms that convert to the numeric `type`. If `type` is a
// literal type and the arms allow, the result is untyped or a constant.
Expr* makeConditional(Converter& converter, TypeId type, std::array<Expr*, 3> operands, bool shortCircuit,
                      SourceLocation location);
Expr* checkAssignment(Converter& converter, Expr* target, Expr* value, SourceLocation location);
// `target op= operand`. For `++` and `--`, `operand` is the literal 1.
Expr* checkCompoundAssignment(Converter& converter, BinaryOp op, Expr* target, Expr* operand, bool isPostfix,
                              SourceLocation location);

}  // namespace hlspv
