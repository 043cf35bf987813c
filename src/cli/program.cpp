#include "cli/program.h"

#include <algorithm>
#include <cstdlib>
#include <new>

#include "cli/forwarding.h"
#include "cli/run_batch.h"
#include "cli/run_job.h"
#include "cli/system.h"
#include "driver/strings.h"
#include "support/text.h"

namespace hlspv::cli {
namespace {

// A program name such as `hlspv-dxc` or `dxc` selects that dialect.
Dialect inferDialect(std::string_view path) {
  const std::string name = toLower(driver::getFileName(path));
  const std::string_view stem = std::string_view(name).substr(0, name.find('.'));
  return driver::findDialect(stem.substr(stem.rfind('-') + 1)).value_or(Dialect::Glslang);
}

void handleOutOfMemory() {
  writeToStderr("hlspv: error: out of memory\n");
  std::_Exit(EXIT_FAILURE);
}

}  // namespace

int runProgram(int count, const char* const* arguments, const SpirvTools* tools) {
  if (count == 0) return EXIT_FAILURE;
  std::set_new_handler(handleOutOfMemory);
  const std::vector<std::string_view> argumentViews(arguments + 1, arguments + count);
  std::string fallbackNote;
  const auto forward = [&](const auto&... request) {
    return forwardForeignRequest(request...).transform([&](std::string note) {
      fallbackNote = std::move(note);
    });
  };
  Expected<Command> command = parseCommandLine(argumentViews, inferDialect(arguments[0]), forward);
  if (!command) return printError(command.error(), std::move(fallbackNote));
  command->fallbackNote = std::move(fallbackNote);
  if (!command->infoText.empty()) return printReport({true, command->infoText}) ? EXIT_SUCCESS : EXIT_FAILURE;

  const std::vector<Job>& jobs = command->jobs;
  if (tools == nullptr && std::ranges::any_of(jobs, &Job::needsSpirvTools)) {
    const std::error_code error = execSiblingProgram(kSpirvToolsProgram, arguments);
    return printError(formatText("validation and disassembly require '{}' in the directory of hlspv: {}",
                                 kSpirvToolsProgram, error.message()));
  }
  OutputRegistry outputs;
  if (const Expected<> registered = outputs.registerJobs(jobs); !registered)
    return printError(registered.error());
  const bool succeeded = jobs.size() == 1 ? printReport(runJob(*command, jobs[0], outputs, tools))
                                          : runBatch(*command, outputs, tools);
  return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

#ifdef _WIN32
int runProgram(int count, const wchar_t* const* arguments, const SpirvTools* tools) {
  std::vector<std::string> utf8Arguments;
  std::vector<const char*> pointers;
  for (const wchar_t* argument : std::span(arguments, static_cast<size_t>(count)))
    utf8Arguments.push_back(toUtf8(argument));
  for (const std::string& text : utf8Arguments) pointers.push_back(text.c_str());
  return runProgram(count, pointers.data(), tools);
}
#endif

}  // namespace hlspv::cli
