// The documentation and shell completions that are generated from the flag tables.

#include <fstream>
#include <iterator>

#include "cli/program_fixture.h"
#include "support/text.h"

namespace hlspv::test {
namespace {

using Reference = ProgramFixture;

TEST_F(Reference, MatchesFlagTables) {
  std::ifstream file(HLSPV_SOURCE_DIR "/docs/command-line.md");
  const std::string saved(std::istreambuf_iterator<char>(file), {});
  EXPECT_EQ(saved, directory.runProgram({HLSPV_DESCRIBE, "markdown"}).standardOutput)
      << "Run: " HLSPV_DESCRIBE " markdown > docs/command-line.md";
}

TEST_F(Reference, ManualPageListsEachDialect) {
  const std::string manual = directory.runProgram({HLSPV_DESCRIBE, "man"}).standardOutput;
  for (const char* flag : {R"(\-\-hlsl\-iomap)", R"(\-fshader\-stage=)", R"(\-fvk\-b\-shift)"})
    EXPECT_TRUE(containsText(manual, flag));
}

TEST_F(Reference, BashCompletesEachDialect) {
  directory.writeFile("completion", directory.runProgram({HLSPV_DESCRIBE, "bash"}).standardOutput);
  const auto completeWords = [&](std::string_view words) {
    return directory
        .runProgram(
            {"/bin/bash", "-c",
             formatText(". ./completion; COMP_WORDS=({}); COMP_CWORD=2; _hlspv; echo ${{COMPREPLY[@]}}",
                        words)})
        .standardOutput;
  };
  EXPECT_EQ(completeWords("hlspv a.frag --inv"), "--invert-y\n");
  EXPECT_EQ(completeWords("hlspv glslc -finv"), "-finvert-y\n");
  EXPECT_EQ(completeWords("hlspv-dxc a.hlsl -fvk-inv"), "-fvk-invert-y\n");
}

}  // namespace
}  // namespace hlspv::test
