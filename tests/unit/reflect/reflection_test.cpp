#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "hlspv/hlspv.h"
#include "support/temporary_directory.h"

namespace hlspv {
namespace {

constexpr std::string_view kMaterialShader = R"(
  struct Light { float3 position; row_major float2x3 cones[2]; float3x2 rotation; bool enabled; };
  cbuffer Scene : register(b4, space1) { float time = 2; Light lights[2]; int2 grid[2][3]; };
  float3 tint = float3(1, 0.5, 0.25);
  RWStructuredBuffer<Light> visible;
  Texture2D layers[3];
  Texture2D unused;
  SamplerState linearSampler;
  [[vk::image_format("rg16f")]] RWTexture2D<float2> motion;
  [[vk::input_attachment_index(2)]] SubpassInput previous;
  struct Draw { uint index; float3 offset; };
  [[vk::push_constant]] Draw draw;
  [[vk::constant_id(7)]] const int taps = -3;

  float4 main(float4 position : SV_Position, float2 uv : TexCoord1, float unread : FOG) : SV_Target1 {
    visible[visible.IncrementCounter()] = lights[draw.index];
    motion[uint2(position.xy)] = uv * taps;
    return layers[1].Sample(linearSampler, uv) * tint.x + previous.SubpassLoad();
  })";

Result compileWithReflection(std::string_view text, Stage stage, Options options = {}) {
  options.stage = stage;
  options.extras.reflection = true;
  Result result = compile({"shader.hlsl", text}, options);
  EXPECT_TRUE(result.succeeded) << formatDiagnostics(result.diagnostics);
  return result;
}

ReflectedResource findResource(const Result& result, std::string_view name) {
  const auto found = std::ranges::find(result.reflection.resources, name, &ReflectedResource::name);
  EXPECT_NE(found, result.reflection.resources.end()) << name;
  return found == result.reflection.resources.end() ? ReflectedResource{} : *found;
}

TEST(Reflection, DescribesResources) {
  const Result result = compileWithReflection(kMaterialShader, Stage::Pixel);
  EXPECT_EQ(findResource(result, "layers").count, 3U);
  EXPECT_TRUE(findResource(result, "layers").used);
  EXPECT_FALSE(findResource(result, "unused").used);
  EXPECT_EQ(findResource(result, "motion").kind, ResourceKind::StorageImage);
  EXPECT_EQ(findResource(result, "motion").format, "rg16f");
  EXPECT_EQ(findResource(result, "previous").inputAttachmentIndex, 2U);
  EXPECT_EQ(findResource(result, "visible").counter, "visible@count");
  EXPECT_TRUE(findResource(result, "visible@count").used);
  EXPECT_EQ(findResource(result, "draw").kind, ResourceKind::PushConstants);
  EXPECT_FALSE(findResource(result, "draw").binding);
  EXPECT_EQ(findResource(result, "Scene").contents.value().members.at(0).defaultValue, std::vector{2.0});
  EXPECT_EQ(findResource(result, "$Global").contents.value().members.at(0).defaultValue,
            (std::vector{1.0, 0.5, 0.25}));
}

TEST(Reflection, DescribesConstantsAndStageVariables) {
  const Reflection reflection = compileWithReflection(kMaterialShader, Stage::Pixel).reflection;
  ASSERT_EQ(reflection.specializationConstants.size(), 1U);
  EXPECT_EQ(reflection.specializationConstants[0].id, 7U);
  EXPECT_EQ(reflection.specializationConstants[0].value.defaultValue, std::vector{-3.0});

  const ReflectedEntryPoint& entry = reflection.entryPoints.at(0);
  ASSERT_EQ(entry.inputs.size(), 3U);
  EXPECT_TRUE(entry.inputs[0].builtIn);
  EXPECT_EQ(entry.inputs[1].semantic, "TEXCOORD1");
  EXPECT_EQ(entry.inputs[1].location, 0U);
  EXPECT_EQ(entry.inputs[1].value.columns, 2U);
  EXPECT_TRUE(entry.inputs[1].used);
  EXPECT_FALSE(entry.inputs[2].used);
  EXPECT_EQ(entry.outputs.at(0).location, 1U);
}

TEST(Reflection, MarksEliminatedResourcesUnused) {
  const Result result = compileWithReflection(R"(
    RWBuffer<float> kept, dropped;
    void store(bool enabled, RWBuffer<float> target) { if (enabled) target[0] = 1; }
    [[vk::constant_id(1)]] const uint width = 8;
    [numthreads(width, 4, 1)] void main() { store(true, kept); store(false, dropped); })",
                                              Stage::Compute);
  EXPECT_TRUE(findResource(result, "kept").used);
  EXPECT_FALSE(findResource(result, "dropped").used);
  const ReflectedEntryPoint& entry = result.reflection.entryPoints.at(0);
  EXPECT_EQ(entry.groupSize, (std::array{8U, 4U, 1U}));
  EXPECT_EQ(entry.groupSizeIds[0], 1U);
  EXPECT_FALSE(entry.groupSizeIds[1]);
}

void expectSameMembers(const ReflectedValue& actual, const nlohmann::json& types, const std::string& typeId) {
  const nlohmann::json& members = types.at(typeId).at("members");
  ASSERT_EQ(actual.members.size(), members.size());
  for (size_t i = 0; i < members.size(); ++i) {
    const ReflectedValue& member = actual.members[i];
    SCOPED_TRACE(member.name);
    EXPECT_EQ(member.name, members[i].at("name").get<std::string>());
    EXPECT_EQ(member.offset, members[i].at("offset"));
    EXPECT_EQ(member.arrayStride, members[i].value("array_stride", 0U));
    EXPECT_EQ(member.matrixStride, members[i].value("matrix_stride", 0U));
    if (member.matrixStride != 0) {
      EXPECT_NE(member.rowMajor, members[i].value("row_major", false));
    }
    if (member.baseType == BaseType::Struct) expectSameMembers(member, types, members[i].at("type"));
  }
}

void expectSameResource(const ReflectedResource& actual, const nlohmann::json& expected,
                        const nlohmann::json& types) {
  SCOPED_TRACE(actual.name);
  EXPECT_EQ(actual.count, expected.value("array", std::vector{1U})[0]);
  if (!actual.contents || actual.contents->baseType != BaseType::Struct) return;
  const nlohmann::json& element = types.at(expected.at("type").get<std::string>()).at("members").at(0);
  if (actual.stride != 0) {
    EXPECT_EQ(actual.stride, element.at("array_stride"));
  }
  expectSameMembers(*actual.contents, types, (actual.stride != 0 ? element : expected).at("type"));
}

TEST(Reflection, ReportsLiveUniforms) {
  constexpr std::string_view kShader = R"(
    float4 read, unread, folded, table[4];
    float4 main(uint index : INDEX) : SV_Target {
      const bool off = false;
      return read + table[index] + (off ? folded : 0);
    })";
  const Result result = compileWithReflection(kShader, Stage::Pixel);
  std::vector<std::string> live;
  for (const ReflectedValue& member : result.reflection.resources.at(0).contents.value().members) {
    if (member.used) live.push_back(member.name);
  }
  EXPECT_EQ(live, (std::vector<std::string>{"read", "table"}));
}

TEST(Reflection, MatchesSpirvCross) {
  const std::map<ResourceKind, std::string> jsonKeys = {
      {ResourceKind::Sampler, "separate_samplers"},   {ResourceKind::SampledImage, "separate_images"},
      {ResourceKind::StorageImage, "images"},         {ResourceKind::UniformBuffer, "ubos"},
      {ResourceKind::StorageBuffer, "ssbos"},         {ResourceKind::InputAttachment, "subpass_inputs"},
      {ResourceKind::PushConstants, "push_constants"}};
  for (const Conventions conventions : {Conventions{}, Conventions::dxc()}) {
    const Result result = compileWithReflection(kMaterialShader, Stage::Pixel, {.conventions = conventions});
    const test::TemporaryDirectory directory;
    directory.writeFile("shader.spv",
                        {reinterpret_cast<const char*>(result.module.data()), 4 * result.module.size()});
    const test::ProcessResult spirvCross = directory.runProgram({"spirv-cross", "shader.spv", "--reflect"});
    ASSERT_EQ(spirvCross.exitStatus, 0) << spirvCross.standardError;
    nlohmann::json expected = nlohmann::json::parse(spirvCross.standardOutput);

    for (const ReflectedResource& actual : result.reflection.resources) {
      if (!actual.used) continue;
      nlohmann::json& list = expected.at(jsonKeys.at(actual.kind));
      const auto match = std::find_if(list.begin(), list.end(), [&](const nlohmann::json& resource) {
        return !actual.binding || (resource.at("set") == actual.binding->set &&
                                   resource.at("binding") == actual.binding->binding);
      });
      ASSERT_NE(match, list.end()) << actual.name;
      expectSameResource(actual, *match, expected.at("types"));
      list.erase(match);
    }
    for (const auto& [kind, list] : jsonKeys) EXPECT_TRUE(expected.at(list).empty()) << list;
  }
}

TEST(Reflection, ReportsPackedVariableComponent) {
  Options options;
  options.stageInterface.packLocations = true;
  const Result result = compileWithReflection(
      "float4 main(float a : A, float3 b : B) : SV_Target { return float4(a, b); }", Stage::Pixel, options);
  const ReflectedStageVariable& packed = result.reflection.entryPoints.at(0).inputs.at(1);
  EXPECT_EQ(packed.location, 0U);
  EXPECT_EQ(packed.component, 1U);
}

TEST(Bindings, AssignCallbackTakesPrecedence) {
  Options options;
  std::vector<std::string> requestedNames;
  options.bindings.assign = [&](const BindingRequest& request) -> std::optional<Binding> {
    requestedNames.emplace_back(request.name);
    if (request.name == "Scene") return Binding{request.declared.value().set + 1, request.declared->binding};
    return request.count == 3 ? std::optional(Binding{0, 0}) : std::nullopt;
  };
  const Result result = compileWithReflection(kMaterialShader, Stage::Pixel, options);
  EXPECT_EQ(std::ranges::count(requestedNames, "visible@count"), 1);
  EXPECT_EQ(findResource(result, "Scene").binding.value().set, 2U);
  EXPECT_EQ(findResource(result, "Scene").binding.value().binding, 4U);
  EXPECT_EQ(findResource(result, "layers").binding.value().binding, 0U);
  EXPECT_EQ(findResource(result, "$Global").binding.value().binding, 1U);
}

TEST(EntryPoints, AreListedWithTheirStages) {
  const EntryPointList list = listEntryPoints({"shaders.hlsl", R"(
    struct Vertex { float4 position : SV_Position; };
    struct Factors { float edges[3] : SV_TessFactor; };
    float helper(float x) { return x; }
    Vertex vertex(float4 position : POSITION) { return (Vertex)position; }
    Factors constants() { return (Factors)1; }
    [patchconstantfunc("constants")] Vertex hull(InputPatch<Vertex, 3> patch) { return patch[0]; }
    void pixel(out float4 color : SV_Target) { color = 1; }
    [numthreads(1, 1, 1)] void compute() {}
    [shader("miss")] void miss(inout Vertex payload) {})"});
  std::vector<std::pair<std::string, std::optional<Stage>>> found;
  found.reserve(list.entryPoints.size());
  for (const EntryPointCandidate& entry : list.entryPoints) found.emplace_back(entry.name, entry.stage);
  EXPECT_EQ(found, (decltype(found){{"vertex", Stage::Vertex},
                                    {"hull", Stage::Hull},
                                    {"pixel", Stage::Pixel},
                                    {"compute", Stage::Compute},
                                    {"miss", Stage::Miss}}));
}

}  // namespace
}  // namespace hlspv
