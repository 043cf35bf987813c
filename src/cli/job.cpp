#include "cli/job.h"

#include <algorithm>

#include "driver/flags.h"
#include "driver/strings.h"
#include "support/text.h"

namespace hlspv::cli {
namespace {

using driver::DependencyOptions;
using driver::getExtension;
using driver::Input;
using driver::MainOutputOptions;

std::string getOrDefault(std::string_view value, std::string_view defaultValue) {
  return std::string(value.empty() ? defaultValue : value);
}

std::string replaceExtension(std::string_view path, std::string_view extension) {
  return std::string(path.substr(0, path.size() - getExtension(path).size())).append(extension);
}

void addGlslangOutputs(const ParsedArguments& parsed, Job& job) {
  const MainOutputOptions& output = parsed.mainOutput;
  const bool usesDefaultPath =
      job.action == Action::Compile && (output.spirvRequested || output.format != OutputFormat::Binary);
  if (job.action == Action::Preprocess) {
    job.outputs.push_back({OutputFormat::Preprocessed, getOrDefault(output.path, kStandardStream), "-E"});
  } else if (!output.arrayName.empty()) {
    job.outputs.push_back({OutputFormat::WordArray, output.path, "--variable-name", output.arrayName});
  } else if (!output.path.empty() || usesDefaultPath) {
    job.outputs.push_back({output.format, output.path, "-o"});
  }
  if (parsed.dependencies.writesFile)
    job.outputs.push_back({OutputFormat::Dependencies, parsed.dependencies.path, "--depfile", output.path});
}

// Maps `dir/sky.frag` to `sky.frag.spv`, and `dir/sky.hlsl` to `sky.spv`.
std::string deriveGlslcOutputName(std::string_view input, OutputFormat format) {
  std::string_view name = input == kStandardStream ? "a" : driver::getFileName(input);
  const std::string_view extension = getExtension(name);
  if (!extension.empty() && !stageNamed(extension.substr(1))) name.remove_suffix(extension.size());
  return std::string(name).append(format == OutputFormat::Disassembly ? ".spvasm" : ".spv");
}

void addGlslcOutputs(const ParsedArguments& parsed, Job& job) {
  const MainOutputOptions& output = parsed.mainOutput;
  const DependencyOptions& dependencies = parsed.dependencies;
  const std::string path = getOrDefault(output.path, deriveGlslcOutputName(job.input, output.format));
  const std::string textPath = getOrDefault(output.path, kStandardStream);
  const std::string target = getOrDefault(dependencies.target, path);

  if (dependencies.replacesMainOutput) {
    job.outputs.push_back(
        {OutputFormat::Dependencies, getOrDefault(dependencies.path, textPath), "-M", target});
    return;
  }
  if (job.action == Action::Preprocess) {
    job.outputs.push_back({OutputFormat::Preprocessed, textPath, "-E"});
  } else if (job.action == Action::Compile) {
    job.outputs.push_back(
        {output.format, output.namedAfterInput ? path : getOrDefault(output.path, "a.spv"), "-o"});
  }
  if (dependencies.writesFile)
    job.outputs.push_back(
        {OutputFormat::Dependencies, getOrDefault(dependencies.path, path + ".d"), "-MD", target});
}

void addDxcModuleOutputs(const ParsedArguments& parsed, Job& job) {
  const MainOutputOptions& output = parsed.mainOutput;
  if (!output.path.empty()) job.outputs.push_back({OutputFormat::Binary, output.path, "-Fo"});
  if (!output.headerPath.empty()) {
    const std::string defaultName = "g_" + driver::replaceAll(job.options.entryPoint, "::", "_");
    job.outputs.push_back(
        {OutputFormat::ByteArray, output.headerPath, "-Fh", getOrDefault(output.arrayName, defaultName)});
  }
  if (job.outputs.empty() && !parsed.dependencies.writesFile)
    job.outputs.push_back({OutputFormat::Disassembly, std::string(kStandardStream), "-Fc"});
}

// In order of preference: the module, the header, another output file, the input.
std::string selectDxcDependencyTarget(const MainOutputOptions& mainOutput, const Job& job) {
  if (!mainOutput.path.empty()) return mainOutput.path;
  if (!mainOutput.headerPath.empty()) return mainOutput.headerPath;
  const auto isFile = [](const Output& output) { return output.path != kStandardStream; };
  const auto output = std::ranges::find_if(job.outputs, isFile);
  return output != job.outputs.end() ? output->path : job.input;
}

void addDxcOutputs(const ParsedArguments& parsed, Job& job) {
  const DependencyOptions& dependencies = parsed.dependencies;
  if (job.action != Action::Preprocess) {
    addDxcModuleOutputs(parsed, job);
  } else if (!dependencies.replacesMainOutput) {
    const std::string path =
        getOrDefault(parsed.mainOutput.preprocessedPath, replaceExtension(job.input, ".i"));
    job.outputs.push_back({OutputFormat::Preprocessed, path, "-P"});
  }
  if (!dependencies.replacesMainOutput && !dependencies.writesFile) return;
  const std::string defaultPath =
      dependencies.writesFile ? replaceExtension(job.input, ".d") : std::string(kStandardStream);
  job.outputs.push_back({OutputFormat::Dependencies, getOrDefault(dependencies.path, defaultPath),
                         dependencies.path.empty() ? "-MD" : "-MF",
                         selectDxcDependencyTarget(parsed.mainOutput, job)});
}

Job createJob(Dialect dialect, const ParsedArguments& parsed, const Input& input) {
  Job job{.action = parsed.action,
          .input = input.path,
          .options = parsed.getOptions(input),
          .outputs = parsed.extraOutputs,
          .diagnostics = parsed.diagnostics,
          .validate = parsed.validate};
  job.options.extras.files = true;  // To check that no output overwrites one of them.
  switch (dialect) {
    case Dialect::Glslang:
      if (getExtension(input.path) == ".spv") job.action = Action::ReadModule;
      addGlslangOutputs(parsed, job);
      break;
    case Dialect::Glslc: addGlslcOutputs(parsed, job); break;
    case Dialect::Dxc: addDxcOutputs(parsed, job); break;
  }
  return job;
}

// Whether `action` produces the data that `format` requires.
bool canProduce(Action action, OutputFormat format) {
  using enum OutputFormat;
  switch (format) {
    case Binary:
    case HexWords:
    case Initializer:
    case WordArray:
    case ByteArray:
    case Listing:
    case Disassembly: return action == Action::Compile || action == Action::ReadModule;
    case Ast:
    case LoweredIr:
    case OptimizedIr:
    case ReflectionText:
    case ReflectionJson: return action == Action::Compile;
    case Preprocessed: return action == Action::Preprocess;
    case EntryPoints: return action == Action::ListEntryPoints;
    case Dependencies:
    case IncludeList: return action != Action::ReadModule;
  }
  return false;
}

Expected<> checkOutputs(const Job& job, std::string_view actionFlag) {
  if (job.action == Action::ReadModule && job.outputs.empty() && !job.validate)
    return makeError("'{}' is already a SPIR-V module; use '-H' to disassemble it", job.input);
  for (const Output& output : job.outputs) {
    if (canProduce(job.action, output.format)) continue;
    if (job.action == Action::ReadModule)
      return makeError("'{}' requires HLSL source, but '{}' is a SPIR-V module", output.flag, job.input);
    return makeError("'{}' cannot be combined with '{}', which only {}", output.flag, actionFlag,
                     job.action == Action::Preprocess ? "preprocesses" : "lists entry points");
  }
  return {};
}

}  // namespace

bool Job::needsSpirvTools() const {
  return validate || std::ranges::contains(outputs, OutputFormat::Disassembly, &Output::format);
}

Expected<std::vector<Job>> createJobs(Dialect dialect, const ParsedArguments& parsed) {
  if (parsed.inputs.empty())
    return makeError("no input file; see '{} --help'", driver::getFlagTable(dialect).command);
  std::vector<Job> jobs;
  std::vector<std::string> warnings;
  for (const Input& input : parsed.inputs) {
    // A .conf file contains GLSL's resource limits.
    if (dialect == Dialect::Glslang && getExtension(input.path) == ".conf") continue;
    if (dialect == Dialect::Dxc && &input != &parsed.inputs.back()) {
      warnings.push_back(
          formatText("'{}' is ignored; as in DXC, only the last input is compiled", input.path));
      continue;
    }
    Job& job = jobs.emplace_back(createJob(dialect, parsed, input));
    job.warnings = warnings;
    if (Expected<> checked = checkOutputs(job, parsed.actionFlag); !checked)
      return std::unexpected(checked.error());
  }
  return jobs;
}

std::string getOutputPath(const std::string& path, std::optional<Stage> stage) {
  return path.empty() && stage ? std::string(suffixOf(*stage)) + ".spv" : path;
}

}  // namespace hlspv::cli
