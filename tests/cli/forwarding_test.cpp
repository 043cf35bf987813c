// Scripts stand in for the real dxc and glslc.

#include <filesystem>

#include "cli/program_fixture.h"

namespace hlspv::test {
namespace {

class Forwarding : public ProgramFixture {
 protected:
  void SetUp() override {
    if (runsUnderWine()) GTEST_SKIP() << "the mock compilers are shell scripts";
    writeScript("real/dxc", "printf 'dxc'; printf ' [%s]' \"$@\"; exit 7");
    writeScript("real/glslc", "printf 'glslc'; printf ' [%s]' \"$@\"; cat");
    directory.writeFile("sky.frag", "#version 450\nvoid main() {}\n");
    directory.writeFile("hlsl.frag", "void main() {}\n");
  }

  void writeScript(std::string_view name, std::string_view commands) const {
    directory.writeFile(name, formatText("#!/bin/sh\n{}\n", commands));
    std::filesystem::permissions(directory.getPath(name), std::filesystem::perms::owner_all);
  }

  ProcessResult runWithFallback(std::string_view fallback, std::vector<std::string> arguments,
                                std::string_view input = {}) const {
    arguments.insert(arguments.begin(), {"env", formatText("HLSPV_FALLBACK={}", fallback), HLSPV_PROGRAM});
    return directory.runProgram(arguments, input);
  }
};

TEST_F(Forwarding, PassesArgumentsAndStatusOfDxilRequest) {
  const ProcessResult result =
      runWithFallback("real", {"dxc", "-T", "ps_6_0", "-Frs", "a b", "", "-unknown"});
  EXPECT_EQ(result.standardOutput, "dxc [-T] [ps_6_0] [-Frs] [a b] [] [-unknown]");
  EXPECT_EQ(result.exitStatus, 7);
}

TEST_F(Forwarding, CompilesSpirvRequestItself) {
  directory.writeFile("spirv.rsp", "-spirv -T ps_6_0");
  directory.writeFile("dxil.rsp", "-T ps_6_0");
  EXPECT_EQ(runWithFallback("real", {"dxc", "@spirv.rsp", "good.frag.hlsl", "-Fo", "a.spv"}).exitStatus, 0);
  EXPECT_TRUE(directory.containsFile("a.spv"));
  EXPECT_EQ(runWithFallback("real", {"dxc", "@dxil.rsp"}).standardOutput, "dxc [@dxil.rsp]");
}

TEST_F(Forwarding, ForwardsOnlyGlslToGlslc) {
  EXPECT_EQ(runWithFallback("real/glslc", {"glslc", "sky.frag"}, " input").standardOutput,
            "glslc [sky.frag] input");
  EXPECT_EQ(runWithFallback("real", {"glslc", "good.frag.hlsl", "-o", "-"}).standardOutput,
            compileGoodShader());
  EXPECT_EQ(runWithFallback("real", {"glslc", "-x", "hlsl", "hlsl.frag"}).standardOutput, "");
  EXPECT_TRUE(directory.containsFile("a.spv"));
}

TEST_F(Forwarding, KeepsOwnBehaviorWithoutFallback) {
  EXPECT_EQ(runWithFallback("", {"glslc", "hlsl.frag"}).exitStatus, 0);
  EXPECT_EQ(runWithFallback("real/dxc", {"glslc", "hlsl.frag"}).exitStatus, 0);
  EXPECT_EQ(runWithFallback("", {"dxc", "-P", "good.frag.hlsl"}).exitStatus, 0);
  EXPECT_FALSE(runWithFallback("", {"glslc", "hlsl.frag", "-unknown"}).standardError.contains("FALLBACK"));
}

TEST_F(Forwarding, ErrorsNameTheVariable) {
  const std::vector<std::string> commands[] = {
      {"dxc", "-T", "ps_6_0", "good.frag.hlsl"}, {"glslc", "sky.frag"}, {"glslc", "sky.glsl"}};
  for (const std::vector<std::string>& command : commands) {
    const ProcessResult result = runWithFallback("", command);
    EXPECT_EQ(result.exitStatus, 1);
    EXPECT_TRUE(containsText(result.standardError, "\nhlspv: note: "));
    EXPECT_TRUE(
        containsText(result.standardError, "set HLSPV_FALLBACK to the path of the real " + command[0]));
  }
}

TEST_F(Forwarding, DoesNotForwardPermutations) {
  const ProcessResult result =
      runWithFallback("real", {"dxc", "--permute", "T=ps,vs", "-T{T}_6_0", "a.hlsl"});
  EXPECT_TRUE(containsText(result.standardError, "not DXIL"));
}

TEST_F(Forwarding, NeverRunsItself) {
  std::filesystem::create_symlink(HLSPV_PROGRAM, directory.getPath("dxc"));
  EXPECT_TRUE(containsText(runWithFallback(".", {"dxc", "a.hlsl"}).standardError, "is hlspv's own"));
  writeScript("wrapper/dxc", "exec '" HLSPV_PROGRAM "' dxc \"$@\"");
  EXPECT_TRUE(containsText(runWithFallback("wrapper", {"dxc", "a.hlsl"}).standardError, "runs hlspv again"));
}

TEST_F(Forwarding, ReportsCompilerThatCannotStart) {
  directory.writeFile("plain/dxc", "not executable");
  EXPECT_TRUE(
      containsText(runWithFallback("plain", {"dxc", "a.hlsl"}).standardError, "cannot run 'plain/dxc'"));
}

}  // namespace
}  // namespace hlspv::test
