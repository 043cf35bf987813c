#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "hlspv/hlspv.h"
#include "preprocess/preprocess.h"
#include "support/context.h"

namespace hlspv {

// The state of one library call: the context, the source text, the stage and the timings.
class Compilation {
 public:
  Compilation(const Source& source, const Options& options);

  Context& context() { return context_; }
  std::optional<Stage> stage() const { return context_.options.stage; }

  // Runs `step` unless an earlier one failed. Returns false after an error or stack exhaustion.
  template <typename Step>
  bool run(std::string_view name, const Step& step) {
    if (context_.diagnostics.hasErrors()) return false;
    step();
    if (context_.stack.isExhausted()) return false;
    if (context_.options.extras.timings) recordTime(name);
    return !context_.diagnostics.hasErrors();
  }

  // Calls `stages`, which starts by parsing. If the input is too deep for the caller's stack, discards the
  // diagnostics of that attempt and calls `stages` again on a large stack.
  void runWithSufficientStack(const std::function<void()>& stages);

  // After this, the stage takes `#pragma shader_stage` into account.
  std::vector<Token> preprocessToTokens();
  std::string preprocessToText();

  std::vector<Timing> takeTimings() { return std::move(timings_); }
  void finish(Outcome& outcome);

 private:
  void readSource();
  void recordTime(std::string_view step);

  Source source_;
  std::optional<Options> inferredOptions_;  // A copy that holds the inferred stage, if the caller set none.
  Context context_;
  std::chrono::steady_clock::time_point lastTime_;
  std::vector<Timing> timings_;
};

}  // namespace hlspv
