// The program under the operating system's limits on address space.

#include "cli/program_fixture.h"

namespace hlspv::test {
namespace {

class ResourceLimits : public ProgramFixture {
 protected:
  void SetUp() override {
    if (runsUnderWine()) GTEST_SKIP() << "needs ulimit";
    // Sanitizers reserve terabytes of address space.
    if (runWithAddressSpace(200, "good.frag.hlsl").exitStatus != 0) GTEST_SKIP() << "needs ulimit -v";
  }

  ProcessResult runWithAddressSpace(int megabytes, std::string_view arguments) const {
    const std::string script = formatText("ulimit -v {}; exec \"$0\" {}", megabytes * 1024, arguments);
    return directory.runProgram({"/bin/sh", "-c", script, HLSPV_PROGRAM});
  }
};

// Some threads cannot start. Whether the others leave enough memory depends on the allocator.
TEST_F(ResourceLimits, BatchDoesNotAbortWhenThreadCreationFails) {
  const ProcessResult result =
      runWithAddressSpace(400, "good.frag.hlsl --permute N=$(seq -s, 256) -o {N}.spv -j256");
  if (result.exitStatus == 0) {
    EXPECT_EQ(directory.readContents("256.spv"), compileGoodShader());
  } else {
    EXPECT_EQ(result.exitStatus, 1);
    EXPECT_TRUE(containsText(result.standardError, "out of memory"));
  }
}

TEST_F(ResourceLimits, ReportsUnavailableStackForDeepInput) {
  directory.writeFile("deep.frag", "float main() : SV_Target { return " + std::string(200, '(') + "1" +
                                       std::string(200, ')') + "; }");
  const ProcessResult result = runWithAddressSpace(200, "deep.frag");
  EXPECT_EQ(result.exitStatus, 1);
  // The diagnostic "stack-unavailable".
  EXPECT_TRUE(containsText(result.standardError, "needs a thread with a 256 MB stack"));
}

}  // namespace
}  // namespace hlspv::test
