#pragma once

// A parsed command line: the jobs of all its inputs, batch entries and permutations.

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/job.h"
#include "support/files.h"

namespace hlspv::cli {

using Arguments = std::vector<std::string>;

struct Command {
  std::string infoText;  // The output of --help or --version. If it is set, no job runs.
  std::vector<Job> jobs;
  std::vector<std::string> argumentFiles;  // The response and batch files that were read.
  unsigned threadCount = 0;                // 0 means one for each core.
  std::string fallbackNote;  // How to forward the command line, in case an input turns out to be GLSL.
};

// Reads a file, or standard input if `path` is kStandardStream.
FileContents readInput(const std::string& path, Arena& arena);

// Receives a parsed command line, valid or not, and its unexpanded arguments. It is not called for batches or
// permutations, which the real compilers do not have.
using Forwarder =
    std::function<Expected<>(Dialect, const ParsedArguments&, std::span<const std::string_view>)>;

// `arguments` excludes the program name. A first argument of `glslc` or `dxc` overrides `dialect`.
Expected<Command> parseCommandLine(std::span<const std::string_view> arguments,
                                   Dialect dialect = Dialect::Glslang, const Forwarder& forward = nullptr);

}  // namespace hlspv::cli
