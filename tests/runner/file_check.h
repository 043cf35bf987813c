#pragma once

#include <span>

#include "runner/directives.h"

namespace hlspv::test {

// Matches the CHECK directives against `text`, as LLVM's FileCheck does. Other directives are ignored.
Failures matchPatterns(std::span<const Directive> directives, std::string_view text);

}  // namespace hlspv::test
