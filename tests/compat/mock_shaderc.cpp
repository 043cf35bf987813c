// A mock of the real shaderc library. A result's bytes are a log of the calls that produced it. Like an older
// release, it lacks shaderc_compile_options_set_max_id_bound.

#include <shaderc/shaderc.h>

#include <sstream>
#include <string_view>

// NOLINTBEGIN(readability-identifier-naming)

struct shaderc_compiler {};
struct shaderc_compile_options {
  std::string log;
};
struct shaderc_compilation_result {
  std::string log;
  bool succeeded;
};

namespace {

template <typename... Arguments>
void logCall(std::string& log, std::string_view function, const Arguments&... arguments) {
  std::ostringstream line;
  line << function;
  ((line << ' ' << arguments), ...);
  log += line.str() + '\n';
}

template <typename... Arguments>
shaderc_compilation_result_t makeResult(shaderc_compile_options_t options, std::string_view function,
                                        std::string_view source, const Arguments&... arguments) {
  auto* result = new shaderc_compilation_result{options->log, source != "invalid"};
  logCall(result->log, function, source, arguments...);
  return result;
}

}  // namespace

#define MOCK_SETTER_0(name)                                                    \
  void shaderc_compile_options_set_##name(shaderc_compile_options_t options) { \
    logCall(options->log, #name);                                              \
  }
#define MOCK_SETTER_1(name, A)                                                      \
  void shaderc_compile_options_set_##name(shaderc_compile_options_t options, A a) { \
    logCall(options->log, #name, a);                                                \
  }
#define MOCK_SETTER_2(name, A, B)                                                        \
  void shaderc_compile_options_set_##name(shaderc_compile_options_t options, A a, B b) { \
    logCall(options->log, #name, a, b);                                                  \
  }
#define MOCK_SETTER_3(name, A, B, C)                                                          \
  void shaderc_compile_options_set_##name(shaderc_compile_options_t options, A a, B b, C c) { \
    logCall(options->log, #name, a, b, c);                                                    \
  }
#define MOCK_COMPILE(name)                                                                             \
  shaderc_compilation_result_t shaderc_compile_into_##name(                                            \
      shaderc_compiler_t, const char* source, size_t size, shaderc_shader_kind kind, const char* file, \
      const char* entryPoint, shaderc_compile_options_t options) {                                     \
    return makeResult(options, #name, {source, size}, kind, file, entryPoint);                         \
  }

MOCK_SETTER_0(generate_debug_info)
MOCK_SETTER_0(generate_nonsemantic_debug_info)
MOCK_SETTER_0(generate_nonsemantic_debug_source)
MOCK_SETTER_0(suppress_warnings)
MOCK_SETTER_0(warnings_as_errors)
MOCK_SETTER_1(hlsl_16bit_types, bool)
MOCK_SETTER_1(hlsl_functionality1, bool)
MOCK_SETTER_1(invert_y, bool)
MOCK_SETTER_1(auto_bind_uniforms, bool)
MOCK_SETTER_1(auto_combined_image_sampler, bool)
MOCK_SETTER_1(hlsl_io_mapping, bool)
MOCK_SETTER_1(preserve_bindings, bool)
MOCK_SETTER_1(auto_map_locations, bool)
MOCK_SETTER_1(hlsl_offsets, bool)
MOCK_SETTER_1(nan_clamp, bool)
MOCK_SETTER_1(vulkan_rules_relaxed, bool)
MOCK_SETTER_1(source_language, shaderc_source_language)
MOCK_SETTER_1(target_spirv, shaderc_spirv_version)
MOCK_SETTER_1(optimization_level, shaderc_optimization_level)
MOCK_SETTER_2(target_env, shaderc_target_env, uint32_t)
MOCK_SETTER_2(forced_version_profile, int, shaderc_profile)
MOCK_SETTER_2(limit, shaderc_limit, int)
MOCK_SETTER_2(binding_base, shaderc_uniform_kind, uint32_t)
MOCK_SETTER_3(binding_base_for_stage, shaderc_shader_kind, shaderc_uniform_kind, uint32_t)
MOCK_SETTER_3(hlsl_register_set_and_binding, const char*, const char*, const char*)
MOCK_COMPILE(spv)
MOCK_COMPILE(spv_assembly)
MOCK_COMPILE(preprocessed_text)

void shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(shaderc_compile_options_t options,
                                                                         shaderc_shader_kind kind,
                                                                         const char* name, const char* set,
                                                                         const char* binding) {
  logCall(options->log, "hlsl_register_set_and_binding_for_stage", kind, name, set, binding);
}

void shaderc_compile_options_add_macro_definition(shaderc_compile_options_t options, const char* name,
                                                  size_t nameLength, const char* value, size_t valueLength) {
  logCall(options->log, "macro", std::string_view(name, nameLength), std::string_view(value, valueLength));
}

void shaderc_compile_options_set_include_callbacks(shaderc_compile_options_t options,
                                                   shaderc_include_resolve_fn resolve,
                                                   shaderc_include_result_release_fn release,
                                                   void* userData) {
  shaderc_include_result* result = resolve(userData, "mock.h", shaderc_include_type_standard, "mock", 1);
  logCall(options->log, "include", std::string_view(result->content, result->content_length));
  release(userData, result);
}

shaderc_compilation_result_t shaderc_assemble_into_spv(shaderc_compiler_t, const char* source, size_t size,
                                                       shaderc_compile_options_t options) {
  return makeResult(options, "assemble", {source, size});
}

shaderc_compiler_t shaderc_compiler_initialize() {
  static shaderc_compiler compiler;
  return &compiler;
}

shaderc_compile_options_t shaderc_compile_options_initialize() {
  return new shaderc_compile_options;
}

void shaderc_compile_options_release(shaderc_compile_options_t options) {
  delete options;
}

void shaderc_result_release(shaderc_compilation_result_t result) {
  delete result;
}

shaderc_compilation_status shaderc_result_get_compilation_status(shaderc_compilation_result_t result) {
  return result->succeeded ? shaderc_compilation_status_success : shaderc_compilation_status_invalid_assembly;
}

const char* shaderc_result_get_bytes(shaderc_compilation_result_t result) {
  return result->succeeded ? result->log.c_str() : nullptr;
}

size_t shaderc_result_get_length(shaderc_compilation_result_t result) {
  return result->succeeded ? result->log.size() : 0;
}

const char* shaderc_result_get_error_message(shaderc_compilation_result_t) {
  return "mock message";
}

size_t shaderc_result_get_num_errors(shaderc_compilation_result_t result) {
  return result->succeeded ? 0 : 3;
}

size_t shaderc_result_get_num_warnings(shaderc_compilation_result_t) {
  return 2;
}

// NOLINTEND(readability-identifier-naming)
