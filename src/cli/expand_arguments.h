#pragma once

// Expands response files, --batch and --permute into one argument list for each compilation.

#include <string>
#include <vector>

#include "cli/command.h"

namespace hlspv::cli {

struct CommandLine {
  Dialect dialect = Dialect::Glslang;
  Arguments arguments;
  std::string label;  // Its batch entry number and its permutation values.
};

struct ExpandedArguments {
  std::vector<CommandLine> lines;
  std::vector<std::string> files;  // The response and batch files that were read.
};

bool needsExpansion(std::string_view argument);

Expected<ExpandedArguments> expandArguments(CommandLine line);

}  // namespace hlspv::cli
