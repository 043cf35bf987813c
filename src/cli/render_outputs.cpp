#include "cli/render_outputs.h"

#include <cstring>

#include "cli/formats.h"
#include "cli/json.h"
#include "cli/reflection_text.h"
#include "support/text.h"

namespace hlspv::cli {
namespace {

class OutputRenderer {
 public:
  OutputRenderer(const Job& job, const SpirvTools* tools) : job_(job), tools_(tools) {}

  RenderedOutputs renderAll() {
    runAction();
    if (job_.validate && !result_.module.empty()) validateModule();
    std::vector<OutputFile> files;
    for (const Output& output : job_.outputs) {
      if (result_.succeeded || isPrintedOnFailure(output)) {
        files.push_back({getOutputPath(output.path, result_.stage), renderOutput(output)});
      }
    }
    if (!result_.succeeded)
      std::erase_if(files, [](const OutputFile& file) { return file.path != kStandardStream; });
    return {std::move(result_), std::move(files)};
  }

 private:
  void reportError(std::string message) {
    result_.succeeded = false;
    result_.diagnostics.push_back(makeCommandLineError(std::move(message)));
  }

  void runAction() {
    Source source{job_.input};
    Arena arena;
    if (job_.input == kStandardStream || job_.action == Action::ReadModule) {
      const FileContents input = readInput(job_.input, arena);
      if (input.error)
        return reportError(formatText("cannot read '{}': {}", job_.input, input.error.message()));
      source = {"<stdin>", input.bytes};
    }
    switch (job_.action) {
      case Action::Compile: result_ = compile(source, job_.options); break;
      case Action::Preprocess: text_ = storeOutcome(preprocessSource(source, job_.options)).text; break;
      case Action::ListEntryPoints:
        text_ = formatEntryPoints(storeOutcome(listEntryPoints(source, job_.options)).entryPoints);
        break;
      case Action::ReadModule: readModule(*source.text); break;
    }
    // Standard input is not a dependency.
    if (job_.input == kStandardStream) std::erase(result_.files, source.path);
  }

  template <typename Derived>
  Derived storeOutcome(Derived outcome) {
    static_cast<Outcome&>(result_) = outcome;
    return outcome;
  }

  void readModule(std::string_view bytes) {
    std::vector<uint32_t> words(bytes.size() / sizeof(uint32_t));
    if (!words.empty()) std::memcpy(words.data(), bytes.data(), words.size() * sizeof(uint32_t));
    std::string error = listSpirv(words).error;
    if (error.empty() && bytes.size() % sizeof(uint32_t) != 0)
      error = formatText("its size, {} bytes, is not a multiple of 4", bytes.size());
    if (!error.empty()) return reportError(formatText("cannot read '{}' as SPIR-V: {}", job_.input, error));
    result_.succeeded = true;
    result_.module = std::move(words);
    result_.files = {job_.input};
  }

  void validateModule() {
    const Expected<> validated = tools_->validate(result_.module, job_.options);
    if (!validated) reportError("the module is not valid: " + validated.error());
  }

  bool isPrintedOnFailure(const Output& output) const {
    const OutputFormat format = output.format;
    if (format == OutputFormat::Listing || format == OutputFormat::Disassembly)
      return !result_.module.empty();
    return format == OutputFormat::Ast || format == OutputFormat::LoweredIr ||
           format == OutputFormat::OptimizedIr;
  }

  std::string disassembleModule() {
    Expected<std::string> text = tools_->disassemble(result_.module);
    if (!text)
      reportError(
          formatText("SPIRV-Tools cannot disassemble the module: {}; '-H' accepts any module", text.error()));
    return std::move(text).value_or("");
  }

  std::string renderDependencies(const Output& output) {
    std::optional<std::string> rule =
        formatDependencyRule(getOutputPath(output.name, result_.stage), result_.files);
    if (!rule) reportError("a path with a line break cannot be written in a depfile");
    return rule.value_or("");
  }

  std::string renderOutput(const Output& output) {
    const std::span<const uint32_t> module = result_.module;
    switch (output.format) {
      case OutputFormat::Binary: return std::string(asBytes(module));
      case OutputFormat::HexWords: return formatHexWords(module) + '\n';
      case OutputFormat::Initializer: return formatText("{{{}}}\n", formatHexWords(module));
      case OutputFormat::WordArray: return formatWordArrayHeader(module, output.name);
      case OutputFormat::ByteArray: return formatByteArrayHeader(module, output.name);
      case OutputFormat::Listing: return listSpirv(module).text;
      case OutputFormat::Disassembly: return disassembleModule();
      case OutputFormat::Ast:
        return result_.tree.empty() ? "" : formatText("{}\n{}", job_.input, result_.tree);
      case OutputFormat::LoweredIr: return result_.loweredIr;
      case OutputFormat::OptimizedIr: return result_.optimizedIr;
      case OutputFormat::ReflectionText: return formatReflectionText(result_.reflection);
      case OutputFormat::ReflectionJson: return formatReflectionJson(result_.reflection);
      case OutputFormat::Preprocessed:
      case OutputFormat::EntryPoints: return text_;
      case OutputFormat::Dependencies: return renderDependencies(output);
      case OutputFormat::IncludeList: return formatIncludeList(result_.files, job_.input);
    }
    return {};
  }

  const Job& job_;
  const SpirvTools* tools_;
  Result result_;
  std::string text_;  // The output of Action::Preprocess or Action::ListEntryPoints.
};

}  // namespace

Diagnostic makeCommandLineError(std::string message) {
  return {.code = "command-line", .message = std::move(message)};
}

RenderedOutputs renderOutputs(const Job& job, const SpirvTools* tools) {
  return OutputRenderer(job, tools).renderAll();
}

}  // namespace hlspv::cli
