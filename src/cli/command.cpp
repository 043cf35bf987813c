#include "cli/command.h"

#include <algorithm>

#include "cli/expand_arguments.h"
#include "cli/system.h"

namespace hlspv::cli {
namespace {

bool isExistingPath(std::string_view path) {
  return getFileKind(std::string(path)) != FileKind::Missing;
}

class CommandBuilder {
 public:
  CommandBuilder(std::span<const std::string_view> arguments, const Forwarder& forward)
      : originalArguments_(arguments), forward_(forward) {}

  Expected<Command> build(Dialect dialect) && {
    const Expected<> appended = std::ranges::any_of(originalArguments_, needsExpansion)
                                    ? appendExpandedJobs(dialect)
                                    : appendJobs(dialect, originalArguments_, {});
    return appended.transform([&] { return std::move(command_); });
  }

 private:
  Expected<> appendExpandedJobs(Dialect dialect) {
    Expected<ExpandedArguments> expanded =
        expandArguments({dialect, Arguments(originalArguments_.begin(), originalArguments_.end())});
    if (!expanded) return std::unexpected(std::move(expanded.error()));
    command_.argumentFiles = std::move(expanded->files);
    for (const CommandLine& line : expanded->lines) {
      const std::vector<std::string_view> arguments(line.arguments.begin(), line.arguments.end());
      if (const Expected<> appended = appendJobs(line.dialect, arguments, line.label); !appended)
        return line.label.empty() ? appended : makeError("{} ({})", appended.error(), line.label);
      if (!command_.infoText.empty()) break;
    }
    return {};
  }

  // `arguments` must already be expanded.
  Expected<> appendJobs(Dialect dialect, std::span<const std::string_view> arguments,
                        std::string_view label) {
    // With no arguments, the missing input is a more useful error than a missing required flag.
    ParsedArguments parsed =
        arguments.empty() ? ParsedArguments() : parseArguments(dialect, arguments, isExistingPath);
    if (forward_ && label.empty()) {
      if (Expected<> forwarded = forward_(dialect, parsed, originalArguments_); !forwarded) return forwarded;
    }
    if (!parsed.error.empty()) return std::unexpected(std::move(parsed.error));
    command_.infoText = std::move(parsed.infoText);
    if (!command_.infoText.empty()) return {};
    command_.threadCount = parsed.threadCount.value_or(command_.threadCount);

    Expected<std::vector<Job>> jobs = createJobs(dialect, parsed);
    if (!jobs) return std::unexpected(std::move(jobs.error()));
    for (Job& job : *jobs) command_.jobs.emplace_back(std::move(job)).label = label;
    return {};
  }

  std::span<const std::string_view> originalArguments_;
  const Forwarder& forward_;
  Command command_;
};

}  // namespace

FileContents readInput(const std::string& path, Arena& arena) {
  return path == kStandardStream ? readStandardInput(arena) : readFile(path, arena);
}

Expected<Command> parseCommandLine(std::span<const std::string_view> arguments, Dialect dialect,
                                   const Forwarder& forward) {
  dialect = driver::consumeDialect(arguments).value_or(dialect);
  return CommandBuilder(arguments, forward).build(dialect);
}

}  // namespace hlspv::cli
