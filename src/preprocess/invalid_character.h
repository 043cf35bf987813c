#pragma once

#include "preprocess/token.h"
#include "support/context.h"

namespace hlspv::pp {

// Reports an error for a `token` of kind Invalid. Returns false if it indicates that the file is not text.
bool reportInvalidCharacter(Context& context, const Token& token);

}  // namespace hlspv::pp
