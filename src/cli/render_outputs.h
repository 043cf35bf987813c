#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "cli/spirv_tools.h"

namespace hlspv::cli {

struct OutputFile {
  std::string path;  // A file or kStandardStream.
  std::string bytes;
};

struct RenderedOutputs {
  Result result;
  // After a failure, only the debugging outputs whose path is kStandardStream.
  std::vector<OutputFile> files;
};

// Runs `job` and returns its outputs without writing them. `tools` may be null unless job.needsSpirvTools().
RenderedOutputs renderOutputs(const Job& job, const SpirvTools* tools = nullptr);

// Returns an error with no source location.
Diagnostic makeCommandLineError(std::string message);

}  // namespace hlspv::cli
