#include "api/compilation.h"

#include <memory>
#include <utility>

#include "api/diagnostic_kinds.h"
#include "api/option_ranges.h"
#include "support/files.h"
#include "support/float_environment.h"

namespace hlspv {

Compilation::Compilation(const Source& source, const Options& options)
    : source_(source),
      inferredOptions_(options.stage ? std::nullopt : std::optional(options)),
      context_(inferredOptions_ ? *inferredOptions_ : options) {
  if (options.extras.timings) lastTime_ = std::chrono::steady_clock::now();
  if (inferredOptions_) inferredOptions_->stage = stageOfFile(source.path);
  checkOptionRanges(context_);
  if (!source.text) run("read", [&] { readSource(); });
}

void Compilation::readSource() {
  const FileContents file = readFile(std::string(source_.path), context_.arena);
  source_.text = file.bytes;
  if (file.error) {
    context_.diagnostics.report(kUnreadableSource, SourceLocation::None, source_.path, file.error.message());
  }
}

void Compilation::runWithSufficientStack(const std::function<void()>& stages) {
  const DefaultFloatEnvironment floatEnvironment;
  DiagnosticsEngine checkpoint = context_.diagnostics;
  stages();
  if (!context_.stack.isExhausted()) return;

  // DiagnosticsEngine holds references, so it cannot be assigned.
  std::destroy_at(&context_.diagnostics);
  std::construct_at(&context_.diagnostics, std::move(checkpoint));
  if (const std::error_code error = context_.stack.runOnLargeStack(stages)) {
    context_.diagnostics.report(kStackUnavailable, SourceLocation::None, source_.path,
                                StackGuard::kLargeStackSize >> 20, error.message());
  }
}

std::vector<Token> Compilation::preprocessToTokens() {
  PreprocessedSource output;
  run("preprocess", [&] { output = preprocess(context_, source_.path, source_.text.value_or("")); });
  if (inferredOptions_ && output.stage) inferredOptions_->stage = output.stage;
  return std::move(output.tokens);
}

std::string Compilation::preprocessToText() {
  std::string text;
  run("preprocess",
      [&] { text = hlspv::preprocessToText(context_, source_.path, source_.text.value_or("")); });
  return text;
}

void Compilation::recordTime(std::string_view step) {
  const auto now = std::chrono::steady_clock::now();
  timings_.push_back({step, std::chrono::duration<double>(now - std::exchange(lastTime_, now)).count()});
}

void Compilation::finish(Outcome& outcome) {
  outcome.succeeded = !context_.diagnostics.hasErrors();
  outcome.diagnostics = context_.diagnostics.takeDiagnostics();
  if (context_.options.extras.files) outcome.files = collectDependencies(context_);
}

}  // namespace hlspv
