#include <gtest/gtest.h>
#include <shaderc/shaderc.h>

#include <map>
#include <stdexcept>
#include <thread>
#include <utility>

#include "compat/scoped_fallback.h"
#include "hlspv/hlspv.h"
#include "support/temporary_directory.h"

namespace hlspv::test {
namespace {

#define EXPECT_CONTAINS(text, part) EXPECT_PRED_FORMAT2(testing::IsSubstring, part, text)
#define EXPECT_NOT_CONTAINS(text, part) EXPECT_PRED_FORMAT2(testing::IsNotSubstring, part, text)

constexpr std::string_view kPixelShader = "float4 main() : SV_Target { return 1; }";
constexpr std::string_view kTextureShader = R"(
  Texture2D colors : register(t1);
  SamplerState linearSampler : register(s2);
  float4 main(float2 uv : TEXCOORD) : SV_Target { return colors.Sample(linearSampler, uv); })";

struct ShadercOutput {
  shaderc_compilation_status status;
  std::string bytes;
  std::string messages;
  size_t errorCount;
  size_t warningCount;
};

ShadercOutput takeOutput(shaderc_compilation_result_t result) {
  const shaderc_compilation_status status = shaderc_result_get_compilation_status(result);
  const char* bytes = shaderc_result_get_bytes(result);
  EXPECT_EQ(bytes != nullptr, status == shaderc_compilation_status_success);
  ShadercOutput output{status, bytes ? std::string(bytes, shaderc_result_get_length(result)) : "",
                       shaderc_result_get_error_message(result), shaderc_result_get_num_errors(result),
                       shaderc_result_get_num_warnings(result)};
  shaderc_result_release(result);
  return output;
}

// Serves `files` through the include callbacks, and logs each call.
struct IncludeRecorder {
  std::map<std::string, std::string> files;
  std::string log;

  void installCallbacks(shaderc_compile_options_t options) {
    shaderc_compile_options_set_include_callbacks(options, resolveInclude, releaseInclude, this);
  }

  static shaderc_include_result* resolveInclude(void* userData, const char* name, int type,
                                                const char* includer, size_t depth) {
    auto& self = *static_cast<IncludeRecorder*>(userData);
    const bool isRelative = type == shaderc_include_type_relative;
    self.log += std::string("resolve ") + (isRelative ? "relative " : "standard ") + name + " from " +
                includer + " at " + std::to_string(depth) + "\n";
    const auto file = self.files.find((isRelative ? "" : "system/") + std::string(name));
    if (file == self.files.end()) return new shaderc_include_result{"", 0, "no such file", 12};
    return new shaderc_include_result{file->first.data(), file->first.size(), file->second.data(),
                                      file->second.size()};
  }

  static void releaseInclude(void* userData, shaderc_include_result* result) {
    static_cast<IncludeRecorder*>(userData)->log += std::string("release '") + result->source_name + "'\n";
    delete result;
  }
};

class Shaderc : public testing::Test {
 protected:
  Shaderc() { shaderc_compile_options_set_source_language(options, shaderc_source_language_hlsl); }
  ~Shaderc() override {
    shaderc_compile_options_release(options);
    shaderc_compiler_release(compiler);
  }

  ShadercOutput runFunction(decltype(shaderc_compile_into_spv)* function, std::string_view source,
                            shaderc_shader_kind kind = shaderc_fragment_shader) const {
    return takeOutput(function(compiler, source.data(), source.size(), kind, fileName, entryPoint, options));
  }

  ShadercOutput compileModule(std::string_view source,
                              shaderc_shader_kind kind = shaderc_fragment_shader) const {
    return runFunction(shaderc_compile_into_spv, source, kind);
  }

  std::string compileAssembly(std::string_view source,
                              shaderc_shader_kind kind = shaderc_fragment_shader) const {
    const ShadercOutput output = runFunction(shaderc_compile_into_spv_assembly, source, kind);
    EXPECT_EQ(output.status, shaderc_compilation_status_success) << output.messages;
    return output.bytes;
  }

  shaderc_compiler_t compiler = shaderc_compiler_initialize();
  shaderc_compile_options_t options = shaderc_compile_options_initialize();
  const char* fileName = "input.hlsl";
  const char* entryPoint = "main";
};

TEST_F(Shaderc, ModuleEqualsThatOfTheNativeApi) {
  const ShadercOutput output = compileModule(kTextureShader);
  const Result expected = compile({fileName, kTextureShader}, {.stage = Stage::Pixel});
  EXPECT_EQ(output.status, shaderc_compilation_status_success);
  EXPECT_EQ(output.messages, "");
  EXPECT_EQ(output.bytes, std::string_view(reinterpret_cast<const char*>(expected.module.data()),
                                           expected.module.size() * 4));
}

TEST_F(Shaderc, ErrorFormat) {
  const ShadercOutput output = compileModule("\nfloat4 main() : SV_Target { return missing; }");
  EXPECT_EQ(output.status, shaderc_compilation_status_compilation_error);
  EXPECT_TRUE(output.messages.starts_with("input.hlsl:2: error: '' : ")) << output.messages;
  EXPECT_EQ(output.errorCount, 1U);
}

TEST_F(Shaderc, EntryPoint) {
  entryPoint = "shade";
  EXPECT_CONTAINS(compileAssembly("float4 shade() : SV_Target { return 1; }"), "Fragment %shade \"shade\"");
  const ShadercOutput output = compileModule(kPixelShader);
  EXPECT_EQ(output.status, shaderc_compilation_status_compilation_error);
  EXPECT_TRUE(output.messages.starts_with("input.hlsl: error: ")) << output.messages;
}

TEST_F(Shaderc, WarningsAreCountedPromotedAndSuppressed) {
  constexpr std::string_view kSource = "[unknown] float4 main() : SV_Target { return 1; }";
  ShadercOutput output = compileModule(kSource);
  EXPECT_EQ(output.status, shaderc_compilation_status_success);
  EXPECT_TRUE(output.messages.starts_with("input.hlsl:1: warning: ")) << output.messages;
  EXPECT_EQ(output.warningCount, 1U);

  shaderc_compile_options_set_warnings_as_errors(options);
  output = compileModule(kSource);
  EXPECT_EQ(output.status, shaderc_compilation_status_compilation_error);
  EXPECT_EQ(output.errorCount, 1U);
  EXPECT_EQ(output.warningCount, 0U);

  shaderc_compile_options_set_suppress_warnings(options);
  output = compileModule(kSource);
  EXPECT_EQ(output.status, shaderc_compilation_status_success);
  EXPECT_EQ(output.messages, "");
}

TEST_F(Shaderc, OmitsWarningsThatShadercDoesNotGive) {
  constexpr std::string_view kSource = "float4 main() : SV_Target { float4 color; return color; }";
  ASSERT_FALSE(compile({fileName, kSource}, {.stage = Stage::Pixel}).diagnostics.empty());
  EXPECT_EQ(compileModule(kSource).messages, "");
}

TEST_F(Shaderc, StageComesFromTheKindOrThePragma) {
  fileName = "input.vert";
  constexpr std::string_view kSource = "[numthreads(1, 1, 1)] void main() {}";
  const std::string withPragma = "#pragma shader_stage(compute)\n" + std::string(kSource);
  EXPECT_EQ(compileModule(kSource, shaderc_glsl_infer_from_source).status,
            shaderc_compilation_status_invalid_stage);
  EXPECT_CONTAINS(compileAssembly(kSource, shaderc_glsl_default_compute_shader), "GLCompute");
  EXPECT_CONTAINS(compileAssembly(withPragma, shaderc_glsl_infer_from_source), "GLCompute");
  EXPECT_CONTAINS(compileAssembly("\n  " + withPragma, shaderc_glsl_default_fragment_shader), "GLCompute");
  EXPECT_CONTAINS(
      compileAssembly("#pragma shader_stage(vertex)\n" + std::string(kSource), shaderc_compute_shader),
      "GLCompute");
  EXPECT_EQ(compileModule("#pragma shader_stage(unknown)", shaderc_glsl_infer_from_source).status,
            shaderc_compilation_status_compilation_error);
}

TEST_F(Shaderc, Macros) {
  shaderc_compile_options_add_macro_definition(options, "VALUE", 5, "1", 1);
  shaderc_compile_options_add_macro_definition(options, "VALUE_SUFFIX", 5, "23", 1);
  shaderc_compile_options_add_macro_definition(options, "EMPTY", 5, nullptr, 4);
  shaderc_compile_options_add_macro_definition(options, "NEGATE(x)", 9, "-x", 2);
  const ShadercOutput output = runFunction(shaderc_compile_into_preprocessed_text, "(NEGATE(VALUE)[EMPTY])",
                                           shaderc_glsl_infer_from_source);
  EXPECT_CONTAINS(output.bytes, "(-2[])");
}

TEST_F(Shaderc, IncludeCallbackSequence) {
  IncludeRecorder recorder{
      {{"a.h", "#include \"b.h\"\n"}, {"system/b.h", "#define B 1\n"}, {"system/c.h", "#define C 2\n"}}};
  recorder.installCallbacks(options);
  const ShadercOutput output =
      compileModule("#include \"a.h\"\n#include <c.h>\nfloat4 main() : SV_Target { return B + C; }");
  EXPECT_EQ(output.status, shaderc_compilation_status_success) << output.messages;
  EXPECT_EQ(recorder.log,
            "resolve relative a.h from input.hlsl at 1\n"
            "resolve relative b.h from a.h at 2\n"
            "release ''\n"
            "resolve standard b.h from a.h at 2\n"
            "release 'system/b.h'\n"
            "release 'a.h'\n"
            "resolve standard c.h from input.hlsl at 1\n"
            "release 'system/c.h'\n");
}

TEST_F(Shaderc, IncludeFailures) {
  constexpr std::string_view kSource = "\n#include <a.h>\n";
  EXPECT_EQ(compileModule(kSource).messages,
            "input.hlsl:2: error: '#include' : #error unexpected include directive for header name: a.h\n");
  IncludeRecorder recorder;
  recorder.installCallbacks(options);
  EXPECT_EQ(compileModule(kSource).messages,
            "input.hlsl:2: error: '#include' : no such file for header name: a.h\n");
  EXPECT_EQ(recorder.log, "resolve standard a.h from input.hlsl at 1\nrelease ''\n");

  recorder.files["system/a.h"] = "\n\n#error stop\n";
  EXPECT_CONTAINS(compileModule(kSource).messages, "system/a.h:3: error: ");

  shaderc_compile_options_set_include_callbacks(
      options,
      [](void*, const char*, int, const char*, size_t) -> shaderc_include_result* { return nullptr; },
      IncludeRecorder::releaseInclude, nullptr);
  EXPECT_CONTAINS(compileModule(kSource).messages, "the include callback returned null");
}

TEST_F(Shaderc, ExceptionFromACallbackIsAnInternalError) {
  shaderc_compile_options_set_include_callbacks(
      options,
      [](void*, const char*, int, const char*, size_t) -> shaderc_include_result* {
        throw std::runtime_error("unreadable");
      },
      IncludeRecorder::releaseInclude, nullptr);
  EXPECT_EQ(compileModule("#include <a.h>\n").status, shaderc_compilation_status_internal_error);
}

TEST_F(Shaderc, TargetVersions) {
  EXPECT_CONTAINS(compileAssembly(kPixelShader), "; Version: 1.0");
  shaderc_compile_options_set_target_spirv(options, shaderc_spirv_version_1_3);
  EXPECT_CONTAINS(compileAssembly("uint main() : SV_Target { return WaveGetLaneCount(); }"),
                  "; Version: 1.3");
  shaderc_compile_options_set_target_spirv(options, static_cast<shaderc_spirv_version>(0x10700));
  EXPECT_CONTAINS(compileModule(kPixelShader).messages, "spv1.7");
}

TEST_F(Shaderc, TargetEnvironments) {
  shaderc_compile_options_set_target_env(options, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_2);
  EXPECT_CONTAINS(compileAssembly(kPixelShader), "; Version: 1.5");
  shaderc_compile_options_set_target_env(options, shaderc_target_env_vulkan, 0);
  EXPECT_CONTAINS(compileAssembly(kPixelShader), "; Version: 1.0");
  shaderc_compile_options_set_target_env(options, shaderc_target_env_vulkan, shaderc_env_version_opengl_4_5);
  EXPECT_CONTAINS(compileModule(kPixelShader).messages, "opengl4.5");
}

TEST_F(Shaderc, OptimizationLevelAndDebugInformation) {
  constexpr std::string_view kSource = "float4 main(float4 color : COLOR) : SV_Target { return color * 2; }";
  EXPECT_CONTAINS(compileAssembly(kSource), "OpName");
  shaderc_compile_options_set_optimization_level(options, shaderc_optimization_level_performance);
  EXPECT_NOT_CONTAINS(compileAssembly(kSource), "OpName");
  shaderc_compile_options_set_generate_debug_info(options);
  EXPECT_CONTAINS(compileAssembly(kSource), "OpLine");
  shaderc_compile_options_set_generate_nonsemantic_debug_info(options);
  EXPECT_CONTAINS(compileAssembly(kSource), "NonSemantic.Shader.DebugInfo.100");
  EXPECT_NOT_CONTAINS(compileAssembly(kSource), kSource.data());
  shaderc_compile_options_set_generate_nonsemantic_debug_source(options);
  EXPECT_CONTAINS(compileAssembly(kSource), kSource.data());
}

TEST_F(Shaderc, MaxIdBound) {
  shaderc_compile_options_set_max_id_bound(options, 4);
  EXPECT_CONTAINS(compileModule(kPixelShader).messages, "exceeds max_id_bound 4");
  shaderc_compile_options_set_max_id_bound(options, 1000);
  EXPECT_EQ(compileModule(kPixelShader).status, shaderc_compilation_status_success);
}

TEST_F(Shaderc, LaterBindingBaseOverridesEarlierOne) {
  shaderc_compile_options_set_binding_base(options, shaderc_uniform_kind_texture, 10);
  shaderc_compile_options_set_binding_base_for_stage(options, shaderc_fragment_shader,
                                                     shaderc_uniform_kind_texture, 20);
  shaderc_compile_options_set_binding_base_for_stage(options, shaderc_vertex_shader,
                                                     shaderc_uniform_kind_sampler, 30);
  EXPECT_CONTAINS(compileAssembly(kTextureShader), "%colors Binding 21\n");
  EXPECT_CONTAINS(compileAssembly(kTextureShader), "%linearSampler Binding 2\n");
  shaderc_compile_options_set_binding_base(options, shaderc_uniform_kind_texture, 40);
  EXPECT_CONTAINS(compileAssembly(kTextureShader), "%colors Binding 41\n");
}

TEST_F(Shaderc, RegisterBindings) {
  shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(options, shaderc_vertex_shader, "t1",
                                                                      "5", "6");
  shaderc_compile_options_set_hlsl_register_set_and_binding(options, "t1", "3", "4");
  EXPECT_CONTAINS(compileAssembly(kTextureShader), "%colors DescriptorSet 3\n");
  EXPECT_CONTAINS(compileAssembly(kTextureShader), "%colors Binding 4\n");
  shaderc_compile_options_set_hlsl_register_set_and_binding(options, "s2", "0", "4x");
  EXPECT_EQ(compileModule(kTextureShader).messages,
            "input.hlsl: error: set '0' and binding '4x' of register 's2' must be decimal numbers\n");
}

TEST_F(Shaderc, BooleanOptions) {
  struct Case {
    void (*setOption)(shaderc_compile_options_t, bool);
    const char* expected;  // In the assembly if and only if the option is on.
  };
  constexpr Case kCases[] = {
      {shaderc_compile_options_set_hlsl_16bit_types, "OpTypeFloat 16"},
      {shaderc_compile_options_set_hlsl_functionality1, "SPV_GOOGLE_hlsl_functionality1"},
      {shaderc_compile_options_set_invert_y, "OpFNegate"},
      {shaderc_compile_options_set_auto_bind_uniforms, "%_ Binding 1\n"},
      {shaderc_compile_options_set_auto_combined_image_sampler, "OpTypeSampledImage"},
      {shaderc_compile_options_set_hlsl_io_mapping, "Binding 53\n"},
      {shaderc_compile_options_set_preserve_bindings, "%unused Binding"},
  };
  constexpr std::string_view kSource = R"(
    float scale;
    Texture2D heights : register(t0);
    StructuredBuffer<float> offsets : register(t3);
    RWStructuredBuffer<float> biases : register(u0);
    Texture2D unused : register(t7);
    float4 main(float4 position : POSITION) : SV_Position { return position * (half)scale + heights[uint2(0, 0)] + offsets[0] + biases[0]; })";
  shaderc_compile_options_set_binding_base(options, shaderc_uniform_kind_texture, 50);
  for (const Case& testCase : kCases) {
    testCase.setOption(options, true);
    EXPECT_CONTAINS(compileAssembly(kSource, shaderc_vertex_shader), testCase.expected);
    testCase.setOption(options, false);
    EXPECT_NOT_CONTAINS(compileAssembly(kSource, shaderc_vertex_shader), testCase.expected);
  }
}

TEST_F(Shaderc, CloneIsIndependent) {
  IncludeRecorder recorder{{{"a.h", "VALUE\n"}}};
  recorder.installCallbacks(options);
  shaderc_compile_options_add_macro_definition(options, "VALUE", 5, "original", 8);
  shaderc_compile_options_t clone = shaderc_compile_options_clone(options);
  shaderc_compile_options_add_macro_definition(options, "VALUE", 5, "modified", 8);
  shaderc_compile_options_release(std::exchange(options, clone));
  EXPECT_CONTAINS(runFunction(shaderc_compile_into_preprocessed_text, "#include \"a.h\"").bytes, "original");
}

TEST_F(Shaderc, NullArguments) {
  entryPoint = nullptr;
  EXPECT_CONTAINS(compileAssembly(kPixelShader), "\"main\"");
  fileName = nullptr;
  EXPECT_EQ(compileModule(kPixelShader).messages, "Input file name string was null.");
  EXPECT_EQ(shaderc_result_get_compilation_status(nullptr), shaderc_compilation_status_null_result_object);
  EXPECT_EQ(shaderc_result_get_length(nullptr), 0U);
  EXPECT_EQ(shaderc_result_get_error_message(nullptr), nullptr);
  shaderc_compile_options_release(std::exchange(options, shaderc_compile_options_clone(nullptr)));
  EXPECT_NE(options, nullptr);
}

TEST_F(Shaderc, ThreadsShareACompilerAndOptions) {
  const ScopedFallback fallback(HLSPV_MOCK_SHADERC);
  const std::string expected = compileModule(kTextureShader).bytes;
  std::vector<std::jthread> threads(4);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      EXPECT_EQ(takeOutput(shaderc_assemble_into_spv(compiler, "text", 4, nullptr)).bytes, "assemble text\n");
      EXPECT_EQ(compileModule(kTextureShader).bytes, expected);
    });
  }
}

TEST_F(Shaderc, Versions) {
  unsigned spirvVersion = 0;
  unsigned revision = 0;
  shaderc_get_spv_version(&spirvVersion, &revision);
  EXPECT_EQ(spirvVersion, 0x10600U);

  int version = 0;
  shaderc_profile profile = shaderc_profile_none;
  EXPECT_TRUE(shaderc_parse_version_profile("310es", &version, &profile));
  EXPECT_EQ(version, 310);
  EXPECT_EQ(profile, shaderc_profile_es);
  EXPECT_TRUE(shaderc_parse_version_profile("450", &version, &profile));
  EXPECT_EQ(profile, shaderc_profile_none);
  for (const char* text : {"", "core", "451core", "450kernel", "-450"})
    EXPECT_FALSE(shaderc_parse_version_profile(text, &version, &profile)) << text;
}

TEST_F(Shaderc, UnsupportedInputWithoutFallback) {
  const ScopedFallback fallback("");
  shaderc_compile_options_set_target_env(options, shaderc_target_env_opengl, 0);
  EXPECT_CONTAINS(compileModule(kPixelShader).messages, "does not support OpenGL targets");
  EXPECT_CONTAINS(takeOutput(shaderc_assemble_into_spv(compiler, "", 0, nullptr)).messages,
                  "does not support SPIR-V assembly");
  shaderc_compile_options_set_source_language(options, shaderc_source_language_glsl);
  const ShadercOutput output = compileModule("void main() {}");
  EXPECT_EQ(output.status, shaderc_compilation_status_configuration_error);
  EXPECT_EQ(output.errorCount, 1U);
  EXPECT_TRUE(output.messages.starts_with(
      "input.hlsl: error: hlspv does not support GLSL; to forward it, set HLSPV_FALLBACK"))
      << output.messages;
}

TEST_F(Shaderc, ForwardsEachActionAndItsResult) {
  const ScopedFallback fallback(HLSPV_MOCK_SHADERC);
  EXPECT_CONTAINS(compileAssembly(kPixelShader), "OpEntryPoint");
  shaderc_compile_options_set_source_language(options, shaderc_source_language_glsl);
  EXPECT_EQ(compileModule("text").bytes, "spv text 1 input.hlsl main\n");
  EXPECT_EQ(compileAssembly("text", shaderc_mesh_shader), "spv_assembly text 27 input.hlsl main\n");
  EXPECT_EQ(runFunction(shaderc_compile_into_preprocessed_text, "text").bytes,
            "preprocessed_text text 1 input.hlsl main\n");

  const ShadercOutput output = takeOutput(shaderc_assemble_into_spv(compiler, "invalid", 7, options));
  EXPECT_EQ(output.status, shaderc_compilation_status_invalid_assembly);
  EXPECT_EQ(output.messages, "mock message");
  EXPECT_EQ(output.errorCount, 3U);
  EXPECT_EQ(output.warningCount, 2U);
}

TEST_F(Shaderc, ForwardsOptionsWithValues) {
  const ScopedFallback fallback(HLSPV_MOCK_SHADERC);
  IncludeRecorder recorder{{{"system/mock.h", "contents"}}};
  recorder.installCallbacks(options);
  shaderc_compile_options_add_macro_definition(options, "NAME", 4, "value", 5);
  shaderc_compile_options_set_target_env(options, shaderc_target_env_opengl, 450);
  shaderc_compile_options_set_target_spirv(options, shaderc_spirv_version_1_0);
  shaderc_compile_options_set_optimization_level(options, shaderc_optimization_level_performance);
  shaderc_compile_options_set_forced_version_profile(options, 310, shaderc_profile_es);
  shaderc_compile_options_set_limit(options, shaderc_limit_max_clip_planes, 9);
  shaderc_compile_options_set_binding_base(options, shaderc_uniform_kind_texture, 10);
  shaderc_compile_options_set_binding_base_for_stage(options, shaderc_geometry_shader,
                                                     shaderc_uniform_kind_texture, 20);
  shaderc_compile_options_set_hlsl_register_set_and_binding(options, "t1", "2", "3");
  shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(options, shaderc_compute_shader, "s4",
                                                                      "5", "6");
  EXPECT_EQ(compileModule("text").bytes,
            "source_language 1\nmacro NAME value\ninclude contents\ntarget_env 1 450\ntarget_spirv 65536\n"
            "optimization_level 2\nforced_version_profile 310 3\nlimit 1 9\nbinding_base 2 10\n"
            "binding_base_for_stage 3 2 20\nhlsl_register_set_and_binding t1 2 3\n"
            "hlsl_register_set_and_binding_for_stage 2 s4 5 6\nspv text 1 input.hlsl main\n");

  shaderc_compile_options_set_max_id_bound(options, 1000);
  EXPECT_CONTAINS(compileModule("text").messages, "does not export shaderc_compile_options_set_max_id_bound");
}

TEST_F(Shaderc, ForwardsEachFlag) {
  const ScopedFallback fallback(HLSPV_MOCK_SHADERC);
#define EXPECT_FORWARDED(name, ...)                                                              \
  shaderc_compile_options_release(std::exchange(options, shaderc_compile_options_initialize())); \
  shaderc_compile_options_set_##name(options __VA_OPT__(, ) __VA_ARGS__);                        \
  EXPECT_EQ(compileModule("text").bytes, #name __VA_OPT__(" 1") "\nspv text 1 input.hlsl main\n")
  EXPECT_FORWARDED(generate_debug_info);
  EXPECT_FORWARDED(generate_nonsemantic_debug_info);
  EXPECT_FORWARDED(generate_nonsemantic_debug_source);
  EXPECT_FORWARDED(suppress_warnings);
  EXPECT_FORWARDED(warnings_as_errors);
  EXPECT_FORWARDED(hlsl_16bit_types, true);
  EXPECT_FORWARDED(hlsl_functionality1, true);
  EXPECT_FORWARDED(invert_y, true);
  EXPECT_FORWARDED(auto_bind_uniforms, true);
  EXPECT_FORWARDED(auto_combined_image_sampler, true);
  EXPECT_FORWARDED(hlsl_io_mapping, true);
  EXPECT_FORWARDED(preserve_bindings, true);
  EXPECT_FORWARDED(auto_map_locations, true);
  EXPECT_FORWARDED(hlsl_offsets, true);
  EXPECT_FORWARDED(nan_clamp, true);
  EXPECT_FORWARDED(vulkan_rules_relaxed, true);
#undef EXPECT_FORWARDED
}

TEST_F(Shaderc, CombinedArchiveIsSelfContained) {
  const TemporaryDirectory directory;
  EXPECT_CONTAINS(directory.runProgram({HLSPV_SHADERC_CLIENT, "hlsl"}).standardOutput, "LocalSize 2 3 4");
  const ScopedFallback fallback(HLSPV_SHADERC_SHARED ":" HLSPV_MOCK_SHADERC);
  EXPECT_TRUE(
      directory.runProgram({HLSPV_SHADERC_CLIENT, "glsl"}).standardOutput.starts_with("spv_assembly "));
}

}  // namespace
}  // namespace hlspv::test
