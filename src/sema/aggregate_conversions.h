#pragma once

// Flat conversions: the operands are flattened to a sequence of scalars, which fills the result in order.

#include <span>

#include "sema/conversions.h"
#include "support/small_vector.h"

namespace hlspv {

using ExprList = SmallVector<Expr*, 16>;

// Reports an error and returns false if `scalarCount` exceeds the limit.
bool checkFlattenedSize(Converter& converter, uint64_t scalarCount, SourceLocation location);
uint64_t countFields(const TypeTable& types, std::span<Expr* const> operands);

// Builds a vector or matrix from numeric `parts` that have exactly its component count.
Expr* joinComponents(Converter& converter, TypeId type, std::span<Expr*> parts, SourceLocation location);
// Builds a value of any `type` from any `operands`. Scalars beyond the last operand are zero.
Expr* buildAggregate(Converter& converter, TypeId type, std::span<Expr* const> operands,
                     SourceLocation location);

// A cast that takes the leading scalars of its operand, or splats a single scalar.
bool canReshape(const TypeTable& types, TypeId from, TypeId to);
Expr* reshapeAggregate(Converter& converter, Expr* operand, TypeId to);

// Converts each element of `array` implicitly. `to` is an array type of the same length.
Expr* convertElements(Converter& converter, Expr* array, TypeId to);

}  // namespace hlspv
