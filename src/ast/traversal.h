#pragma once

#include "ast/translation_unit.h"
#include "support/small_vector.h"

namespace hlspv {

// Returns the operands of `expr` in source order.
SmallVector<const Expr*> getOperands(const Expr& expr);

// The direct children of a statement. A declaration's expression is its initializer.
struct StmtChildren {
  SmallVector<const Expr*, 2> expressions;
  SmallVector<const Stmt*> statements;
};
StmtChildren getChildren(const TranslationUnit& unit, const Stmt& stmt);

// Return pointers to the fields that hold those expressions. Only the linker mutates the AST, for mesh
// shaders.
SmallVector<Expr**> getMutableOperands(Expr& expr);
SmallVector<Expr**> getMutableExpressions(TranslationUnit& unit, const Stmt& stmt);

// Returns the base of a member, bit-field, element or swizzle access. Null for any other expression.
Expr* getBaseExpression(const Expr& expr);
// Returns the variable that `expr` refers to in whole or in part, or None.
VariableId findRootVariable(const Expr& expr);

}  // namespace hlspv
