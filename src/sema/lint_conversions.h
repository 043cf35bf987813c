#pragma once

#include "sema/conversions.h"

namespace hlspv {

// Warns if `operand` is a constant whose value changes when it is converted to type `to`.
void checkConstantConversion(Converter& converter, const Expr& operand, TypeId to);

// Warns if converting `operand` implicitly to type `to` changes a constant's value or may lose precision.
void checkImplicitConversion(Converter& converter, const Expr& operand, TypeId to);

// Warns if `literal`, which is spelled `text`, overflowed to infinity or underflowed to zero.
void checkLiteralRange(Context& context, const Expr& literal, std::string_view text);

}  // namespace hlspv
