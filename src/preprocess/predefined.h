#pragma once

#include <string>

#include "hlspv/options.h"

namespace hlspv::pp {

// Returns the directives that define the built-in macros, followed by those for options.preprocess.macros.
std::string buildPredefinedMacros(const Options& options);

}  // namespace hlspv::pp
