// The functions that the library exports.

#include <algorithm>
#include <charconv>
#include <new>

#include "compat/shaderc/compile_hlsl.h"
#include "compat/shaderc/forward.h"

using namespace hlspv::compat::shaderc;

// NOLINTBEGIN(readability-identifier-naming)

struct shaderc_compiler {};
struct shaderc_compile_options : CompileOptions {};
struct shaderc_compilation_result : Response {};

namespace {

Response dispatchRequest(const Request& request) {
  if (request.action == Action::Assemble) return forwardRequest(request, "SPIR-V assembly as input");
  if (!request.fileName) return {.messages = "Input file name string was null.", .errorCount = 1};
  const CompileOptions& options = request.options;
  if (options.language != shaderc_source_language_hlsl) return forwardRequest(request, "GLSL");
  if (options.environment && (options.environment->api == shaderc_target_env_opengl ||
                              options.environment->api == shaderc_target_env_opengl_compat)) {
    return forwardRequest(request, "OpenGL targets");
  }
  return compileHlsl(request);
}

shaderc_compilation_result_t runAction(Action action, std::string_view source, shaderc_shader_kind shaderKind,
                                       const char* fileName, const char* entryPoint,
                                       const CompileOptions* options) {
  const CompileOptions defaults;
  const Request request{
      action, source, shaderKind, fileName, entryPoint ? entryPoint : "main", options ? *options : defaults};
#ifdef __cpp_exceptions
  // An allocation or an include callback may throw, and the caller may be C.
  try {
    return new shaderc_compilation_result{dispatchRequest(request)};
  } catch (...) {
    return new (std::nothrow)
        shaderc_compilation_result{{.status = shaderc_compilation_status_internal_error}};
  }
#else
  return new (std::nothrow) shaderc_compilation_result{dispatchRequest(request)};
#endif
}

void addBindingBase(CompileOptions& options, const BindingBase& added) {
  // Removing the overridden entries bounds the list when a program reuses its options.
  std::erase_if(options.bindingBases, [&](const BindingBase& existing) {
    return existing.uniformKind == added.uniformKind && existing.shaderKind == added.shaderKind;
  });
  options.bindingBases.push_back(added);
}

}  // namespace

shaderc_compiler_t shaderc_compiler_initialize() {
  return new (std::nothrow) shaderc_compiler;
}

void shaderc_compiler_release(shaderc_compiler_t compiler) {
  delete compiler;
}

shaderc_compile_options_t shaderc_compile_options_initialize() {
  return new (std::nothrow) shaderc_compile_options;
}

shaderc_compile_options_t shaderc_compile_options_clone(shaderc_compile_options_t options) {
  return new (std::nothrow) shaderc_compile_options(options ? *options : shaderc_compile_options{});
}

void shaderc_compile_options_release(shaderc_compile_options_t options) {
  delete options;
}

void shaderc_compile_options_set_source_language(shaderc_compile_options_t options,
                                                 shaderc_source_language language) {
  options->language = language;
}

void shaderc_compile_options_add_macro_definition(shaderc_compile_options_t options, const char* name,
                                                  size_t name_length, const char* value,
                                                  size_t value_length) {
  options->macros[{name, name_length}] = value ? std::string(value, value_length) : "";
}

void shaderc_compile_options_set_include_callbacks(shaderc_compile_options_t options,
                                                   shaderc_include_resolve_fn resolve,
                                                   shaderc_include_result_release_fn release,
                                                   void* user_data) {
  options->includeCallbacks =
      resolve && release ? IncludeCallbacks{resolve, release, user_data} : IncludeCallbacks{};
}

void shaderc_compile_options_set_target_env(shaderc_compile_options_t options, shaderc_target_env target,
                                            uint32_t version) {
  options->environment = {target, version};
}

void shaderc_compile_options_set_target_spirv(shaderc_compile_options_t options,
                                              shaderc_spirv_version version) {
  options->spirvVersion = version;
}

void shaderc_compile_options_set_optimization_level(shaderc_compile_options_t options,
                                                    shaderc_optimization_level level) {
  options->optimizationLevel = level;
}

void shaderc_compile_options_set_max_id_bound(shaderc_compile_options_t options, uint32_t max_id_bound) {
  options->maxIdBound = max_id_bound;
}

void shaderc_compile_options_set_generate_debug_info(shaderc_compile_options_t options) {
  options->debugInfo = true;
}

void shaderc_compile_options_set_generate_nonsemantic_debug_info(shaderc_compile_options_t options) {
  options->nonSemanticDebugInfo = true;
}

void shaderc_compile_options_set_generate_nonsemantic_debug_source(shaderc_compile_options_t options) {
  options->nonSemanticDebugSource = true;
}

void shaderc_compile_options_set_suppress_warnings(shaderc_compile_options_t options) {
  options->suppressWarnings = true;
}

void shaderc_compile_options_set_warnings_as_errors(shaderc_compile_options_t options) {
  options->warningsAsErrors = true;
}

void shaderc_compile_options_set_hlsl_16bit_types(shaderc_compile_options_t options, bool enable) {
  options->hlsl16BitTypes = enable;
}

void shaderc_compile_options_set_hlsl_functionality1(shaderc_compile_options_t options, bool enable) {
  options->hlslFunctionality1 = enable;
}

void shaderc_compile_options_set_invert_y(shaderc_compile_options_t options, bool enable) {
  options->invertY = enable;
}

void shaderc_compile_options_set_auto_bind_uniforms(shaderc_compile_options_t options, bool enable) {
  options->autoBindUniforms = enable;
}

void shaderc_compile_options_set_auto_combined_image_sampler(shaderc_compile_options_t options, bool enable) {
  options->autoCombinedImageSampler = enable;
}

void shaderc_compile_options_set_hlsl_io_mapping(shaderc_compile_options_t options, bool enable) {
  options->hlslIoMapping = enable;
}

void shaderc_compile_options_set_preserve_bindings(shaderc_compile_options_t options, bool enable) {
  options->preserveBindings = enable;
}

void shaderc_compile_options_set_auto_map_locations(shaderc_compile_options_t options, bool enable) {
  options->autoMapLocations = enable;
}

void shaderc_compile_options_set_hlsl_offsets(shaderc_compile_options_t options, bool enable) {
  options->hlslOffsets = enable;
}

void shaderc_compile_options_set_nan_clamp(shaderc_compile_options_t options, bool enable) {
  options->nanClamp = enable;
}

void shaderc_compile_options_set_vulkan_rules_relaxed(shaderc_compile_options_t options, bool enable) {
  options->vulkanRulesRelaxed = enable;
}

void shaderc_compile_options_set_binding_base(shaderc_compile_options_t options,
                                              shaderc_uniform_kind uniform_kind, uint32_t base) {
  addBindingBase(*options, {std::nullopt, uniform_kind, base});
}

void shaderc_compile_options_set_binding_base_for_stage(shaderc_compile_options_t options,
                                                        shaderc_shader_kind shader_kind,
                                                        shaderc_uniform_kind uniform_kind, uint32_t base) {
  addBindingBase(*options, {shader_kind, uniform_kind, base});
}

void shaderc_compile_options_set_hlsl_register_set_and_binding(shaderc_compile_options_t options,
                                                               const char* register_name, const char* set,
                                                               const char* binding) {
  options->registerBindings.push_back({std::nullopt, register_name, set, binding});
}

void shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(shaderc_compile_options_t options,
                                                                         shaderc_shader_kind shader_kind,
                                                                         const char* register_name,
                                                                         const char* set,
                                                                         const char* binding) {
  options->registerBindings.push_back({shader_kind, register_name, set, binding});
}

void shaderc_compile_options_set_forced_version_profile(shaderc_compile_options_t options, int version,
                                                        shaderc_profile profile) {
  options->forcedVersion = {version, profile};
}

void shaderc_compile_options_set_limit(shaderc_compile_options_t options, shaderc_limit limit, int value) {
  options->limits[limit] = value;
}

shaderc_compilation_result_t shaderc_compile_into_spv(shaderc_compiler_t, const char* source,
                                                      size_t source_size, shaderc_shader_kind shader_kind,
                                                      const char* file_name, const char* entry_point,
                                                      shaderc_compile_options_t options) {
  return runAction(Action::Compile, {source, source_size}, shader_kind, file_name, entry_point, options);
}

shaderc_compilation_result_t shaderc_compile_into_spv_assembly(shaderc_compiler_t, const char* source,
                                                               size_t source_size,
                                                               shaderc_shader_kind shader_kind,
                                                               const char* file_name, const char* entry_point,
                                                               shaderc_compile_options_t options) {
  return runAction(Action::CompileToAssembly, {source, source_size}, shader_kind, file_name, entry_point,
                   options);
}

shaderc_compilation_result_t shaderc_compile_into_preprocessed_text(
    shaderc_compiler_t, const char* source, size_t source_size, shaderc_shader_kind shader_kind,
    const char* file_name, const char* entry_point, shaderc_compile_options_t options) {
  return runAction(Action::Preprocess, {source, source_size}, shader_kind, file_name, entry_point, options);
}

shaderc_compilation_result_t shaderc_assemble_into_spv(shaderc_compiler_t, const char* source,
                                                       size_t source_size,
                                                       shaderc_compile_options_t options) {
  return runAction(Action::Assemble, {source, source ? source_size : 0}, shaderc_spirv_assembly, "<assembly>",
                   nullptr, options);
}

void shaderc_result_release(shaderc_compilation_result_t result) {
  delete result;
}

shaderc_compilation_status shaderc_result_get_compilation_status(shaderc_compilation_result_t result) {
  return result ? result->status : shaderc_compilation_status_null_result_object;
}

const char* shaderc_result_get_bytes(shaderc_compilation_result_t result) {
  return result && result->status == shaderc_compilation_status_success ? result->output.c_str() : nullptr;
}

size_t shaderc_result_get_length(shaderc_compilation_result_t result) {
  return result ? result->output.size() : 0;
}

const char* shaderc_result_get_error_message(shaderc_compilation_result_t result) {
  return result ? result->messages.c_str() : nullptr;
}

size_t shaderc_result_get_num_errors(shaderc_compilation_result_t result) {
  return result ? result->errorCount : 0;
}

size_t shaderc_result_get_num_warnings(shaderc_compilation_result_t result) {
  return result ? result->warningCount : 0;
}

void shaderc_get_spv_version(unsigned int* version, unsigned int* revision) {
  *version = shaderc_spirv_version_1_6;
  *revision = 1;  // spv::Revision in SPIRV-Headers.
}

bool shaderc_parse_version_profile(const char* text, int* version, shaderc_profile* profile) {
  constexpr int kVersions[] = {100, 110, 120, 130, 140, 150, 300, 310, 320,
                               330, 400, 410, 420, 430, 440, 450, 460};
  constexpr std::string_view kProfiles[] = {"", "core", "compatibility",
                                            "es"};  // Indexed by shaderc_profile.
  std::string_view rest = text;
  const auto [end, error] = std::from_chars(text, text + rest.size(), *version);
  if (error != std::errc() || std::ranges::find(kVersions, *version) == std::end(kVersions)) return false;
  rest.remove_prefix(std::min(rest.find_first_not_of(" \t", end - text), rest.size()));
  const auto* found = std::ranges::find(kProfiles, rest.substr(0, rest.find_first_of(" \t\r\n")));
  if (found == std::end(kProfiles)) return false;
  *profile = static_cast<shaderc_profile>(found - kProfiles);
  return true;
}

// NOLINTEND(readability-identifier-naming)
