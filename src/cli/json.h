#pragma once

// All JSON input and output, so that only one file includes the large JSON library.

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.h"

namespace hlspv::cli {

// Parses an array of arrays of strings.
Expected<std::vector<Arguments>> parseBatch(std::string_view text);

std::string formatReflectionJson(const Reflection& reflection);

}  // namespace hlspv::cli
