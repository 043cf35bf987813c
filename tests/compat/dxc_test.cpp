#include <gtest/gtest.h>

#include "support/temporary_directory.h"
#include "support/test_files.h"

namespace hlspv::test {
namespace {

void expectProbeAnswers(const std::vector<std::string>& command, const std::string& answersName) {
  const ProcessResult result = TemporaryDirectory().runProgram(command);
  EXPECT_EQ(result.exitStatus, 0) << result.standardError;
  EXPECT_EQ(result.standardOutput, readFile(HLSPV_SOURCE_DIR "/tests/compat/dxc/" + answersName));
}

TEST(DxcLibrary, GivesTheAnswersOfDxc) {
  expectProbeAnswers({HLSPV_DXC_PROBE, HLSPV_DXC_LIBRARY}, "dxc_answers.txt");
}

TEST(DxcLibrary, ForwardsDxilAndAvoidsTheDefectsOfDxc) {
  expectProbeAnswers({HLSPV_DXC_PROBE, HLSPV_DXC_LIBRARY, HLSPV_MOCK_DXC_LIBRARY}, "hlspv_answers.txt");
}

}  // namespace
}  // namespace hlspv::test
