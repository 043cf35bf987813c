#include "compat/shaderc/forward.h"

#include <memory>
#include <mutex>

#include "compat/fallback.h"

// Finds the real library's `name`, with the type that the header declares for it.
#define HLSPV_REAL(library, name) findRealFunction<decltype(name)>(library, #name)

namespace hlspv::compat::shaderc {
namespace {

template <typename Function>
struct RealFunction {
  Function* address;
  const char* name;
};

template <typename Function>
RealFunction<Function> findRealFunction(const FallbackLibrary& library, const char* name) {
  return {library.findFunction<Function>(name), name};
}

// The functions that every release of shaderc has.
struct RealLibrary {
  FallbackLibrary library;
  const char* missingFunction = nullptr;
  // Never released: shaderc discards glslang's built-in symbol tables with its last compiler.
  shaderc_compiler_t compiler = nullptr;

  template <typename Function>
  Function* requireFunction(RealFunction<Function> function) {
    if (!function.address && !missingFunction) missingFunction = function.name;
    return function.address;
  }

// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a member.
#define HLSPV_REQUIRED(member, name) decltype(name)* member = requireFunction(HLSPV_REAL(library, name))
  HLSPV_REQUIRED(createCompiler, shaderc_compiler_initialize);
  HLSPV_REQUIRED(createOptions, shaderc_compile_options_initialize);
  HLSPV_REQUIRED(releaseOptions, shaderc_compile_options_release);
  HLSPV_REQUIRED(compile, shaderc_compile_into_spv);
  HLSPV_REQUIRED(compileToAssembly, shaderc_compile_into_spv_assembly);
  HLSPV_REQUIRED(preprocess, shaderc_compile_into_preprocessed_text);
  HLSPV_REQUIRED(assemble, shaderc_assemble_into_spv);
  HLSPV_REQUIRED(releaseResult, shaderc_result_release);
  HLSPV_REQUIRED(getStatus, shaderc_result_get_compilation_status);
  HLSPV_REQUIRED(getBytes, shaderc_result_get_bytes);
  HLSPV_REQUIRED(getLength, shaderc_result_get_length);
  HLSPV_REQUIRED(getMessages, shaderc_result_get_error_message);
  HLSPV_REQUIRED(getErrorCount, shaderc_result_get_num_errors);
  HLSPV_REQUIRED(getWarningCount, shaderc_result_get_num_warnings);
#undef HLSPV_REQUIRED
};

std::string formatMissingFunction(const FallbackLibrary& library, const char* name) {
  return "'" + library.getPath() + "' from HLSPV_FALLBACK does not export " + name;
}

// Loads the library once for each value of HLSPV_FALLBACK, which a program may set while it runs.
std::expected<const RealLibrary*, std::string> getRealLibrary() {
  static std::mutex mutex;
  static std::map<std::string, RealLibrary> libraries;
  const std::scoped_lock lock(mutex);
  const std::string variable = readFallbackVariable();
  if (const auto found = libraries.find(variable); found != libraries.end()) return &found->second;

  const auto library = FallbackLibrary::load({"shaderc_shared", "shaderc"});
  if (!library) return std::unexpected(library.error());
  RealLibrary real{*library};
  if (real.missingFunction) return std::unexpected(formatMissingFunction(*library, real.missingFunction));
  real.compiler = real.createCompiler();
  if (!real.compiler) return std::unexpected("shaderc_compiler_initialize failed in the real library");
  return &libraries.emplace(variable, std::move(real)).first->second;
}

// Calls only the setters of options that differ from the defaults, because older releases lack some setters.
// Returns the name of one that is needed and missing, or null.
const char* replayOptions(const CompileOptions& options, const FallbackLibrary& library,
                          shaderc_compile_options_t realOptions) {
  const char* missingFunction = nullptr;
  const auto callSetter = [&](auto setter, auto... arguments) {
    if (setter.address) return setter.address(realOptions, arguments...);
    missingFunction = setter.name;
  };
#define HLSPV_REPLAY(name, ...) \
  callSetter(HLSPV_REAL(library, shaderc_compile_options_##name) __VA_OPT__(, ) __VA_ARGS__)

  if (options.language != shaderc_source_language_glsl) HLSPV_REPLAY(set_source_language, options.language);
  for (const auto& [name, value] : options.macros)
    HLSPV_REPLAY(add_macro_definition, name.data(), name.size(), value.data(), value.size());
  if (const IncludeCallbacks& callbacks = options.includeCallbacks; callbacks.resolve)
    HLSPV_REPLAY(set_include_callbacks, callbacks.resolve, callbacks.release, callbacks.userData);
  if (options.environment)
    HLSPV_REPLAY(set_target_env, options.environment->api, options.environment->version);
  if (options.spirvVersion) HLSPV_REPLAY(set_target_spirv, *options.spirvVersion);
  if (options.optimizationLevel) HLSPV_REPLAY(set_optimization_level, *options.optimizationLevel);
  if (options.maxIdBound) HLSPV_REPLAY(set_max_id_bound, *options.maxIdBound);
  if (options.forcedVersion)
    HLSPV_REPLAY(set_forced_version_profile, options.forcedVersion->number, options.forcedVersion->profile);
  for (const auto& [limit, value] : options.limits) HLSPV_REPLAY(set_limit, limit, value);

  for (const auto& [shaderKind, uniformKind, base] : options.bindingBases) {
    if (shaderKind) {
      HLSPV_REPLAY(set_binding_base_for_stage, *shaderKind, uniformKind, base);
    } else {
      HLSPV_REPLAY(set_binding_base, uniformKind, base);
    }
  }
  for (const auto& [shaderKind, name, set, binding] : options.registerBindings) {
    if (shaderKind) {
      HLSPV_REPLAY(set_hlsl_register_set_and_binding_for_stage, *shaderKind, name.c_str(), set.c_str(),
                   binding.c_str());
    } else {
      HLSPV_REPLAY(set_hlsl_register_set_and_binding, name.c_str(), set.c_str(), binding.c_str());
    }
  }

  if (options.debugInfo) HLSPV_REPLAY(set_generate_debug_info);
  if (options.nonSemanticDebugInfo) HLSPV_REPLAY(set_generate_nonsemantic_debug_info);
  if (options.nonSemanticDebugSource) HLSPV_REPLAY(set_generate_nonsemantic_debug_source);
  if (options.suppressWarnings) HLSPV_REPLAY(set_suppress_warnings);
  if (options.warningsAsErrors) HLSPV_REPLAY(set_warnings_as_errors);
  if (options.hlsl16BitTypes) HLSPV_REPLAY(set_hlsl_16bit_types, true);
  if (options.hlslFunctionality1) HLSPV_REPLAY(set_hlsl_functionality1, true);
  if (options.invertY) HLSPV_REPLAY(set_invert_y, true);
  if (options.autoBindUniforms) HLSPV_REPLAY(set_auto_bind_uniforms, true);
  if (options.autoCombinedImageSampler) HLSPV_REPLAY(set_auto_combined_image_sampler, true);
  if (options.hlslIoMapping) HLSPV_REPLAY(set_hlsl_io_mapping, true);
  if (options.preserveBindings) HLSPV_REPLAY(set_preserve_bindings, true);
  if (options.autoMapLocations) HLSPV_REPLAY(set_auto_map_locations, true);
  if (options.hlslOffsets) HLSPV_REPLAY(set_hlsl_offsets, true);
  if (options.nanClamp) HLSPV_REPLAY(set_nan_clamp, true);
  if (options.vulkanRulesRelaxed) HLSPV_REPLAY(set_vulkan_rules_relaxed, true);
#undef HLSPV_REPLAY
  return missingFunction;
}

shaderc_compilation_result_t runRealAction(const RealLibrary& real, const Request& request,
                                           shaderc_compile_options_t realOptions) {
  const std::string_view source = request.source;
  if (request.action == Action::Assemble)
    return real.assemble(real.compiler, source.data(), source.size(), realOptions);
  auto* compile = real.compile;
  if (request.action == Action::CompileToAssembly) compile = real.compileToAssembly;
  if (request.action == Action::Preprocess) compile = real.preprocess;
  return compile(real.compiler, source.data(), source.size(), request.shaderKind, request.fileName,
                 request.entryPoint, realOptions);
}

Response copyRealResult(const RealLibrary& real, shaderc_compilation_result_t result) {
  Response response{.status = real.getStatus(result),
                    .messages = real.getMessages(result),
                    .errorCount = real.getErrorCount(result),
                    .warningCount = real.getWarningCount(result)};
  if (const size_t length = real.getLength(result)) response.output.assign(real.getBytes(result), length);
  return response;
}

}  // namespace

Response forwardRequest(const Request& request, std::string_view feature) {
  const auto reportUnavailable = [&](std::string_view error) {
    return makeErrorResponse(request, formatFallbackError(feature, error),
                             shaderc_compilation_status_configuration_error);
  };
  const auto loaded = getRealLibrary();
  if (!loaded) return reportUnavailable(loaded.error());
  const RealLibrary& real = **loaded;

  const std::unique_ptr<shaderc_compile_options, decltype(real.releaseOptions)> realOptions(
      real.createOptions(), real.releaseOptions);
  if (!realOptions) return {.status = shaderc_compilation_status_internal_error};
  if (const char* missingFunction = replayOptions(request.options, real.library, realOptions.get()))
    return reportUnavailable(formatMissingFunction(real.library, missingFunction));

  const std::unique_ptr<shaderc_compilation_result, decltype(real.releaseResult)> result(
      runRealAction(real, request, realOptions.get()), real.releaseResult);
  if (!result) return {.status = shaderc_compilation_status_internal_error};
  return copyRealResult(real, result.get());
}

}  // namespace hlspv::compat::shaderc
