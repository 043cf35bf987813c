#pragma once

// The unit of work of the command-line program. Code that runs a job is independent of the dialect.

#include <optional>
#include <string>
#include <vector>

#include "cli/expected.h"
#include "driver/driver.h"

namespace hlspv::cli {

using driver::Action;
using driver::kStandardStream;
using driver::Output;
using driver::OutputFormat;

// One input and its outputs.
struct Job {
  Action action = Action::Compile;
  std::string input;  // A file or kStandardStream.
  Options options;
  std::vector<Output> outputs;
  driver::DiagnosticOptions diagnostics;
  bool validate = false;
  std::vector<std::string> warnings;  // About its arguments.
  std::string label;                  // Distinguishes jobs with the same input.

  bool needsSpirvTools() const;
};

// Creates a job for each input, with the dialect's default output paths.
Expected<std::vector<Job>> createJobs(Dialect dialect, const ParsedArguments& parsed);

// Returns `path`, or the default path for `stage` if `path` is empty.
std::string getOutputPath(const std::string& path, std::optional<Stage> stage);

}  // namespace hlspv::cli
