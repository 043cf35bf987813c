// The argument parser as a library uses it: without input files, output files or a file system.

#include "driver/driver.h"

#include <gtest/gtest.h>

#include "driver/strings.h"

namespace hlspv::driver {
namespace {

ParsedArguments parseValidArguments(Dialect dialect, std::string_view line,
                                    const FileExistsCallback& fileExists = nullptr) {
  ParsedArguments parsed = parseArguments(dialect, splitString(line, ' '), fileExists);
  EXPECT_EQ(parsed.error, "") << line;
  return parsed;
}

TEST(Driver, DxcOptionsCompileWithoutFiles) {
  const ParsedArguments parsed =
      parseValidArguments(Dialect::Dxc, "-spirv -T ps_6_0 -E shade -DVALUE=1 -ast-dump");
  EXPECT_TRUE(parsed.inputs.empty());
  const Result result = compile({"memory", "float4 shade() : SV_Target { return VALUE; }"}, parsed.options);
  EXPECT_TRUE(result.succeeded) << formatDiagnostics(result.diagnostics);
  EXPECT_FALSE(result.tree.empty());
}

TEST(Driver, ResolvesGlslcOptionsWithoutInput) {
  const Options options =
      parseValidArguments(Dialect::Glslc, "-O -fshader-stage=frag -fentry-point=PS --target-spv=spv1.5")
          .options;
  EXPECT_EQ(options.stage, Stage::Pixel);
  EXPECT_EQ(options.entryPoint, "PS");
  EXPECT_EQ(options.target.vulkanMinor, 2);
  EXPECT_EQ(options.code.debugInfo, DebugInfo::None);
}

TEST(Driver, ResolvesDefaultSetForEachStage) {
  EXPECT_EQ(
      parseValidArguments(Dialect::Glslang, "--rsb frag 7 --rsb vert 8 -S frag").options.bindings.defaultSet,
      7U);
  const ParsedArguments parsed = parseValidArguments(Dialect::Glslang, "--rsb 1 --rsb vert 8 a.frag a.vert");
  EXPECT_EQ(parsed.getOptions(parsed.inputs.at(0)).bindings.defaultSet, 1U);
  EXPECT_EQ(parsed.getOptions(parsed.inputs.at(1)).bindings.defaultSet, 8U);
}

TEST(Driver, CallbackDistinguishesPathFromFlag) {
  EXPECT_EQ(parseValidArguments(Dialect::Dxc, "-P /Data/sky.hlsl").options.preprocess.macros.size(), 1U);
  const ParsedArguments parsed = parseValidArguments(
      Dialect::Dxc, "-P /Data/sky.hlsl", [](std::string_view path) { return path == "/Data/sky.hlsl"; });
  EXPECT_TRUE(parsed.options.preprocess.macros.empty());
  EXPECT_EQ(parsed.inputs.size(), 1U);
}

TEST(Driver, RejectsUnexpandedBatchFlag) {
  const auto parsed = parseArguments(Dialect::Glslang, splitString("--batch jobs.json", ' '));
  EXPECT_TRUE(parsed.error.starts_with("'--batch' is supported only by the command-line program"));
}

}  // namespace
}  // namespace hlspv::driver
