#include <gtest/gtest.h>

#include <cstring>
#include <map>
#include <memory>
#include <new>
#include <utility>

#include "hlspv/hlspv.h"
#include "hlspv/hlspv_c.h"
#include "support/temporary_directory.h"

namespace {

using OwnedResult = std::unique_ptr<const hlspv_result, decltype(&hlspv_result_destroy)>;

constexpr const char* kShader = R"(
#include <color>
cbuffer Look : register(b1) { float4 tint; float weights[2]; };
[[vk::constant_id(4)]] const float gain = 1.5;
Texture2D picture : register(t2);
float4 PS(float2 uv : TEXCOORD3) : SV_Target { return COLOR * tint * gain * picture[uv] * SCALE; })";

hlspv_source makeSource(const char* text) {
  return {"a.hlsl", text, std::strlen(text)};
}

bool includeColor(void* text, const char* name, const char* /*includerPath*/, bool angled,
                  hlspv_source* found) {
  *found = {"color.hlsli", static_cast<const char*>(text), std::strlen(static_cast<const char*>(text))};
  return angled && std::strcmp(name, "color") == 0;
}

class CApi : public testing::Test {
 protected:
  CApi() {
    hlspv_options_set_number(options, HLSPV_OPTION_STAGE, HLSPV_STAGE_PIXEL);
    hlspv_options_set_text(options, HLSPV_OPTION_ENTRY_POINT, "PS");
    hlspv_options_define(options, "SCALE", "2");
    hlspv_options_set_includer(options, includeColor, header.data());
  }
  ~CApi() override { hlspv_options_destroy(options); }

  OwnedResult callWithOptions(decltype(&hlspv_compile) call, const char* text = kShader) const {
    return {call(makeSource(text), options), hlspv_result_destroy};
  }

  std::string header = "#define COLOR 0.5";
  hlspv_options* options = hlspv_options_create(HLSPV_PRESET_DXC);
};

TEST_F(CApi, ReturnsSameModuleAsCppApi) {
  const char* shader = "float4 PS() : SV_Target { return 1; }";
  hlspv::Options cppOptions = hlspv::dxcOptions();
  cppOptions.stage = hlspv::Stage::Pixel;
  cppOptions.entryPoint = "PS";
  const OwnedResult result = callWithOptions(hlspv_compile, shader);
  ASSERT_TRUE(result->succeeded) << result->log;
  EXPECT_EQ(std::vector(result->words, result->words + result->word_count),
            hlspv::compile({"a.hlsl", shader}, cppOptions).module);
}

TEST_F(CApi, ReturnsReflection) {
  hlspv_options_set_number(options, HLSPV_OPTION_REFLECTION, 1);
  hlspv_options_shift(options, HLSPV_CLASS_CONSTANT_BUFFER, 10, HLSPV_NONE, HLSPV_STAGE_NONE);
  const auto bindTexturesToSetSeven = [](void*, const char*, hlspv_resource_class kind, hlspv_stage, uint32_t,
                                         hlspv_binding* binding) {
    binding->set = 7;
    return kind == HLSPV_CLASS_TEXTURE;
  };
  hlspv_options_set_binder(options, bindTexturesToSetSeven, nullptr);

  const OwnedResult result = callWithOptions(hlspv_compile);
  ASSERT_EQ(result->resource_count, 2U) << result->log;
  EXPECT_EQ(result->resources[0].binding.binding, 11);
  EXPECT_STREQ(result->resources[0].contents->members[1].name, "weights");
  EXPECT_EQ(result->resources[0].contents->members[1].array_stride, 16U);
  EXPECT_EQ(result->resources[1].kind, HLSPV_SAMPLED_IMAGE);
  EXPECT_EQ(result->resources[1].binding.set, 7);
  EXPECT_EQ(result->specialization_constants[0].value.default_scalars[0], 1.5);
  EXPECT_STREQ(result->entry_points[0].inputs[0].semantic, "TEXCOORD3");
}

TEST_F(CApi, ReturnsDiagnosticsAsDataAndText) {
  const OwnedResult result = callWithOptions(hlspv_compile, "\nfloat4 PS() : SV_Target { return missing; }");
  EXPECT_FALSE(result->succeeded);
  ASSERT_EQ(result->diagnostic_count, 1U);
  EXPECT_EQ(result->diagnostics[0].line, 2U);
  EXPECT_TRUE(std::string_view(result->log).starts_with("a.hlsl:2:34: error"));
  EXPECT_TRUE(std::string_view(result->glslang_log).starts_with("ERROR: a.hlsl:2:"));
}

TEST_F(CApi, PreprocessesAndListsEntryPoints) {
  EXPECT_NE(std::strstr(callWithOptions(hlspv_preprocess)->text, "0.5"), nullptr);
  const OwnedResult list = callWithOptions(hlspv_list_entry_points);
  ASSERT_EQ(list->entry_point_count, 1U);
  EXPECT_EQ(list->entry_points[0].stage, HLSPV_STAGE_PIXEL);
}

TEST_F(CApi, AcceptsEveryOptionAndRejectsOutOfRangeValues) {
  for (int option = HLSPV_OPTION_LENIENT; option <= HLSPV_OPTION_PACK_LOCATIONS; ++option) {
    EXPECT_TRUE(hlspv_options_set_number(options, static_cast<hlspv_number_option>(option), 1)) << option;
    EXPECT_FALSE(hlspv_options_set_number(options, static_cast<hlspv_number_option>(option), 2)) << option;
  }
  EXPECT_TRUE(hlspv_options_set_number(options, HLSPV_OPTION_DENORMAL_MODE, HLSPV_DENORMAL_FLUSH_TO_ZERO));
  EXPECT_FALSE(hlspv_options_set_number(options, HLSPV_OPTION_DENORMAL_MODE, 3));
  EXPECT_FALSE(hlspv_options_set_number(options, HLSPV_OPTION_STAGE, 99));
  EXPECT_FALSE(hlspv_options_set_number(options, HLSPV_OPTION_SPIRV_MINOR, 7));
  EXPECT_FALSE(hlspv_options_set_text(options, HLSPV_OPTION_PREAMBLE, nullptr));
  EXPECT_FALSE(hlspv_options_define(nullptr, "A", "1"));
}

TEST_F(CApi, ParsesArguments) {
  const char* arguments[] = {"-spirv", "-T ps_6_0", "-EPS", "/Data/a.hlsl", "-Fo", "a.spv"};
  const auto isInData = [](void*, const char* path) { return std::string_view(path).starts_with("/Data/"); };
  const hlspv_arguments* parsed = hlspv_parse_arguments(HLSPV_DIALECT_DXC, arguments, 6, isInData, nullptr);
  EXPECT_STREQ(parsed->error, "");
  EXPECT_STREQ(parsed->output_path, "a.spv");
  ASSERT_EQ(parsed->input_count, 1U);
  EXPECT_STREQ(parsed->inputs[0].path, "/Data/a.hlsl");
  hlspv_options_destroy(std::exchange(options, hlspv_options_copy(parsed->inputs[0].options)));
  hlspv_arguments_destroy(parsed);
  const OwnedResult result = callWithOptions(hlspv_compile, "void PS() {}");
  EXPECT_TRUE(result->succeeded) << result->log;
  EXPECT_STREQ(hlspv_get_stage_suffix(result->stage), "frag");
}

TEST_F(CApi, ReportsInvalidArguments) {
  const char* arguments[] = {"-Tps_6_0", nullptr};
  const hlspv_arguments* parsed = hlspv_parse_arguments(HLSPV_DIALECT_DXC, arguments, 1, nullptr, nullptr);
  EXPECT_TRUE(std::string_view(parsed->error).contains("-spirv"));
  EXPECT_STREQ(parsed->foreign_feature, "DXIL");
  hlspv_arguments_destroy(parsed);
  parsed = hlspv_parse_arguments(HLSPV_DIALECT_DXC, arguments, 2, nullptr, nullptr);
  EXPECT_TRUE(std::string_view(parsed->error).contains("null pointer"));
  hlspv_arguments_destroy(parsed);
}

TEST_F(CApi, IncludeCallbackWrapsDefaultSearchWithCache) {
  const hlspv::test::TemporaryDirectory directory;
  directory.writeFile("color.hlsli", "#include <nested>\n");
  hlspv_options_set_text(options, HLSPV_OPTION_INCLUDE_FOLDER, directory.getPath().c_str());
  hlspv_header_cache* cache = hlspv_header_cache_create();
  EXPECT_TRUE(hlspv_options_set_header_cache(options, cache));
  hlspv_header_cache_destroy(cache);
  const auto appendExtension = [](void*, const hlspv_include_request* request, hlspv_included_file* file) {
    const std::string name = std::string(request->name) + ".hlsli";
    hlspv_include_request renamed = *request;
    renamed.name = name.c_str();
    if (!hlspv_find_included_file(&renamed, file)) file->error = request->depth == 2 ? "no such asset" : "";
    return true;
  };
  hlspv_options_set_include_callback(options, appendExtension, nullptr);
  EXPECT_TRUE(std::string_view(callWithOptions(hlspv_compile)->log).contains("'nested': no such asset"));
  directory.writeFile("nested.hlsli", "#define COLOR 1\n");
  EXPECT_TRUE(callWithOptions(hlspv_compile)->succeeded);
}

TEST_F(CApi, BindsRegistersGlobalsAndHeaps) {
  constexpr const char* kHeapShader = R"(
      Texture2DArray<uint2> picture : register(t2, space1);
      uint2 position;
      float4 PS() : SV_Target {
        Texture2D other = ResourceDescriptorHeap[0];
        return other[picture[position.xyy]];
      })";
  hlspv_options_set_number(options, HLSPV_OPTION_REFLECTION, 1);
  EXPECT_TRUE(hlspv_options_bind_register(options, 't', 2, 1, 3, 30));
  EXPECT_FALSE(hlspv_options_bind_register(options, 'x', 2, 1, 3, 30));
  EXPECT_TRUE(hlspv_options_bind_implicit(options, HLSPV_IMPLICIT_GLOBALS, 4, 40));
  EXPECT_TRUE(hlspv_options_bind_implicit(options, HLSPV_IMPLICIT_RESOURCE_HEAP, 5, 50));
  const OwnedResult result = callWithOptions(hlspv_compile, kHeapShader);
  std::map<int64_t, hlspv_resource> resourcesBySet;
  for (const hlspv_resource& resource : std::span(result->resources, result->resource_count))
    resourcesBySet[resource.binding.set] = resource;
  EXPECT_EQ(resourcesBySet[3].binding.binding, 30) << result->log;
  EXPECT_EQ(resourcesBySet[4].binding.binding, 40);
  EXPECT_EQ(resourcesBySet[5].binding.binding, 50);
  EXPECT_EQ(resourcesBySet[3].dimension, HLSPV_DIMENSION_2D);
  EXPECT_TRUE(resourcesBySet[3].arrayed);
  EXPECT_EQ(resourcesBySet[3].texel_type, HLSPV_TYPE_UINT);
  EXPECT_EQ(resourcesBySet[3].texel_component_count, 2U);
}

TEST_F(CApi, BindingCallbackReceivesWholeRequest) {
  const auto bindByUse = [](void*, const hlspv_binding_request* request, hlspv_binding* binding) {
    *binding = {request->declared_set, request->used ? 1 : 9};
    return true;
  };
  hlspv_options_set_binding_callback(options, bindByUse, nullptr);
  hlspv_options_set_number(options, HLSPV_OPTION_REFLECTION, 1);
  const OwnedResult result =
      callWithOptions(hlspv_compile, "Texture2D unused : register(space6); void PS() {}");
  ASSERT_EQ(result->resource_count, 1U) << result->log;
  EXPECT_EQ(result->resources[0].binding.set, 6);
  EXPECT_EQ(result->resources[0].binding.binding, 9);
}

TEST_F(CApi, DisassemblesModuleWithSelectedConvention) {
  EXPECT_TRUE(hlspv_options_set_number(options, HLSPV_OPTION_NAME_CONVENTION, HLSPV_PRESET_GLSLANG));
  const OwnedResult result = callWithOptions(hlspv_compile);
  const OwnedResult listing(hlspv_disassemble(result->words, result->word_count), hlspv_result_destroy);
  EXPECT_TRUE(listing->succeeded);
  EXPECT_TRUE(std::string_view(listing->text).contains("\"@entryPointOutput\"")) << listing->text;

  const OwnedResult truncated(hlspv_disassemble(result->words, 2), hlspv_result_destroy);
  EXPECT_FALSE(truncated->succeeded);
  ASSERT_EQ(truncated->diagnostic_count, 1U);
  EXPECT_STREQ(truncated->diagnostics[0].code, "malformed-module");
}

TEST_F(CApi, ReturnsDumpsAndTimings) {
  for (const hlspv_number_option option :
       {HLSPV_OPTION_DUMP_TREE, HLSPV_OPTION_DUMP_OPTIMIZED_IR, HLSPV_OPTION_TIMINGS})
    EXPECT_TRUE(hlspv_options_set_number(options, option, 1));
  const OwnedResult result = callWithOptions(hlspv_compile);
  EXPECT_STRNE(result->tree, "");
  EXPECT_STREQ(result->lowered_ir, "");
  EXPECT_STRNE(result->optimized_ir, "");
  ASSERT_GT(result->timing_count, 0U);
  EXPECT_STREQ(result->timings[0].step, "preprocess");
}

TEST_F(CApi, ConvertsStageNames) {
  EXPECT_EQ(hlspv_find_stage("fragment"), HLSPV_STAGE_PIXEL);
  EXPECT_EQ(hlspv_infer_stage("a.comp.hlsl"), HLSPV_STAGE_COMPUTE);
  EXPECT_EQ(hlspv_infer_stage(nullptr), HLSPV_STAGE_NONE);
  EXPECT_STREQ(hlspv_get_stage_suffix(HLSPV_STAGE_NONE), "");
}

TEST_F(CApi, DoesNotPropagateExceptions) {
  const auto throwBadAlloc = [](void*, const char*, const char*, bool, hlspv_source*) -> bool {
    throw std::bad_alloc();
  };
  hlspv_options_set_includer(options, throwBadAlloc, nullptr);
  EXPECT_EQ(callWithOptions(hlspv_compile), nullptr);
}

}  // namespace
