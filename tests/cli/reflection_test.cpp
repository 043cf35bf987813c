// Compares --reflect-json with what SPIRV-Cross reflects from the same module.

#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>

#include "cli/program_fixture.h"
#include "support/text.h"

namespace hlspv::test {
namespace {

using nlohmann::json;

// The properties that both tools report, keyed by binding, member path or location.
using Properties = std::map<std::string, std::string>;

constexpr std::string_view kShader = R"(
struct Light { float3 position; float range; float2 cone[3]; row_major float3x4 toWorld; };
cbuffer Frame : register(b0) { float4x4 view; float time; float3 eye; Light lights[2]; float2x3 skew; };
StructuredBuffer<Light> more : register(t1, space2);
RWStructuredBuffer<uint4> counts : register(u2);
Texture2D textures[4] : register(t3);
TextureCube unused : register(t9);
SamplerState smooth : register(s10);
RWTexture2D<float> depths : register(u11);
Buffer<float4> table : register(t12);
struct Push { uint index; float2 shift; };
[[vk::push_constant]] ConstantBuffer<Push> push;
[[vk::constant_id(3)]] const int steps = 5;
struct Targets { float4 color : SV_Target0; uint2 id : SV_Target2; };

Targets main(float2 uv : TEXCOORD0, nointerpolation int4 tile : TILE) {
  depths[tile.xy] = time + lights[tile.z].range + more[steps].cone[1].x;
  counts[push.index] = tile;
  Targets targets = {mul(view, textures[1].Sample(smooth, uv + push.shift)) + table[0], tile.zw};
  return targets;
})";

std::string formatBindingKey(const json& resource) {
  return resource.contains("binding")
             ? formatText("{}:{}", resource["set"].dump(), resource["binding"].dump())
             : "push";
}

// SPIRV-Cross's `row_major` is SPIR-V's RowMajor, the opposite of HLSL's.
std::string formatLayout(int offset, int arrayStride, int matrixStride, bool spirvRowMajor) {
  return json{offset, arrayStride, matrixStride, spirvRowMajor}.dump();
}

void addHlspvMembers(Properties& properties, const std::string& key, const json& value) {
  for (const json& member : value.value("members", json::array())) {
    const std::string memberKey = formatText("{}.{}", key, member["name"].get<std::string>());
    properties[memberKey] = formatLayout(member["offset"], member.value("arrayStride", 0),
                                         member.value("matrixStride", 0), !member.value("rowMajor", true));
    addHlspvMembers(properties, memberKey, member);
  }
}

Properties collectHlspvProperties(const json& reflection) {
  Properties properties;
  for (const json& resource : reflection["resources"]) {
    if (!resource["used"]) continue;
    properties[formatBindingKey(resource)] =
        formatText("{} x{}", resource["kind"].get<std::string>(), resource["count"].dump());
    if (resource.contains("stride"))
      properties[formatBindingKey(resource) + " stride"] = resource["stride"].dump();
    addHlspvMembers(properties, formatBindingKey(resource), resource.value("contents", json::object()));
  }
  for (const std::string direction : {"inputs", "outputs"}) {
    for (const json& variable : reflection["entryPoints"][0][direction]) {
      if (variable.contains("location"))
        properties[direction + variable["location"].dump()] = variable["name"];
    }
  }
  for (const json& constant : reflection["specializationConstants"]) {
    properties["constant" + constant["id"].dump()] = std::to_string(constant["default"][0].get<int>());
  }
  return properties;
}

void addSpirvCrossMembers(Properties& properties, const std::string& key, const json& types,
                          const std::string& type) {
  if (!types.contains(type)) return;
  for (const json& member : types[type]["members"]) {
    const std::string memberKey = formatText("{}.{}", key, member["name"].get<std::string>());
    properties[memberKey] = formatLayout(member["offset"], member.value("array_stride", 0),
                                         member.value("matrix_stride", 0), member.value("row_major", false));
    addSpirvCrossMembers(properties, memberKey, types, member["type"]);
  }
}

void addSpirvCrossResource(Properties& properties, const json& resource, std::string kind,
                           const json& types) {
  std::string type = resource["type"];
  if (type.ends_with("Buffer")) kind = "uniformTexelBuffer";
  properties[formatBindingKey(resource)] =
      formatText("{} x{}", kind, resource.value("array", json{1})[0].dump());
  if (kind == "storageBuffer") {
    const json& elements = types[type]["members"][0];
    properties[formatBindingKey(resource) + " stride"] = elements["array_stride"].dump();
    type = elements["type"];
  }
  addSpirvCrossMembers(properties, formatBindingKey(resource), types, type);
}

Properties collectSpirvCrossProperties(const json& reflection) {
  constexpr std::pair<const char*, const char*> kKinds[] = {
      {"ubos", "uniformBuffer"},  {"ssbos", "storageBuffer"},       {"separate_images", "sampledImage"},
      {"images", "storageImage"}, {"separate_samplers", "sampler"}, {"push_constants", "pushConstants"}};
  Properties properties;
  for (const auto& [section, kind] : kKinds) {
    for (const json& resource : reflection[section])
      addSpirvCrossResource(properties, resource, kind, reflection["types"]);
  }
  for (const std::string direction : {"inputs", "outputs"}) {
    for (const json& variable : reflection[direction])
      properties[direction + variable["location"].dump()] = variable["name"];
  }
  for (const json& constant : reflection["specialization_constants"]) {
    properties["constant" + constant["id"].dump()] = constant["default_value"].dump();
  }
  return properties;
}

using ReflectionJson = ProgramFixture;

TEST_F(ReflectionJson, DescribesTextures) {
  directory.writeFile("a.frag", "Texture2DArray<uint2> layers; SamplerState state; void main() {}");
  const json resources = json::parse(runExpectingSuccess("a.frag --reflect-json -"))["resources"];
  EXPECT_EQ(resources[0]["dimension"], "2d");
  EXPECT_EQ(resources[0]["arrayed"], true);
  EXPECT_EQ(resources[0]["multisampled"], false);
  EXPECT_EQ(resources[0]["texelType"], "uint");
  EXPECT_EQ(resources[0]["texelComponentCount"], 2);
  EXPECT_FALSE(resources[1].contains("dimension"));
}

TEST_F(ReflectionJson, MatchesSpirvCross) {
  if (directory.runProgram({"/bin/sh", "-c", "command -v spirv-cross"}).exitStatus != 0)
    GTEST_SKIP() << "needs spirv-cross";
  directory.writeFile("all.frag", kShader);
  for (const std::string_view flags :
       {"-o", "--target-env vulkan1.2 -fvk-use-scalar-layout -o", "dxc -spirv -Tps_6_0 -Fo",
        "dxc -spirv -Tps_6_0 -Zpr -fvk-use-dx-layout -Fo", "dxc -spirv -Tps_6_0 -fvk-use-gl-layout -Fo"}) {
    const Properties actual = collectHlspvProperties(
        json::parse(runExpectingSuccess(formatText("{} a.spv all.frag --reflect-json -", flags))));
    EXPECT_EQ(actual, collectSpirvCrossProperties(json::parse(
                          directory.runProgram({"spirv-cross", "a.spv", "--reflect"}).standardOutput)))
        << flags;
    EXPECT_EQ(actual.size(), 30U);
  }
}

}  // namespace
}  // namespace hlspv::test
