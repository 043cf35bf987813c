#pragma once

#include "ast/translation_unit.h"
#include "support/context.h"

namespace hlspv {

// Warns if a use of `variable` in `fullExpression` is unsequenced relative to a postfix `++` or `--` of it,
// as in `i = i++` and `a[i] = i++`.
void checkSequencing(Context& context, const TranslationUnit& unit, const Expr& fullExpression,
                     VariableId variable);

}  // namespace hlspv
