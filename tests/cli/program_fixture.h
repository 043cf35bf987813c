#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "driver/strings.h"
#include "support/temporary_directory.h"
#include "support/text.h"

namespace hlspv::test {

inline testing::AssertionResult containsText(std::string_view text, std::string_view part) {
  if (text.contains(part)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "no '" << part << "' in:\n" << text;
}

// A temporary directory with a valid shader, its header, and an invalid shader.
class ProgramFixture : public testing::Test {
 protected:
  ProgramFixture() {
    directory.writeFile("scale.hlsli", "#ifndef SCALE\n#define SCALE 2\n#endif\n");
    directory.writeFile("good.frag.hlsl",
                        "#include \"scale.hlsli\"\n"
                        "cbuffer Look : register(b3) { float4 tint; };\n"
                        "float4 main() : SV_Target { return tint * SCALE; }\n");
    directory.writeFile("bad.frag.hlsl", "float4 main() : SV_Target {\n\treturn missing;\n}\n");
  }

  // `arguments` are separated by spaces.
  ProcessResult runHlspv(std::string_view arguments, std::string_view input = {}) const {
    const std::vector<std::string_view> parts = driver::splitString(arguments, ' ');
    return directory.runHlspv({parts.begin(), parts.end()}, input);
  }

  // Returns the standard output.
  std::string runExpectingSuccess(std::string_view arguments, std::string_view input = {}) const {
    const ProcessResult result = runHlspv(arguments, input);
    EXPECT_EQ(result.exitStatus, 0) << arguments;
    EXPECT_EQ(result.standardError, "") << arguments;
    return result.standardOutput;
  }

  // Returns the standard error.
  std::string runExpectingFailure(std::string_view arguments) const {
    const ProcessResult result = runHlspv(arguments);
    EXPECT_EQ(result.exitStatus, 1) << arguments;
    return result.standardError;
  }

  std::string compileGoodShader() const { return runExpectingSuccess("good.frag.hlsl -o -"); }

  TemporaryDirectory directory;
};

}  // namespace hlspv::test
