#pragma once

#include <string>

#include "cli/command.h"
#include "cli/output_registry.h"
#include "cli/spirv_tools.h"

namespace hlspv::cli {

// The text to print after a job's files are written.
struct Report {
  bool succeeded = false;
  std::string standardOutput;
  std::string standardError;
};

Report runJob(const Command& command, const Job& job, OutputRegistry& outputs, const SpirvTools* tools);

// Returns whether the job succeeded and its text could be written.
bool printReport(const Report& report);

// Prints an error with no source location, and returns EXIT_FAILURE.
int printError(std::string message, std::string note = {});

}  // namespace hlspv::cli
