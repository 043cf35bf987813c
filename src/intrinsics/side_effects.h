#pragma once

#include "ast/nodes.h"

namespace hlspv {

// Whether evaluating `expr` may have a side effect. Every call of a user function is assumed to have one.
bool hasSideEffects(const Expr& expr);

}  // namespace hlspv
