#pragma once

#include <span>

#include "preprocess/token.h"

namespace hlspv {

class Sema;

// Parses and checks `tokens` into the translation unit of `sema`. After an error, no later stage may run.
void parse(Sema& sema, std::span<const Token> tokens);

}  // namespace hlspv
