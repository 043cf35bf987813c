#include "compat/shaderc/compile_hlsl.h"

#include "compat/shaderc/disassemble.h"
#include "compat/shaderc/includer.h"
#include "compat/shaderc/translate_options.h"
#include "hlspv/hlspv.h"

namespace hlspv::compat::shaderc {
namespace {

// The format is `file:line: error: 'token' : message`, or `file: error: message` with no source location.
void appendDiagnostic(const Request& request, const Diagnostic& diagnostic, Response& response) {
  constexpr std::string_view kLabels[] = {": note: ", ": warning: ", ": error: "};  // Indexed by Severity.
  std::string& out = response.messages;
  out += diagnostic.path.empty() ? request.fileName : diagnostic.path;
  if (diagnostic.line != 0) out.append(":").append(std::to_string(diagnostic.line));
  out += kLabels[static_cast<size_t>(diagnostic.severity)];
  std::string_view message = diagnostic.message;
  if (diagnostic.code == "include-unreadable") {
    // The message is "cannot read 'name': ", followed by the includer's error.
    constexpr std::string_view kSeparator = "': ";
    message.remove_prefix(message.find(kSeparator) + kSeparator.size());
    out += "'#include' : ";
  } else if (diagnostic.line != 0) {
    out += "'' : ";
  }
  out.append(message).append("\n");
  response.errorCount += diagnostic.severity == Severity::Error;
  response.warningCount += diagnostic.severity == Severity::Warning;
  for (const Diagnostic& note : diagnostic.notes) appendDiagnostic(request, note, response);
}

Response translateOutcome(const Request& request, const Outcome& outcome) {
  Response response;
  if (outcome.succeeded) response.status = shaderc_compilation_status_success;
  for (const Diagnostic& diagnostic : outcome.diagnostics) appendDiagnostic(request, diagnostic, response);
  return response;
}

// Calls `pass`, which is compile() or preprocessSource(), and then releases the last include results.
template <typename Pass>
auto runPass(Pass pass, const Request& request, Options options) {
  Includer includer(request.options.includeCallbacks);
  options.preprocess.includer = [&](const IncludeRequest& include) {
    return includer.resolveInclude(include);
  };
  return pass(Source{request.fileName, request.source}, options);
}

Response preprocessRequest(const Request& request, Options options) {
  options.warnings.silent = true;  // shaderc reports only errors when it preprocesses.
  PreprocessResult result = runPass(preprocessSource, request, std::move(options));
  Response response = translateOutcome(request, result);
  if (result.succeeded) response.output = std::move(result.text);
  return response;
}

bool hasStagePragma(std::string_view preprocessedText) {
  constexpr std::string_view kPragma = "\n#pragma shader_stage";
  return preprocessedText.starts_with(kPragma.substr(1)) || preprocessedText.contains(kPragma);
}

Response compileRequest(const Request& request, Options options) {
  const Result result = runPass(compile, request, std::move(options));
  Response response = translateOutcome(request, result);
  if (!result.succeeded) return response;

  constexpr size_t kIdBoundIndex = 3;
  if (const auto limit = request.options.maxIdBound; limit && result.module[kIdBoundIndex] > *limit) {
    return makeErrorResponse(request, "the module's ID bound of " +
                                          std::to_string(result.module[kIdBoundIndex]) +
                                          " exceeds max_id_bound " + std::to_string(*limit));
  }
  if (request.action == Action::Compile) {
    response.output.assign(reinterpret_cast<const char*>(result.module.data()),
                           result.module.size() * sizeof(uint32_t));
    return response;
  }
  auto assembly = disassembleWithSpirvTools(result.module);
  if (!assembly) return makeErrorResponse(request, assembly.error());
  response.output = std::move(*assembly);
  return response;
}

}  // namespace

Response compileHlsl(const Request& request) {
  auto options = translateOptions(request.options);
  if (!options) return makeErrorResponse(request, options.error());
  if (request.action == Action::Preprocess) return preprocessRequest(request, std::move(*options));

  StageSelection selection = translateShaderKind(request.shaderKind);
  if (!selection.isForced) {
    // With no stage and no pragma, compile() would use the file name, which shaderc ignores.
    Response preprocessed = preprocessRequest(request, *options);
    if (preprocessed.status != shaderc_compilation_status_success) return preprocessed;
    if (hasStagePragma(preprocessed.output)) {
      selection.stage.reset();
    } else if (!selection.stage) {
      return {.status = shaderc_compilation_status_invalid_stage};
    }
  }
  options->stage = selection.stage;
  options->entryPoint = request.entryPoint;
  return compileRequest(request, std::move(*options));
}

}  // namespace hlspv::compat::shaderc
