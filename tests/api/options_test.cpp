#include <gtest/gtest.h>

#include "hlspv/arguments.h"
#include "hlspv/hlspv.h"
#include "support/text.h"

namespace hlspv {
namespace {

// Compiles a pixel shader with DXC's flags, and lists its diagnostics as "code:severity ".
std::string summarizeDiagnostics(std::vector<std::string> flags, bool dialectOnly = false) {
  constexpr std::string_view kShader = R"(
      Texture2D a : register(t0);
      cbuffer B : register(b0) { float4 b; };
      float4 main() : SV_Target { float2 truncated = b; return a[truncated]; })";
  flags.insert(flags.end(), {"-spirv", "-Tps_6_0"});
  ParsedArguments parsed = parseArguments(Dialect::Dxc, flags);
  parsed.options.warnings.dialectOnly = dialectOnly;
  std::string summary = parsed.error;
  for (const Diagnostic& diagnostic : compile({"a.hlsl", kShader}, parsed.options).diagnostics)
    appendText(summary, "{}:{} ", diagnostic.code,
               diagnostic.severity == Severity::Error ? "error" : "warning");
  return summary;
}

TEST(WarningOptions, DialectOnlyDropsOwnWarnings) {
  EXPECT_EQ(summarizeDiagnostics({}), "conversion:warning binding-collision:warning ");
  EXPECT_EQ(summarizeDiagnostics({}, /*dialectOnly=*/true), "conversion:warning ");
}

TEST(WarningOptions, PromotesOneWarning) {
  EXPECT_EQ(summarizeDiagnostics({"-Werror=conversion"}), "conversion:error ");
  EXPECT_EQ(summarizeDiagnostics({"-Werror=non-gcc"}), "conversion:error ");
  EXPECT_EQ(summarizeDiagnostics({"-Werror=binding-collision"}),
            "conversion:warning binding-collision:error ");
  EXPECT_EQ(summarizeDiagnostics({"-Werror=conversion", "-w"}), "");
}

TEST(WarningOptions, LastFlagForNameApplies) {
  constexpr std::string_view kBothWarnings = "conversion:warning binding-collision:warning ";
  EXPECT_EQ(summarizeDiagnostics({"-Wno-error=conversion", "-WX"}), kBothWarnings);
  EXPECT_EQ(summarizeDiagnostics({"-Werror=conversion", "-Wno-error=conversion"}), kBothWarnings);
  EXPECT_EQ(summarizeDiagnostics({"-Wno-error=conversion", "-Werror=conversion"}), "conversion:error ");
  EXPECT_EQ(summarizeDiagnostics({"-Wno-conversion", "-Werror=conversion"}), "conversion:error ");
  EXPECT_EQ(summarizeDiagnostics({"-Werror=conversion", "-Wno-conversion"}), "binding-collision:warning ");
  EXPECT_EQ(summarizeDiagnostics({"-Wno-everything", "-Werror=conversion"}), "conversion:error ");
}

TEST(OptionRanges, ReportsNameValueAndRange) {
  const std::pair<Options, std::string_view> cases[] = {
      {{.stage = static_cast<Stage>(99)}, "option 'stage' is 99, but must be from 0 to 14"},
      {{.conventions = {.layout = static_cast<LayoutRules>(5)}}, "option 'conventions.layout' is 5"},
      {{.language = {.version = 21}}, "option 'language.version' is 21, but must be 2016"},
      {{.language = {.shaderModel = 6}}, "option 'language.shaderModel' is 6, but must be from 40 to 70"},
      {{.target = {.vulkanMinor = 13}}, "option 'target.vulkanMinor' is 13, but must be from 0 to 4"},
      {{.target = {.spirvMinor = 7}}, "option 'target.spirvMinor' is 7"},
      {{.bindings = {.shifts = {{static_cast<ResourceClass>(8)}}}},
       "option 'bindings.shifts[].resourceClass'"},
      {{.bindings = {.registers = {{.letter = 'x'}}}}, "option 'bindings.registers[].letter'"},
      {{.code = {.debugInfo = static_cast<DebugInfo>(9)}}, "option 'code.debugInfo' is 9"},
  };
  const Source source{"a.frag", "void main() {}"};
  for (const auto& [options, message] : cases) {
    const Result result = compile(source, options);
    ASSERT_EQ(result.diagnostics.size(), 1U) << message;
    EXPECT_EQ(result.diagnostics[0].code, "invalid-option");
    EXPECT_TRUE(result.diagnostics[0].message.starts_with(message)) << result.diagnostics[0].message;
    EXPECT_FALSE(preprocessSource(source, options).succeeded);
    EXPECT_FALSE(listEntryPoints(source, options).succeeded);
  }
}

TEST(BindingCallback, ReceivesUseAndDeclaredSet) {
  constexpr std::string_view kShader = R"(
      Texture2D spaceOnly : register(space1);
      Texture2D unused : register(t3, space2);
      Texture2D plain;
      float4 main() : SV_Target { return spaceOnly[uint2(0, 0)] + plain[uint2(0, 0)]; })";
  std::string log;
  Options options = dxcOptions();
  options.bindings.assign = [&](const BindingRequest& request) -> std::optional<Binding> {
    appendText(log, "{} {} {} {};", request.name, request.used, request.declaredSet.value_or(99),
               request.declared.has_value());
    return std::nullopt;
  };
  EXPECT_TRUE(compile({"a.frag", kShader}, options).succeeded);
  EXPECT_EQ(log, "spaceOnly true 1 false;unused false 2 true;plain true 99 false;");
}

TEST(TextureReflection, HasDimensionAndTexelType) {
  constexpr std::string_view kShader = R"(
      Texture1D line1; Texture2DMSArray<uint2> layers; RWTexture3D<int> volume; TextureCubeArray<half3> cubes;
      Buffer<float2> texels; [[vk::input_attachment_index(0)]] SubpassInput subpass;
      SamplerState state; StructuredBuffer<float> values;
      void main() {})";
  using enum TextureDimension;
  using Row = std::tuple<TextureDimension, bool, bool, BaseType, uint32_t>;
  const std::vector<Row> expected = {
      {Texture1D, false, false, BaseType::Float, 4}, {Texture2D, true, true, BaseType::UInt, 2},
      {Texture3D, false, false, BaseType::Int, 1},   {Cube, true, false, BaseType::Float, 3},
      {Buffer, false, false, BaseType::Float, 2},    {SubpassInput, false, false, BaseType::Float, 4},
      {None, false, false, BaseType::Other, 0},      {None, false, false, BaseType::Other, 0}};
  const Result result = compile({"a.frag", kShader}, {.extras = {.reflection = true}});
  std::vector<Row> rows;
  rows.reserve(result.reflection.resources.size());
  for (const ReflectedResource& resource : result.reflection.resources) {
    rows.emplace_back(resource.dimension, resource.arrayed, resource.multisampled, resource.texelType,
                      resource.texelComponentCount);
  }
  EXPECT_EQ(rows, expected) << formatDiagnostics(result.diagnostics);
}

TEST(Arguments, AcceptsAnyRangeOfStrings) {
  const char* const pointers[] = {"-spirv", "-T ps_6_10"};
  EXPECT_EQ(parseArguments(Dialect::Dxc, pointers).options.language.shaderModel, 70U);
  EXPECT_EQ(parseArguments(Dialect::Glslang, {"-S", "frag"}).options.stage, Stage::Pixel);
  EXPECT_EQ(parseArguments(Dialect::Glslc, {}).error, "");
}

TEST(Arguments, DetectsForeignFeatureDespiteErrors) {
  EXPECT_EQ(parseArguments(Dialect::Dxc, {"-unknown", "-T", "rootsig_1_1"}).foreignFeature, "DXIL");
  EXPECT_EQ(parseArguments(Dialect::Dxc, {"-P", "a.hlsl"}).foreignFeature, "DXIL");
  EXPECT_EQ(parseArguments(Dialect::Dxc, {"-dumpbin", "a.spv"}).foreignFeature, "");
  EXPECT_EQ(parseArguments(Dialect::Glslc, {"a.frag"}).foreignFeature, "GLSL");
  EXPECT_EQ(parseArguments(Dialect::Glslc, {"-x", "glsl", "a.hlsl"}).foreignFeature, "GLSL");
  EXPECT_EQ(parseArguments(Dialect::Glslc, {"a.frag", "-x", "hlsl"}).foreignFeature, "");
  EXPECT_EQ(parseArguments(Dialect::Glslc, {"a.frag.hlsl"}).foreignFeature, "");

  const ParsedArguments parsed = parseArguments(Dialect::Dxc, {"-unknown", "-other", "--help", "-spirv"});
  EXPECT_TRUE(parsed.error.starts_with("unknown flag '-unknown'"));
  EXPECT_EQ(parsed.foreignFeature, "");
  EXPECT_EQ(parsed.infoText, "");
}

}  // namespace
}  // namespace hlspv
