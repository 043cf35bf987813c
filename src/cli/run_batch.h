#pragma once

#include "cli/command.h"
#include "cli/output_registry.h"
#include "cli/spirv_tools.h"

namespace hlspv::cli {

// Runs the jobs in parallel, and prints their reports in order. Returns whether all succeeded.
bool runBatch(Command& command, OutputRegistry& outputs, const SpirvTools* tools);

}  // namespace hlspv::cli
