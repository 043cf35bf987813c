#include "compat/dxc/compile_request.h"

#include <algorithm>

#include "compat/dxc/blob.h"
#include "compat/dxc/include_resolver.h"
#include "compat/dxc/result.h"
#include "compat/dxc/text.h"
#include "driver/strings.h"
#include "support/files.h"
#include "support/text.h"

namespace hlspv::compat::dxc {
namespace {

using driver::Action;
using driver::OutputFormat;

// The program ignores -encoding, so the parser does not record it.
void parseEncodingFlag(std::span<const std::string> arguments, CompileRequest& request) {
  constexpr std::string_view kWideName = sizeof(wchar_t) == 2 ? "utf16" : "utf32";
  for (size_t i = 1; i < arguments.size(); ++i) {
    if (arguments[i - 1] != "-encoding" && arguments[i - 1] != "/encoding") continue;
    const std::string name = toLower(arguments[i]);
    request.codePage = name == "wide" || name == kWideName ? kWideCodePage : kUtf8CodePage;
    if (request.codePage == kUtf8CodePage && name != "utf8")
      request.arguments.error =
          formatText("'-encoding' requires one of utf8, {}, wide, not '{}'", kWideName, name);
  }
}

// Returns a flag whose effect has no output in an IDxcResult. DXC's library ignores -Fc too.
std::string_view findProgramOnlyFlag(const ParsedArguments& arguments) {
  if (arguments.validate) return "--spirv-val";
  if (arguments.action != Action::Compile && arguments.action != Action::Preprocess)
    return arguments.actionFlag;
  for (const driver::Output& output : arguments.extraOutputs) {
    using enum OutputFormat;
    if (output.format != Ast && output.format != IncludeList && output.format != Disassembly)
      return output.flag;
  }
  return {};
}

bool requestsOutput(const ParsedArguments& arguments, OutputFormat format) {
  return std::ranges::contains(arguments.extraOutputs, format, &driver::Output::format);
}

OutputKind getPrimaryKind(const ParsedArguments& arguments) {
  if (requestsOutput(arguments, OutputFormat::Ast) || arguments.dependencies.replacesMainOutput ||
      arguments.dependencies.writesFile)
    return OutputKind::Text;
  return arguments.action == Action::Preprocess ? OutputKind::Hlsl : OutputKind::Object;
}

class RequestRunner {
 public:
  RequestRunner(CompileRequest request, std::string text, IDxcIncludeHandler* handler)
      : arguments_(std::move(request.arguments)),
        codePage_(request.codePage),
        source_{arguments_.inputs.empty() ? "hlsl.hlsl" : arguments_.inputs.back().path, std::move(text)},
        resolver_(handler, codePage_, source_) {
    Options& options = arguments_.options;
    options.warnings.dialectOnly = true;
    options.preprocess.includer = [this](const IncludeRequest& include) {
      return resolver_.resolveInclude(include);
    };
    if (arguments_.mainOutput.spirvRequested) return;
    // DXC defines these only with -spirv.
    for (const char* name : {"__spirv__", "__SPIRV_MAJOR_VERSION__", "__SPIRV_MINOR_VERSION__"})
      options.preprocess.macros.insert(options.preprocess.macros.begin(), {name, std::nullopt});
  }

  ComPtr<IDxcResult> runRequest() {
    const OutputKind kind = getPrimaryKind(arguments_);
    ResultOutput primary{kind, producePrimaryBlob(kind),
                         kind == OutputKind::Hlsl ? getPreprocessedPath() : arguments_.mainOutput.path};
    const std::string errors = formatDiagnostics(
        outcome_.diagnostics, arguments_.diagnostics.style.value_or(DiagnosticStyle::Plain));
    return createResult(
        outcome_.succeeded ? kOk : kFail, kind,
        {std::move(primary),
         {OutputKind::Errors, createStringBlob(errors, codePage_), arguments_.diagnostics.path},
         {OutputKind::Remarks, createStringBlob(formatRemarks(), codePage_)}});
  }

 private:
  ComPtr<IDxcBlobEncoding> producePrimaryBlob(OutputKind kind) {
    if (!arguments_.error.empty()) {
      outcome_.diagnostics.push_back({.message = arguments_.error});
      return kind == OutputKind::Object ? wrapBytes({}, std::nullopt) : createStringBlob({}, codePage_);
    }
    const Source source{source_.path, source_.text};
    if (kind != OutputKind::Object && !requestsOutput(arguments_, OutputFormat::Ast)) {
      PreprocessResult result = preprocessSource(source, arguments_.options);
      const std::string text = kind == OutputKind::Hlsl ? std::move(result.text) : formatDependencyRule();
      outcome_ = std::move(static_cast<Outcome&>(result));
      return createStringBlob(text, codePage_);
    }
    Result result = compile(source, arguments_.options);
    outcome_ = std::move(static_cast<Outcome&>(result));
    if (kind == OutputKind::Text) return createStringBlob(result.tree, codePage_);
    const auto module = std::make_shared<std::vector<uint32_t>>(std::move(result.module));
    return wrapBytes({reinterpret_cast<const char*>(module->data()), module->size() * sizeof(uint32_t)},
                     std::nullopt, module);
  }

  std::string getPreprocessedPath() const {
    if (!arguments_.mainOutput.preprocessedPath.empty()) return arguments_.mainOutput.preprocessedPath;
    return source_.path.substr(0, source_.path.size() - driver::getExtension(source_.path).size()) + ".i";
  }

  std::string formatDependencyRule() const {
    const std::string& target = arguments_.mainOutput.path;
    std::string rule = formatText("{}: {}", target.empty() ? source_.path : target, source_.path);
    for (const std::string_view path : resolver_.getLoadedPaths())
      appendText(rule, " \\\n {}", path.substr(path.starts_with("./") ? 2 : 0));
    return rule + '\n';
  }

  std::string formatRemarks() const {
    std::string remarks;
    if (!requestsOutput(arguments_, OutputFormat::IncludeList)) return remarks;
    size_t index = 0;
    for (const std::string& path : resolver_.getLoadedPaths())
      appendText(remarks, "Opening file [{}], stack top [{}]\n", path, index++);
    return remarks;
  }

  ParsedArguments arguments_;
  uint32_t codePage_;
  IncludedFile source_;
  IncludeResolver resolver_;
  Outcome outcome_;
};

}  // namespace

CompileRequest parseCompileRequest(std::span<const WideString> arguments) {
  std::vector<std::string> strings;
  std::string encodingError;
  for (const WideString argument : arguments) {
    std::optional<std::string> text = convertToUtf8(argument ? argument : L"");
    if (!text) encodingError = formatText("the argument at index {} is not valid Unicode", strings.size());
    strings.push_back(std::move(text).value_or(""));
  }
  const auto fileExists = [](std::string_view path) { return getFileVersion(std::string(path)).has_value(); };
  CompileRequest request{parseArguments(Dialect::Dxc, strings, fileExists)};
  std::string& error = request.arguments.error;
  // Only the errors about -T quote it. DXC checks the profile as it compiles, not with the other arguments.
  request.hasInvalidProfile = error.contains("'-T'");
  parseEncodingFlag(strings, request);
  if (!encodingError.empty()) error = encodingError;
  if (const std::string_view flag = findProgramOnlyFlag(request.arguments); !flag.empty() && error.empty())
    error = formatText("'{}' is a flag of the hlspv program, which the DXC library does not support", flag);
  return request;
}

ComPtr<IDxcResult> runCompileRequest(CompileRequest request, const Buffer& source,
                                     IDxcIncludeHandler* handler) {
  const ParsedArguments& arguments = request.arguments;
  if (!arguments.error.empty() && !request.hasInvalidProfile)
    return createErrorResult(kInvalidArgument, arguments.error);
  if (!arguments.infoText.empty())
    return createResult(kOk, OutputKind::Text,
                        {{OutputKind::Text, createStringBlob(arguments.infoText, request.codePage)}});
  std::optional<std::string> text = decodeBuffer(source, request.codePage);
  if (!text) return createErrorResult(kEncodingFailed, "the source text is not valid in its encoding");
  return RequestRunner(std::move(request), std::move(*text), handler).runRequest();
}

}  // namespace hlspv::compat::dxc
