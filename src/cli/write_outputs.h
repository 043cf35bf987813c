#pragma once

#include <span>
#include <string>

#include "cli/render_outputs.h"

namespace hlspv::cli {

// Writes all of `outputFiles` or, as far as the system allows, none; those for kStandardStream are skipped.
// Each file is created or replaced atomically. It is an error to overwrite one of `inputs`.
Expected<> writeOutputFiles(std::span<const OutputFile> outputFiles, std::span<const std::string> inputs);

}  // namespace hlspv::cli
