// Uses the headers by glslang's paths and names, as a program that was written for glslang does.

#include <SPIRV/GlslangToSpv.h>
#include <SPIRV/Logger.h>
#include <SPIRV/SpvTools.h>
#include <SPIRV/disassemble.h>
#include <StandAlone/DirStackFileIncluder.h>
#include <glslang/Include/ResourceLimits.h>
#include <glslang/Include/Types.h>
#include <glslang/MachineIndependent/Versions.h>
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/build_info.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <regex>
#include <sstream>

#include "support/temporary_directory.h"

static_assert(GLSLANG_VERSION_GREATER_THAN(15, 9, 9) && GLSLANG_VERSION_LESS_OR_EQUAL_TO(16, 6, 0));

namespace hlspv::test {
namespace {

constexpr const char* kEmptyPixelShader = "float4 main() : SV_Target { return 0; }\n";

constexpr const char* kTexturedPixelShader = R"(
cbuffer Scene : register(b2, space1) { float4 tint; };
Texture2D albedo : register(t3);
Texture2D detail;
layout(set = 2) SamplerState linearSampler;
float4 main(float2 uv : UV) : SV_Target {
  return tint * albedo.Sample(linearSampler, uv) * detail.Sample(linearSampler, uv);
})";

testing::AssertionResult containsText(const std::string& text, std::string_view expected) {
  if (text.contains(expected)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "'" << expected << "' is not in:\n" << text;
}

// One shader and its program.
struct GlslangClient {
  explicit GlslangClient(const char* text, EShLanguage stage = EShLangFragment)
      : source(text), shader(stage) {
    shader.setStrings(&source, 1);
    shader.setEnvInput(glslang::EShSourceHlsl, stage, glslang::EShClientVulkan, 100);
    program.addShader(&shader);
  }

  bool parse(unsigned messages = EShMsgDefault) {
    return shader.parse(GetDefaultResources(), 100, false, static_cast<EShMessages>(messages));
  }
  bool parse(glslang::TShader::Includer& includer) {
    return shader.parse(GetDefaultResources(), 100, ENoProfile, false, false, EShMsgDefault, includer);
  }
  testing::AssertionResult parseAndLink(unsigned messages = EShMsgDefault) {
    if (parse(messages) && program.link(static_cast<EShMessages>(messages)))
      return testing::AssertionSuccess();
    return testing::AssertionFailure() << shader.getInfoLog() << program.getInfoLog();
  }

  std::vector<unsigned> generateModule(glslang::SpvOptions options = {}) {
    std::vector<unsigned> module;
    glslang::GlslangToSpv(*shader.getIntermediate(), module, &logger, &options);
    return module;
  }
  std::string generateListing(const glslang::SpvOptions& options = {}) {
    std::ostringstream listing;
    spv::Disassemble(listing, generateModule(options));
    return listing.str();
  }

  // Returns "set:binding" for the variable `name` in the module.
  std::string findBinding(const std::string& name) {
    const std::string listing = generateListing();
    const auto findOperand = [&](const std::string& decoration) {
      std::smatch match;
      std::regex_search(listing, match, std::regex("\\(" + name + "\\) " + decoration + " (\\d+)"));
      return match.str(1);
    };
    return findOperand("DescriptorSet") + ':' + findOperand("Binding");
  }

  const glslang::TObjectReflection& findUniform(const char* name) const {
    return program.getUniform(program.getUniformIndex(name));
  }
  const glslang::TObjectReflection& findBlock(const char* name) const {
    return program.getUniformBlock(program.getReflectionIndex(name));
  }

  const char* source;
  glslang::TShader shader;
  glslang::TProgram program;
  spv::SpvBuildLogger logger;
};

// Reads from maps, and logs each request.
class RecordingIncluder : public glslang::TShader::Includer {
 public:
  IncludeResult* includeLocal(const char* name, const char* includer, size_t depth) override {
    return findFile(localFiles, "local", name, includer, depth);
  }
  IncludeResult* includeSystem(const char* name, const char* includer, size_t depth) override {
    return findFile(systemFiles, "system", name, includer, depth);
  }
  void releaseInclude(IncludeResult* result) override {
    --unreleasedCount;
    delete result;
  }

  std::map<std::string, std::string> localFiles;
  std::map<std::string, std::string> systemFiles;
  std::string localError;
  std::vector<std::string> requests;
  int unreleasedCount = 0;

 private:
  IncludeResult* findFile(const std::map<std::string, std::string>& files, const std::string& kind,
                          const std::string& name, const char* includer, size_t depth) {
    requests.push_back(kind + ' ' + name + " <" + includer + "> " + std::to_string(depth));
    const auto file = files.find(name);
    if (file == files.end() && (kind != "local" || localError.empty())) return nullptr;
    ++unreleasedCount;
    if (file == files.end()) return new IncludeResult("", localError.data(), localError.size(), nullptr);
    return new IncludeResult(kind + '/' + name, file->second.data(), file->second.size(), nullptr);
  }
};

TEST(GlslangApi, AppendsTheModuleForTheRequestedTarget) {
  GlslangClient client(kEmptyPixelShader);
  client.shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_1);
  client.shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_4);
  EXPECT_EQ(client.program.getIntermediate(EShLangFragment), nullptr);
  ASSERT_TRUE(client.parseAndLink());
  EXPECT_EQ(client.program.getIntermediate(EShLangVertex), nullptr);
  std::vector<unsigned> module{7};
  glslang::GlslangToSpv(*client.program.getIntermediate(EShLangFragment), module);
  ASSERT_GT(module.size(), 5U);
  EXPECT_EQ(module[0], 7U);
  EXPECT_EQ(module[1], 0x07230203U);
  EXPECT_EQ(module[2], 0x00010400U);
  EXPECT_STREQ(client.shader.getInfoLog(), "");
  EXPECT_STREQ(client.program.getInfoLog(), "");
}

TEST(GlslangApi, DefaultTargetIsSpirv10ForAnyVulkanVersion) {
  GlslangClient client(kEmptyPixelShader);
  client.shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_3);
  ASSERT_TRUE(client.parseAndLink());
  EXPECT_EQ(client.generateModule().at(1), 0x00010000U);
}

TEST(GlslangApi, SelectsHlslByMessagesUnlessTheEnvironmentOverridesThem) {
  GlslangClient client(kEmptyPixelShader);
  client.shader.setEnvInput(glslang::EShSourceNone, EShLangFragment, glslang::EShClientNone, 0);
  EXPECT_FALSE(client.parse());
  EXPECT_TRUE(containsText(client.shader.getInfoLog(), "ERROR: hlspv compiles only HLSL"));
  EXPECT_TRUE(client.parse(EShMsgReadHlsl));
  client.shader.setEnvInput(glslang::EShSourceGlsl, EShLangFragment, glslang::EShClientVulkan, 100);
  EXPECT_FALSE(client.parse(EShMsgReadHlsl));
}

TEST(GlslangApi, RejectsUnsupportedSettingsByName) {
  const auto getError = [](const auto& configure) {
    GlslangClient client(kEmptyPixelShader);
    configure(client.shader);
    return client.parse() ? std::string() : client.shader.getInfoLog();
  };
  using namespace glslang;
  EXPECT_TRUE(containsText(
      getError([](TShader& shader) { shader.setEnvClient(EShClientOpenGL, EShTargetOpenGL_450); }),
      "EShClientOpenGL"));
  EXPECT_TRUE(containsText(
      getError([](TShader& shader) { shader.setEnvClient(EShClientVulkan, EShTargetOpenGL_450); }),
      "setEnvClient()"));
  EXPECT_TRUE(containsText(
      getError([](TShader& shader) { shader.setEnvTarget(EShTargetSpv, EShTargetLanguageVersionCount); }),
      "setEnvTarget()"));
  EXPECT_TRUE(
      containsText(getError([](TShader& shader) { shader.setResourceSetBinding({"t0", "one", "2"}); }),
                   "setResourceSetBinding()"));

  GlslangClient invalidStage(kEmptyPixelShader, EShLangCount);
  EXPECT_FALSE(invalidStage.parse());
  EXPECT_FALSE(invalidStage.program.link(EShMsgDefault));

  GlslangClient client(kEmptyPixelShader);
  ASSERT_TRUE(client.parseAndLink());
  EXPECT_TRUE(client.generateModule({.compileOnly = true}).empty());
  EXPECT_TRUE(containsText(client.logger.getAllMessages(), "compileOnly"));
}

TEST(GlslangApi, RejectsStepsOutOfOrder) {
  GlslangClient client(kEmptyPixelShader);
  EXPECT_FALSE(client.program.mapIO());
  EXPECT_FALSE(client.program.buildReflection());
  EXPECT_TRUE(client.generateModule().empty());
  EXPECT_FALSE(client.program.link(EShMsgDefault));
  EXPECT_TRUE(containsText(client.program.getInfoLog(), "requires a successful TShader::parse()"));
}

TEST(GlslangApi, RejectsTwoShadersForOneStage) {
  GlslangClient first(kEmptyPixelShader);
  GlslangClient second(kEmptyPixelShader);
  ASSERT_TRUE(second.parse());
  first.program.addShader(&second.shader);
  EXPECT_FALSE(first.parseAndLink());
  EXPECT_TRUE(containsText(first.program.getInfoLog(), "ERROR: Linking fragment stage: hlspv supports one"));
}

TEST(GlslangApi, RenamesTheSourceEntryPoint) {
  GlslangClient client("float4 shade() : SV_Target { return SCALE; }");
  client.shader.setPreamble("#define SCALE 2.5\n");
  client.shader.setSourceEntryPoint("shade");
  client.shader.setEntryPoint("exported");
  ASSERT_TRUE(client.parseAndLink());
  EXPECT_TRUE(
      std::regex_search(client.generateListing(), std::regex("EntryPoint Fragment \\d+ +\"exported\"")));
}

TEST(GlslangApi, MissingEntryPointIsALinkWarningAndGeneratesNoModule) {
  GlslangClient client(kEmptyPixelShader, EShLangCompute);
  client.shader.setEntryPoint("cs");
  ASSERT_TRUE(client.parseAndLink());
  EXPECT_STREQ(client.shader.getInfoLog(), "");
  EXPECT_STREQ(client.program.getInfoLog(), "WARNING: Linking compute stage: Entry point not found\n");
  EXPECT_FALSE(client.program.buildReflection());
  EXPECT_TRUE(client.generateModule().empty());
  EXPECT_TRUE(containsText(client.logger.getAllMessages(), "error: entry point 'cs' was not found"));
}

TEST(GlslangApi, InfoLogHasOneLineForEachErrorAndACount) {
  GlslangClient client("float color;\nfloat4 main() : SV_Target { return colour; }");
  client.shader.setPreamble("#define A\n#define B\n");
  client.shader.setSourceFile("debug_only.hlsl");
  EXPECT_FALSE(client.parse());
  const std::regex expected(
      "ERROR: 0:2: '' : .*'colour'.*'color'.*\nERROR: 1 compilation errors\\.  No code generated\\.\n\n");
  EXPECT_TRUE(std::regex_match(client.shader.getInfoLog(), expected)) << client.shader.getInfoLog();
}

TEST(GlslangApi, EachStringHasItsOwnNameLengthAndLineNumbers) {
  const char* strings[] = {"float a;\nfloat b;\nexcluded", "\nfloat f() { return x; }\n", "float g() { ret",
                           "urn y; }"};
  const int lengths[] = {18, -1, -1, -1};
  const char* names[] = {"first.hlsl", "dir\\second.hlsl", nullptr, nullptr};
  GlslangClient client("");
  client.shader.setStringsWithLengthsAndNames(strings, lengths, names, 4);
  EXPECT_FALSE(client.parse());
  EXPECT_TRUE(containsText(client.shader.getInfoLog(), "ERROR: dir\\second.hlsl:2: '' : 'x'"));
  EXPECT_TRUE(containsText(client.shader.getInfoLog(), "ERROR: 2:1: '' : 'y'"));
  EXPECT_TRUE(containsText(client.shader.getInfoLog(), "ERROR: 2 compilation errors."));
}

TEST(GlslangApi, MessagesSelectColumnsAndAbsolutePaths) {
  GlslangClient client("float f() { return x; }");
  const char* name = "a.hlsl";
  client.shader.setStringsWithLengthsAndNames(&client.source, nullptr, &name, 1);
  EXPECT_FALSE(client.parse(EShMsgDisplayErrorColumn | EShMsgAbsolutePath));
  EXPECT_TRUE(
      containsText(client.shader.getInfoLog(), std::filesystem::absolute(name).string() + ":1:20: '' : "));
}

TEST(GlslangApi, MessagesSelectLanguageOptionsAndTheAst) {
  const char* source = "RWStructuredBuffer<half> b; [numthreads(1, 1, 1)] void main() { b[0] = 1; }";
  GlslangClient client(source, EShLangCompute);
  ASSERT_TRUE(client.parseAndLink(EShMsgHlslEnable16BitTypes | EShMsgAST));
  EXPECT_TRUE(containsText(client.generateListing(), "TypeFloat 16"));
  EXPECT_TRUE(containsText(client.shader.getInfoDebugLog(), "Function Definition: @main("));

  const char* dx9Source = "sampler2D s; float4 main(float2 uv : UV) : COLOR { return tex2D(s, uv); }";
  EXPECT_FALSE(GlslangClient(dx9Source).parse());
  EXPECT_TRUE(GlslangClient(dx9Source).parse(EShMsgHlslDX9Compatible));
}

TEST(GlslangApi, LogsOnlyTheWarningsThatGlslangHas) {
  const char* source = "[unknown] float4 main() : SV_Target { return 0; }";
  GlslangClient client(source);
  ASSERT_TRUE(client.parse());
  EXPECT_TRUE(containsText(client.shader.getInfoLog(), "WARNING: 0:1: "));

  GlslangClient suppressed(source);
  ASSERT_TRUE(suppressed.parse(EShMsgSuppressWarnings));
  EXPECT_STREQ(suppressed.shader.getInfoLog(), "");

  GlslangClient collision(
      "Texture2D t : register(t0); cbuffer C : register(b0) { int i; }; float4 main() : SV_Target { return "
      "t[i.xx]; }");
  ASSERT_TRUE(collision.parse());
  EXPECT_STREQ(collision.shader.getInfoLog(), "");
}

TEST(GlslangApi, WithoutMapIoShiftsAndAutomaticBindingsDoNotApply) {
  GlslangClient client(kTexturedPixelShader);
  client.shader.setAutoMapBindings(true);
  client.shader.setShiftBinding(glslang::EResTexture, 10);
  client.shader.setResourceSetBinding({"5"});
  ASSERT_TRUE(client.parseAndLink());
  EXPECT_EQ(client.findBinding("albedo"), "0:3");
  EXPECT_EQ(client.findBinding("detail"), "0:0");
  EXPECT_EQ(client.findBinding("linearSampler"), "2:0");
}

TEST(GlslangApi, MapIoWithoutAutomaticBindingsShiftsOnlyRegisters) {
  GlslangClient client(kTexturedPixelShader);
  client.shader.setShiftTextureBinding(10);
  client.shader.setResourceSetBinding({"5"});
  ASSERT_TRUE(client.parseAndLink());
  ASSERT_TRUE(client.program.mapIO());
  EXPECT_EQ(client.findBinding("albedo"), "5:13");
  EXPECT_EQ(client.findBinding("detail"), "5:0");
  ASSERT_TRUE(client.program.buildReflection());
  EXPECT_EQ(client.findUniform("albedo").getBinding(), 13);
  EXPECT_EQ(client.findUniform("detail").getBinding(), -1);
}

TEST(GlslangApi, MapIoAppliesSettingsThatFollowParse) {
  GlslangClient client(kTexturedPixelShader);
  ASSERT_TRUE(client.parseAndLink());
  client.shader.setAutoMapBindings(true);
  client.shader.setShiftBinding(glslang::EResTexture, 10);
  client.shader.setShiftBinding(glslang::EResSampler, 20);
  client.shader.setShiftBindingForSet(glslang::EResSampler, 0, 2);
  client.shader.setShiftBinding(glslang::EResUbo, 30);
  client.shader.setShiftBindingForSet(glslang::EResUbo, 40, 1);
  ASSERT_TRUE(client.program.mapIO());
  EXPECT_EQ(client.findBinding("albedo"), "0:13");
  EXPECT_EQ(client.findBinding("detail"), "0:10");
  EXPECT_EQ(client.findBinding("linearSampler"), "2:20");
  ASSERT_TRUE(client.program.buildReflection());
  EXPECT_EQ(client.findBlock("Scene").getBinding(), 42);
  EXPECT_EQ(client.findBlock("Scene").getType()->getQualifier().layoutSet, 1U);
}

TEST(GlslangApi, HlslIoMappingShiftsByRegisterClass) {
  for (const bool usesRegisterClasses : {false, true}) {
    GlslangClient client("RWTexture2D<float> image : register(u1); void main() { image[int2(0, 0)] = 1; }");
    client.shader.setHlslIoMapping(usesRegisterClasses);
    client.shader.setShiftImageBinding(10);
    client.shader.setShiftUavBinding(20);
    ASSERT_TRUE(client.parseAndLink());
    ASSERT_TRUE(client.program.mapIO());
    EXPECT_EQ(client.findBinding("image"), usesRegisterClasses ? "0:21" : "0:11");
  }
}

TEST(GlslangApi, RegisterBindingsApplyWithoutMapIo) {
  GlslangClient client(kTexturedPixelShader);
  client.shader.setResourceSetBinding({"t3", "6", "9"});
  ASSERT_TRUE(client.parseAndLink());
  EXPECT_EQ(client.findBinding("albedo"), "6:9");
}

TEST(GlslangApi, SettersReachTheModule) {
  GlslangClient pixel(kTexturedPixelShader);
  pixel.shader.setEnvTargetHlslFunctionality1();
  pixel.shader.setTextureSamplerTransformMode(EShTexSampTransUpgradeTextureRemoveSampler);
  ASSERT_TRUE(pixel.parseAndLink());
  EXPECT_TRUE(containsText(pixel.generateListing(), "SPV_GOOGLE_hlsl_functionality1"));
  EXPECT_EQ(pixel.findBinding("linearSampler"), ":");

  GlslangClient vertex("float4 main(float4 p : P) : SV_Position { return p; }", EShLangVertex);
  vertex.shader.setInvertY(true);
  ASSERT_TRUE(vertex.parseAndLink());
  EXPECT_TRUE(containsText(vertex.generateListing(), "FNegate"));
}

TEST(GlslangApi, SpvOptionsSelectOptimizationAndDebugInformation) {
  GlslangClient client(
      "float4 scale(float4 v) { return v * 2; }\nfloat4 main(float4 c : C) : SV_Target { return scale(c); }");
  ASSERT_TRUE(client.parseAndLink());
  EXPECT_TRUE(containsText(client.generateListing(), "FunctionCall"));
  EXPECT_FALSE(client.generateListing({.disableOptimizer = false}).contains("FunctionCall"));
  EXPECT_FALSE(client.generateListing({.stripDebugInfo = true}).contains("Name"));
  EXPECT_TRUE(containsText(client.generateListing({.generateDebugInfo = true}), "return v * 2;"));
  EXPECT_TRUE(containsText(client.generateListing({.emitNonSemanticShaderDebugInfo = true}),
                           "NonSemantic.Shader.DebugInfo.100"));
  EXPECT_EQ(client.logger.getAllMessages(), "");
}

TEST(GlslangApi, LinkKeepsUncalledFunctionsOnRequest) {
  for (const EShMessages messages : {EShMsgDefault, EShMsgKeepUncalled}) {
    GlslangClient client("float uncalled() { return 1; } void main() {}");
    ASSERT_TRUE(client.parse() && client.program.link(messages));
    EXPECT_EQ(client.generateListing().contains("uncalled("), messages == EShMsgKeepUncalled);
  }
}

TEST(GlslangApi, IncluderGetsLocalThenSystemRequestsOnlyDuringParse) {
  RecordingIncluder includer;
  includer.localFiles = {{"a.h", "#include \"b.h\"\n"}};
  includer.systemFiles = {{"b.h", "#define B 2\n"}, {"c.h", "#define C 3\n"}};
  GlslangClient client("#include \"a.h\"\n#include <c.h>\nint main() : SV_Target { return B * C * 1000; }");
  ASSERT_TRUE(client.parse(includer)) << client.shader.getInfoLog();
  EXPECT_EQ(includer.unreleasedCount, 0);

  // These options need a second compilation.
  includer.localFiles.clear();
  includer.systemFiles.clear();
  client.source = "";
  EXPECT_TRUE(containsText(client.generateListing({.disableOptimizer = false}), "Constant 6000"));
  const std::vector<std::string> expected{"local a.h <> 1", "local b.h <local/a.h> 2",
                                          "system b.h <local/a.h> 2", "system c.h <> 1"};
  EXPECT_EQ(includer.requests, expected);
}

TEST(GlslangApi, IncluderErrorAppearsInTheLog) {
  RecordingIncluder includer;
  includer.localError = "the archive is closed";
  GlslangClient client("#include \"a.h\"\n");
  EXPECT_FALSE(client.parse(includer));
  EXPECT_TRUE(containsText(client.shader.getInfoLog(), "ERROR: 0:1: "));
  EXPECT_TRUE(containsText(client.shader.getInfoLog(), includer.localError));
  EXPECT_EQ(includer.unreleasedCount, 0);
}

TEST(GlslangApi, ParseWithNoIncluderDoesNotReadFiles) {
  const TemporaryDirectory directory;
  directory.writeFile("a.h", kEmptyPixelShader);
  const std::string source = "#include \"" + directory.getPath("a.h") + "\"\n";
  EXPECT_FALSE(GlslangClient(source.c_str()).parse());
  DirStackFileIncluder includer;
  EXPECT_TRUE(GlslangClient(source.c_str()).parse(includer));
}

TEST(GlslangApi, PreprocessedTextParsesWithItsOriginalLocations) {
  RecordingIncluder includer;
  includer.localFiles = {{"a.h", "\nfloat f() { return MISSING; }\n"}};
  GlslangClient client("#include \"a.h\"\n\nfloat g() { return y; }\n");
  client.shader.setPreamble("#define MISSING x\n");
  std::string text;
  ASSERT_TRUE(
      client.shader.preprocess(nullptr, 100, ENoProfile, false, false, EShMsgDefault, &text, includer));
  client.source = text.c_str();
  EXPECT_FALSE(client.parse());
  EXPECT_TRUE(containsText(client.shader.getInfoLog(), "ERROR: local/a.h:2: '' : 'x'"));
  EXPECT_TRUE(containsText(client.shader.getInfoLog(), "ERROR: 0:3: '' : 'y'"));
}

TEST(GlslangApi, DirStackFileIncluderSearchesOpenFilesThenExternalDirectories) {
  const TemporaryDirectory directory;
  directory.writeFile("root/nested/a.h", "#include \"sibling.h\"\n#include \"outer.h\"\n");
  const std::set<std::string> expectedNames{"root/nested/sibling.h", "root/outer.h", "root/last.h",
                                            "local2/l.h", "system1/s.h"};
  std::set<std::string> expected{directory.getPath("root/nested/a.h")};
  for (const std::string& name : expectedNames) {
    directory.writeFile(name, "");
    expected.insert(directory.getPath(name));
  }
  for (const char* name :
       {"root/sibling.h", "root/nested/last.h", "local2/outer.h", "local1/l.h", "root/s.h", "system2/s.h"})
    directory.writeFile(name, "#error this file has a lower priority\n");

  DirStackFileIncluder includer;
  for (const char* name : {"local1", "local2"}) includer.pushExternalLocalDirectory(directory.getPath(name));
  for (const char* name : {"system1", "system2"}) includer.pushExternalDirectory(directory.getPath(name));
  GlslangClient client(
      "#include \"nested/a.h\"\n#include \"last.h\"\n#include \"l.h\"\n#include <s.h>\nvoid main() {}");
  const std::string path = directory.getPath("root/main.hlsl");
  const char* name = path.c_str();
  client.shader.setStringsWithLengthsAndNames(&client.source, nullptr, &name, 1);
  EXPECT_TRUE(client.parse(includer)) << client.shader.getInfoLog();
  EXPECT_EQ(includer.getIncludedFiles(), expected);
}

constexpr const char* kReflectedShader = R"(
struct Light { float3 position; float radius; };
cbuffer Scene : register(b1) { float2x3 transform; float unused; Light lights[2]; float weights[3]; int last; };
ConstantBuffer<Light> sun : register(b2);
[[vk::push_constant]] cbuffer Push { double4x2 wide; };
Texture2DArray<uint> layers[4] : register(t4);
RWTexture3D<int> volume : register(u5);
Texture2D unusedTexture;
RWStructuredBuffer<float4> results : register(u6);
[numthreads(8, 4, 2)]
void main(uint i : SV_GroupIndex) {
  volume[i.xxx] = layers[1][i.xxx] + last;
  results[results.IncrementCounter()] = transform[0].x + lights[i].radius + weights[i] + sun.radius + (float)wide[0].x;
})";

TEST(GlslangApi, ReflectsUsedMembersAndBlocks) {
  GlslangClient client(kReflectedShader, EShLangCompute);
  ASSERT_TRUE(client.parseAndLink());
  glslang::TProgram& program = client.program;
  EXPECT_EQ(program.getNumUniformVariables(), 0);
  ASSERT_TRUE(program.buildReflection());
  EXPECT_FALSE(program.buildReflection());
  EXPECT_EQ(program.getUniformIndex("unused"), -1);
  EXPECT_EQ(program.getUniformIndex("unusedTexture"), -1);
  EXPECT_EQ(program.getLocalSize(1), 4U);

  const int scene = program.getReflectionIndex("Scene");
  EXPECT_STREQ(program.getUniformBlockName(scene), "Scene");
  EXPECT_EQ(program.getUniformBlockSize(scene), 120);
  EXPECT_EQ(program.getUniformBlockBinding(scene), 1);
  EXPECT_EQ(program.getUniformBlock(scene).numMembers, 8);

  const int weights = program.getUniformIndex("weights");
  EXPECT_EQ(program.getUniformBlockIndex(weights), scene);
  EXPECT_EQ(program.getUniformBufferOffset(weights), 80);
  EXPECT_EQ(program.getUniformArraySize(weights), 3);
  EXPECT_EQ(program.getUniformType(weights), 0x1406);  // GL_FLOAT
  EXPECT_EQ(program.getUniform(weights).arrayStride, 16);
  EXPECT_EQ(program.getUniformStages(weights), EShLangComputeMask);

  EXPECT_EQ(client.findUniform("transform").glDefineType, 0x8B65);  // GL_FLOAT_MAT2x3
  EXPECT_EQ(client.findUniform("transform").getType()->getMatrixRows(), 3);
  EXPECT_EQ(client.findUniform("wide").glDefineType, 0x8F4D);  // GL_DOUBLE_MAT4x2
  EXPECT_EQ(client.findUniform("lights.radius").offset, 60);
  EXPECT_EQ(client.findUniform("sun.radius").offset, 12);
  EXPECT_TRUE(client.findBlock("Push").getType()->getQualifier().isPushConstant());
  EXPECT_EQ(client.findUniform("results.@data").arrayStride, 16);
  EXPECT_STREQ(program.getUniformBlockName(client.findBlock("results").counterIndex), "results@count");
  EXPECT_EQ(client.findBlock("results@count").getBinding(), -1);

  EXPECT_EQ(program.getUniform(1000).size, -1);
  EXPECT_EQ(program.getUniformTType(-1), nullptr);
}

TEST(GlslangApi, ReflectsTextureTypes) {
  GlslangClient client(kReflectedShader, EShLangCompute);
  ASSERT_TRUE(client.parseAndLink());
  ASSERT_TRUE(client.program.buildReflection());
  const glslang::TObjectReflection& layers = client.findUniform("layers");
  EXPECT_EQ(layers.glDefineType, 0x8DD7);  // GL_UNSIGNED_INT_SAMPLER_2D_ARRAY
  EXPECT_EQ(layers.size, 4);
  EXPECT_EQ(layers.index, -1);
  ASSERT_TRUE(layers.getType()->isTexture());
  EXPECT_EQ(layers.getType()->getSampler().dim, glslang::Esd2D);
  EXPECT_EQ(layers.getType()->getSampler().type, glslang::EbtUint);
  EXPECT_TRUE(layers.getType()->getSampler().arrayed);
  EXPECT_EQ(client.findUniform("volume").glDefineType, 0x9059);  // GL_INT_IMAGE_3D
  EXPECT_TRUE(client.findUniform("volume").getType()->isImage());
}

TEST(GlslangApi, ReflectionOptionsSelectNamesAndTables) {
  GlslangClient client(kReflectedShader, EShLangCompute);
  ASSERT_TRUE(client.parseAndLink());
  ASSERT_TRUE(client.program.buildReflection(EShReflectionStrictArraySuffix | EShReflectionBasicArraySuffix |
                                             EShReflectionSeparateBuffers | EShReflectionAllBlockVariables |
                                             EShReflectionIntermediateIO));
  EXPECT_EQ(client.findUniform("lights[1].radius").offset, 76);
  EXPECT_EQ(client.findUniform("weights[0]").size, 3);
  EXPECT_EQ(client.findUniform("unused").offset, 40);
  EXPECT_EQ(client.program.getNumUniformBlocks(), 3);
  EXPECT_EQ(client.program.getNumBufferBlocks(), 2);
  EXPECT_EQ(client.program.getBufferVariable(0).name, "results.@data[0]");
  EXPECT_EQ(client.program.getPipeInput(0).name, "i");
}

TEST(GlslangApi, ReflectionMergesStagesAndListsEveryVertexInputInOrder) {
  const char* source = R"(
    float4 both;
    float4 vertexOnly;
    struct Input { float2 unused : A; float4 position : B; };
    float4 vs(Input input) : SV_Position { return input.position * both * vertexOnly; }
    float4 ps(float4 color : C) : SV_Target { return color * both; })";
  GlslangClient vertex(source, EShLangVertex);
  GlslangClient pixel(source);
  vertex.shader.setEntryPoint("vs");
  pixel.shader.setEntryPoint("ps");
  ASSERT_TRUE(pixel.parse());
  vertex.program.addShader(&pixel.shader);
  ASSERT_TRUE(vertex.parseAndLink());
  ASSERT_TRUE(vertex.program.buildReflection());
  EXPECT_EQ(vertex.program.getPipeIOIndex("input.position", true), 1);
  EXPECT_EQ(vertex.program.getPipeInput(1).layoutLocation(), 1U);

  testing::internal::CaptureStdout();
  vertex.program.dumpReflection();
  EXPECT_EQ(testing::internal::GetCapturedStdout(), R"(Uniform reflection:
both: offset 0, type 8b52, size 1, index 0, binding -1, stages 17
vertexOnly: offset 16, type 8b52, size 1, index 0, binding -1, stages 1

Uniform block reflection:
$Global: offset -1, type ffffffff, size 32, index 0, binding -1, stages 17, numMembers 2

Buffer variable reflection:

Buffer block reflection:

Pipeline input reflection:
input.unused: offset 0, type 8b50, size 1, index 0, binding -1, stages 1
input.position: offset 0, type 8b52, size 1, index 0, binding -1, stages 1

Pipeline output reflection:
@entryPointOutput: offset 0, type 8b52, size 1, index 0, binding -1, stages 16

)");
}

TEST(GlslangApi, WritesModulesToFiles) {
  const TemporaryDirectory directory;
  const std::vector<unsigned> words{0x64636261, 1, 2, 3, 4, 5, 6, 7, 0xFF};
  ASSERT_TRUE(glslang::OutputSpvBin(words, directory.getPath("a.spv").c_str()));
  EXPECT_EQ(directory.readContents("a.spv"), std::string(reinterpret_cast<const char*>(words.data()), 36));
  ASSERT_TRUE(glslang::OutputSpvHex(words, directory.getPath("a.h").c_str(), "kWords"));
  EXPECT_TRUE(
      containsText(directory.readContents("a.h"), "const uint32_t kWords[] = {\n\t0x64636261,0x00000001,"));
  EXPECT_TRUE(directory.readContents("a.h").ends_with("0x00000007,\n\t0x000000ff\n};\n"));
  EXPECT_FALSE(glslang::OutputSpvBin(words, directory.getPath("missing/a.spv").c_str()));
}

TEST(GlslangApi, LinksBesideTheRealGlslang) {
#ifdef HLSPV_MIXED_GLSLANG_PROGRAM
  const ProcessResult result = TemporaryDirectory().runProgram({HLSPV_MIXED_GLSLANG_PROGRAM});
  EXPECT_EQ(result.exitStatus, 0) << result.standardError;
  EXPECT_EQ(result.standardOutput, "GLSL: 8, HLSL: 0\n");
#else
  GTEST_SKIP() << "glslang's library is not installed";
#endif
}

}  // namespace
}  // namespace hlspv::test
