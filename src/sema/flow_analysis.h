#pragma once

#include <span>

#include "ast/translation_unit.h"
#include "support/context.h"

namespace hlspv {

// Warns about reads of definitely uninitialized variables, unwritten outputs and unsequenced increments in
// `functions`. It skips those that have no body.
void checkFlow(Context& context, const TranslationUnit& unit, std::span<const FunctionId> functions);

}  // namespace hlspv
