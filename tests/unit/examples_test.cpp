#include <gtest/gtest.h>
#include <unistd.h>

#include "support/temporary_directory.h"

namespace hlspv::test {
namespace {

std::string getExamplePath(const std::string& name) {
  return HLSPV_BINARY_DIR "/example_" + name;
}

void expectExampleOutput(const std::string& name, const std::string& expectedOutput) {
  const ProcessResult result = TemporaryDirectory().runProgram({getExamplePath(name)});
  EXPECT_EQ(result.exitStatus, 0) << result.standardError;
  EXPECT_EQ(result.standardOutput, expectedOutput);
}

TEST(Examples, Dispatch) {
  expectExampleOutput("dispatch", "10 40 90 160\n");
}

TEST(Examples, Embedded) {
  expectExampleOutput("embedded", "0 1 4 9\n");
}

TEST(Examples, NeuralNetwork) {
  expectExampleOutput("neural_network", "64 of 64 samples match the host\n");
}

TEST(Examples, LinksWithGlslang) {
  if (access(getExamplePath("beside_glslang").c_str(), X_OK) != 0) GTEST_SKIP() << "glslang is not installed";
  expectExampleOutput("beside_glslang", "0.25 0.5 1 2\n");
}

TEST(Examples, HotReloadTracksIncludesAndRecoversFromErrors) {
  const TemporaryDirectory directory;
  directory.writeFile("live.comp.hlsl", R"(#include "value.hlsli"
RWStructuredBuffer<float> Out;
[numthreads(1, 1, 1)] void main() { Out[0] = VALUE; })");
  directory.writeFile("value.hlsli", "#define VALUE 1");
  // After each line that the example prints, the script makes the next edit.
  const std::string editScript = R"(timeout 60 "$0" live.comp.hlsl 2 | for value in invalidValue 3 4; do
    read -r line && echo "$line" && sleep 0.05 && echo "#define VALUE $value" >next && mv next value.hlsli
  done)";
  const ProcessResult result = directory.runProgram({"sh", "-c", editScript, getExamplePath("hot_reload")});
  EXPECT_EQ(result.standardOutput, "1\n1\n3\n");
  EXPECT_NE(result.standardError.find("'invalidValue'"), std::string::npos) << result.standardError;
}

}  // namespace
}  // namespace hlspv::test
