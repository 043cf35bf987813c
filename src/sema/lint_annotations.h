#pragma once

#include "ast/translation_unit.h"
#include "support/context.h"

namespace hlspv {

// Reports the attributes, modifiers and semantics that do not apply to the declarations that have them.
void checkAnnotations(Context& context, const TranslationUnit& unit);

}  // namespace hlspv
