#include "cli/run_job.h"

#include <algorithm>
#include <cstdlib>

#include "cli/formats.h"
#include "cli/render_outputs.h"
#include "cli/system.h"
#include "cli/write_outputs.h"
#include "preprocess/diagnostic_kinds.h"
#include "support/text.h"

namespace hlspv::cli {
namespace {

DiagnosticStyle getDefaultStyle() {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing sets the environment.
  const char* noColor = std::getenv("NO_COLOR");
  const bool allowsColor = noColor == nullptr || *noColor == '\0';
  return allowsColor && isTerminal(Stream::Error) ? DiagnosticStyle::Colour : DiagnosticStyle::Plain;
}

void makePathsAbsolute(std::vector<Diagnostic>& diagnostics) {
  for (Diagnostic& diagnostic : diagnostics) {
    diagnostic.path = resolvePath(diagnostic.path);
    makePathsAbsolute(diagnostic.notes);
  }
}

std::string formatJobDiagnostics(const Job& job, std::vector<Diagnostic> diagnostics) {
  for (const std::string& warning : job.warnings) {
    if (!job.options.warnings.silent)
      diagnostics.insert(diagnostics.begin(), {.severity = Severity::Warning, .message = warning});
  }
  if (job.diagnostics.silent || diagnostics.empty()) return {};
  if (job.diagnostics.absolutePaths) makePathsAbsolute(diagnostics);
  if (!job.label.empty()) {
    diagnostics.push_back({.severity = Severity::Note,
                           .message = formatText("while compiling '{}' ({})", job.input, job.label)});
  }
  return formatDiagnostics(
      diagnostics, job.diagnostics.style.value_or(job.diagnostics.path.empty() ? getDefaultStyle()
                                                                               : DiagnosticStyle::Plain));
}

}  // namespace

Report runJob(const Command& command, const Job& job, OutputRegistry& outputs, const SpirvTools* tools) {
  auto [result, outputFiles] = renderOutputs(job, tools);
  Expected<> checked = outputs.checkIncludes(job, result.files);
  if (checked && result.succeeded) checked = outputs.registerDefaultOutputs(job, result.stage);
  if (!checked) {
    result.succeeded = false;
    result.diagnostics = {makeCommandLineError(checked.error())};
    outputFiles.clear();
  }
  if (!command.fallbackNote.empty() &&
      std::ranges::contains(result.diagnostics, pp::kGlslVersion.code, &Diagnostic::code))
    result.diagnostics.push_back({.severity = Severity::Note, .message = command.fallbackNote});
  Report report{.succeeded = result.succeeded,
                .standardError = formatJobDiagnostics(job, std::move(result.diagnostics))};
  for (const OutputFile& outputFile : outputFiles) {
    if (outputFile.path == kStandardStream) report.standardOutput += outputFile.bytes;
  }
  if (!job.diagnostics.path.empty()) outputFiles.push_back({job.diagnostics.path, report.standardError});

  std::vector<std::string>& inputs = result.files;
  inputs.insert(inputs.end(), command.argumentFiles.begin(), command.argumentFiles.end());
  if (const Expected<> written = writeOutputFiles(outputFiles, inputs); !written) {
    report.succeeded = false;
    report.standardError += formatDiagnostics({{makeCommandLineError(written.error())}},
                                              job.diagnostics.style.value_or(getDefaultStyle()));
  } else if (!job.diagnostics.path.empty() && job.diagnostics.path != kStandardStream) {
    report.standardError.clear();
  }
  if (job.options.extras.timings) report.standardError += formatTimeReport(result.timings);
  return report;
}

bool printReport(const Report& report) {
  const std::error_code error = writeStream(Stream::Output, report.standardOutput);
  writeToStderr(report.standardError);
  if (error) printError(formatText("cannot write to standard output: {}", error.message()));
  return report.succeeded && !error;
}

int printError(std::string message, std::string note) {
  Diagnostic error = makeCommandLineError(std::move(message));
  if (!note.empty()) error.notes.push_back({.severity = Severity::Note, .message = std::move(note)});
  writeToStderr(formatDiagnostics({&error, 1}, getDefaultStyle()));
  return EXIT_FAILURE;
}

}  // namespace hlspv::cli
