#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "preprocess/token.h"
#include "support/context.h"

namespace hlspv::pp {

// Evaluates an #if expression in C's 64-bit arithmetic, or returns nullopt after an error. In `tokens`,
// macros and `defined` are already replaced, and the last token is EndOfFile.
std::optional<int64_t> evaluateCondition(Context& context, std::span<const Token> tokens);

}  // namespace hlspv::pp
