#include "runner/shader_test.h"

#include <algorithm>

#include "cli/render_outputs.h"
#include "runner/expected_diagnostics.h"
#include "runner/file_check.h"
#include "runner/values.h"
#include "support/test_files.h"
#include "support/text.h"
#include "test_environment/test_environment.h"

namespace hlspv::test {
namespace {

constexpr std::string_view kFullScreenVertexShader = R"(
float4 main(uint id : SV_VertexID) : SV_Position {
  return float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0.5, 1);
})";

// The result of a job, and its standard output.
struct JobResult : Result {
  std::string printed;
};

JobResult runCompileJob(const cli::Job& job) {
  constexpr cli::SpirvTools kTools{
      [](std::span<const uint32_t> module, const Options& options) -> cli::Expected<> {
        std::string error = test_environment::validate(module, options);
        if (!error.empty()) return std::unexpected(std::move(error));
        return {};
      },
      [](std::span<const uint32_t> module) -> cli::Expected<std::string> {
        return test_environment::disassemble(module);
      }};
  cli::RenderedOutputs rendered = cli::renderOutputs(job, &kTools);
  JobResult compiled{std::move(rendered.result)};
  for (const cli::OutputFile& file : rendered.files) {
    if (file.path == cli::kStandardStream) compiled.printed += file.bytes;
  }
  return compiled;
}

// Checks one RUN directive, with and without optimization.
class RunChecker {
 public:
  RunChecker(const std::string& path, const Directive& run, std::span<const Directive> allDirectives,
             ShaderTestResult& verdict)
      : path_(path), run_(run), verdict_(verdict) {
    for (const Directive& directive : allDirectives) {
      const bool appliesToRun = !run.runs.empty() && std::ranges::contains(directive.runs, run.runs[0]);
      if (directive.runs.empty() || appliesToRun) directives_.push_back(directive);
    }
  }

  void checkRun() {
    try {
      if (hasDirective("NEEDS") && !test_environment::hasNewTools())
        throw gpu::Unsupported("it requires a newer SPIRV-Tools");
      checkBothBuilds();
    } catch (const gpu::Unsupported& reason) {
      verdict_.skipReason = reason.what();
    } catch (const std::exception& error) {
      recordFailures({{run_.line, error.what()}});
    }
  }

 private:
  bool hasDirective(std::string_view keywordPrefix) const {
    return std::ranges::any_of(directives_,
                               [&](const Directive& d) { return d.keyword.starts_with(keywordPrefix); });
  }

  // Returns whether `failures` is not empty.
  bool recordFailures(const Failures& failures) {
    for (const Failure& failure : failures) {
      verdict_.failures.push_back({failure.line, formatText("[{}] {}", buildLabel_, failure.message)});
    }
    return !failures.empty();
  }

  std::vector<cli::Job> parseFlags() const {
    const std::vector<std::string> words = splitWords(run_.text);
    std::vector<std::string> dialectPrefix;
    if (!words.empty() && (words[0] == "dxc" || words[0] == "glslc")) dialectPrefix = {words[0]};
    std::vector<std::vector<std::string>> commands{dialectPrefix};
    for (std::string word : std::span(words).subspan(dialectPrefix.size())) {
      if (const size_t offset = word.find("%dir"); offset != kNotFound)
        word.replace(offset, 4, path_, 0, path_.rfind('/'));
      if (word == "|") {
        commands.push_back(dialectPrefix);
      } else if (dialectPrefix.empty() || word != dialectPrefix[0]) {
        commands.back().push_back(removeQuotes(word));
      }
    }
    std::vector<cli::Job> jobs(commands.size());
    std::ranges::transform(commands, jobs.begin(),
                           [this](const auto& command) { return parseCommand(command); });
    return jobs;
  }

  cli::Job parseCommand(const std::vector<std::string>& words) const {
    std::vector<std::string_view> arguments(words.begin(), words.end());
    if (!words.empty() && words[0] == "dxc") arguments.insert(arguments.end(), {"-spirv", "-Fo", "test.spv"});
    if (!words.empty() && words[0] == "glslc") arguments.emplace_back("-c");
    arguments.emplace_back(path_);
    const cli::Expected<cli::Command> command = cli::parseCommandLine(arguments);
    if (!command) throw std::invalid_argument("invalid RUN flags: " + command.error());
    if (command->jobs.size() != 1)
      throw std::invalid_argument(
          formatText("the RUN flags create {} jobs, expected 1", command->jobs.size()));
    cli::Job job = command->jobs[0];
    const bool isStageKnown =
        job.options.stage || stageOfFile(path_) || readFile(path_).find("#pragma shader_stage") != kNotFound;
    if (!isStageKnown && job.action == cli::Action::Compile) job.options.stage = Stage::Compute;
    return job;
  }

  void checkBothBuilds() {
    std::vector<cli::Job> jobs = parseFlags();
    for (const Directive& directive : directives_) {
      try {
        execution_.applyDirective(directive);
      } catch (const std::logic_error& error) {
        recordFailures({{directive.line, error.what()}});
        return;
      }
    }
    if (!checkBuild(jobs, true) || jobs[0].action != cli::Action::Compile) return;
    for (cli::Job& job : jobs) job.options.code.optimize = !job.options.code.optimize;
    buildLabel_ += jobs[0].options.code.optimize ? ", optimized" : ", with -Od";
    if (!checkBuild(jobs, false)) return;
    // One build may remove a resource, but a name that is in neither build is misspelled.
    for (const auto& [name, buildCount] : unusedInputs_) {
      if (buildCount == 2)
        recordFailures({{run_.line, formatText("no shader has an input or resource named '{}'", name)}});
    }
  }

  // Returns whether all jobs compiled, with the expected diagnostics, to valid modules.
  bool checkBuild(std::span<const cli::Job> jobs, bool isOriginalBuild) {
    std::vector<JobResult> results(jobs.size());
    std::ranges::transform(jobs, results.begin(), runCompileJob);
    const bool compiled = std::ranges::all_of(results, &Result::succeeded);
    if (isOriginalBuild || !compiled) {
      if (!checkDiagnostics(results)) return false;
    }
    if (isOriginalBuild && hasDirective("CHECK")) checkPatterns(results);
    if (!compiled && hasDirective("OUT"))
      recordFailures({{run_.line, "cannot check the OUT directives, because compilation failed"}});
    if (!compiled) return false;
    for (size_t i = 0; i < jobs.size() && !results[i].module.empty() && !hasDirective("VALIDATE"); ++i) {
      const std::string validationError = test_environment::validate(results[i].module, jobs[i].options);
      if (!validationError.empty())
        return !recordFailures({{run_.line, "invalid SPIR-V: " + validationError}});
    }
    if (hasDirective("OUT")) checkValues(results);
    return true;
  }

  bool checkDiagnostics(std::span<const JobResult> results) {
    std::vector<Diagnostic> reported;
    for (const Result& result : results) {
      // The stages of a pipeline share their source, so they report duplicate diagnostics.
      const std::vector<Diagnostic> earlier = reported;
      for (const Diagnostic& next : result.diagnostics) {
        const auto isDuplicate = [&](const Diagnostic& old) {
          return old.line == next.line && old.message == next.message;
        };
        if (std::ranges::none_of(earlier, isDuplicate)) reported.push_back(next);
      }
      if (!result.succeeded && result.diagnostics.empty())
        return !recordFailures({{run_.line, "compilation failed without a diagnostic"}});
    }
    return !recordFailures(compareDiagnostics(parseExpectedDiagnostics(directives_), reported, path_));
  }

  void checkPatterns(std::span<const JobResult> results) {
    std::string text;
    for (const JobResult& result : results) {
      text += result.printed.empty() && !result.module.empty() ? test_environment::disassemble(result.module)
                                                               : result.printed;
    }
    if (recordFailures(matchPatterns(directives_, text))) verdict_.checkedOutput = text;
  }

  void checkValues(std::span<const JobResult> results) {
    gpu::Job job = execution_.job;
    for (const Result& result : results) job.modules.push_back(result.module);
    if (results.size() == 1 && results[0].stage == Stage::Pixel) {
      job.modules.push_back(compile({"cover.vert", kFullScreenVertexShader}).module);
    }
    try {
      const gpu::Results actual = test_environment::getLavapipeDevice().run(job);
      for (const std::string& name : actual.unusedInputs) ++unusedInputs_[name];
      recordFailures(execution_.compareResults(actual));
    } catch (const gpu::Unsupported& reason) {
      verdict_.skipReason = reason.what();  // The other build can still be validated.
    }
  }

  const std::string& path_;
  const Directive& run_;
  ShaderTestResult& verdict_;
  std::vector<Directive> directives_;
  std::string buildLabel_ = run_.text.empty() ? "no flags" : run_.text;
  Execution execution_;
  std::map<std::string, int> unusedInputs_;
};

}  // namespace

ShaderTestResult runShaderTest(const std::string& path) {
  const std::vector<Directive> directives = parseDirectives(readFile(path));
  std::vector<Directive> runs;
  std::set<std::string> names;
  for (const Directive& directive : directives) {
    if (directive.keyword != "RUN") continue;
    runs.push_back(directive);
    names.insert(directive.runs.begin(), directive.runs.end());
  }
  if (runs.empty()) runs.push_back({.line = 1});

  ShaderTestResult verdict;
  for (const Directive& directive : directives) {
    for (const std::string& name : directive.runs) {
      if (!names.contains(name)) verdict.failures.push_back({directive.line, "no run is named " + name});
    }
  }
  for (const Directive& run : runs) RunChecker(path, run, directives, verdict).checkRun();
  return verdict;
}

}  // namespace hlspv::test
