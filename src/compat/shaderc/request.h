#pragma once

// The input and output of one call, in shaderc's terms, so that either hlspv or the real library can serve
// it.

#include <shaderc/shaderc.h>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hlspv::compat::shaderc {

struct IncludeCallbacks {
  shaderc_include_resolve_fn resolve = nullptr;
  shaderc_include_result_release_fn release = nullptr;
  void* userData = nullptr;
};

struct BindingBase {
  std::optional<shaderc_shader_kind> shaderKind;  // If unset, all stages.
  shaderc_uniform_kind uniformKind;
  uint32_t base;
};

struct RegisterBinding {
  std::optional<shaderc_shader_kind> shaderKind;  // If unset, all stages.
  std::string registerName;
  std::string set;
  std::string binding;
};

struct GlslVersion {
  int number;
  shaderc_profile profile;
};

struct TargetEnvironment {
  shaderc_target_env api;
  uint32_t version;
};

// The arguments of the shaderc_compile_options_* calls so far.
struct CompileOptions {
  shaderc_source_language language = shaderc_source_language_glsl;
  std::map<std::string, std::string> macros;
  IncludeCallbacks includeCallbacks;
  std::optional<TargetEnvironment> environment;
  std::optional<shaderc_spirv_version> spirvVersion;
  std::optional<shaderc_optimization_level> optimizationLevel;
  std::optional<uint32_t> maxIdBound;
  std::optional<GlslVersion> forcedVersion;
  std::map<shaderc_limit, int> limits;
  std::vector<BindingBase> bindingBases;          // A later one overrides an earlier one.
  std::vector<RegisterBinding> registerBindings;  // The first that matches applies.
  bool debugInfo = false;
  bool nonSemanticDebugInfo = false;
  bool nonSemanticDebugSource = false;
  bool suppressWarnings = false;
  bool warningsAsErrors = false;
  bool hlsl16BitTypes = false;
  bool hlslFunctionality1 = false;
  bool invertY = false;
  bool autoBindUniforms = false;
  bool autoCombinedImageSampler = false;
  bool hlslIoMapping = false;
  bool preserveBindings = false;
  bool autoMapLocations = false;
  bool hlslOffsets = false;
  bool nanClamp = false;
  bool vulkanRulesRelaxed = false;
};

enum class Action : uint8_t { Compile, CompileToAssembly, Preprocess, Assemble };

struct Request {
  Action action;
  std::string_view source;
  shaderc_shader_kind shaderKind;
  const char* fileName;
  const char* entryPoint;
  const CompileOptions& options;
};

struct Response {
  shaderc_compilation_status status = shaderc_compilation_status_compilation_error;
  std::string output;
  std::string messages;
  size_t errorCount = 0;
  size_t warningCount = 0;
};

// Returns a failure with one error that has no source location.
inline Response makeErrorResponse(
    const Request& request, std::string_view message,
    shaderc_compilation_status status = shaderc_compilation_status_compilation_error) {
  return {.status = status,
          .messages = std::string(request.fileName).append(": error: ").append(message).append("\n"),
          .errorCount = 1};
}

}  // namespace hlspv::compat::shaderc
