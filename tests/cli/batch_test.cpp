#include "cli/program_fixture.h"
#include "support/text.h"

namespace hlspv::test {
namespace {

using Batch = ProgramFixture;

TEST_F(Batch, PermutationsMatchSingleRuns) {
  runExpectingSuccess("good.frag.hlsl --permute N=3,4,5 --permute O=O,Od -DSCALE={N} -{O} -o {N}{O}.spv -j4");
  for (const std::string_view scale : {"3", "4", "5"}) {
    for (const std::string_view level : {"O", "Od"}) {
      EXPECT_EQ(directory.readContents(formatText("{}{}.spv", scale, level)),
                runExpectingSuccess(formatText("good.frag.hlsl -DSCALE={} -{} -o -", scale, level)));
    }
  }
  EXPECT_NE(directory.readContents("3O.spv"), directory.readContents("4O.spv"));
}

TEST_F(Batch, ContinuesAfterFailureAndReportsEachError) {
  directory.writeFile("jobs.json", R"([
    ["bad.frag.hlsl", "-o", "a.spv"],
    ["good.frag.hlsl", "-o", "b.spv"],
    ["absent.frag", "-o", "c.spv"],
    ["dxc", "-spirv", "-Tps_6_0", "good.frag.hlsl", "-Fo", "d.spv"]
  ])");
  const std::string errors = runExpectingFailure("--batch jobs.json -DSCALE=9");
  EXPECT_LT(errors.find("entry 1 of jobs.json"), errors.find("entry 3 of jobs.json"));
  EXPECT_TRUE(containsText(errors, "2 of 4 compilations failed"));
  EXPECT_EQ(directory.readContents("b.spv"), runExpectingSuccess("good.frag.hlsl -DSCALE=9 -o -"));
  EXPECT_EQ(directory.readContents("d.spv"),
            runExpectingSuccess("dxc -spirv -Tps_6_0 good.frag.hlsl -DSCALE=9 -Fo -"));
}

TEST_F(Batch, PrintsInJobOrder) {
  const std::string command = "good.frag.hlsl -E --permute N=1,2,3,4,5,6,7,8 -DSCALE={N}";
  EXPECT_EQ(runExpectingSuccess(command + " -j8"), runExpectingSuccess(command + " -j1"));
}

TEST_F(Batch, RejectsIncludeOfAnotherJobsOutput) {
  directory.writeFile("generator.hlsl", "static const float kUnused = 1;");
  directory.writeFile("jobs.json", R"([
    ["good.frag.hlsl", "-o", "first.spv"],
    ["generator.hlsl", "-E", "-o", "./scale.hlsli"],
    ["good.frag.hlsl", "-o", "last.spv"]
  ])");
  for (const std::string_view jobsFlag : {"-j1", "-j3"}) {
    const std::string errors = runExpectingFailure(formatText("--batch jobs.json -DSCALE=2 {}", jobsFlag));
    EXPECT_TRUE(
        containsText(errors, "includes 'scale.hlsli', which the compilation of 'generator.hlsl' writes"));
    EXPECT_FALSE(directory.containsFile("first.spv") || directory.containsFile("last.spv"));
  }
}

TEST_F(Batch, ReportsInvalidBatchFiles) {
  constexpr std::pair<std::string_view, std::string_view> kInvalidFiles[] = {
      {"[[\"a\",]", "not valid JSON at line 1, column 7: a ',' is not allowed before ']'"},
      {"[\n  [\"-IC:\\shaders\"]]", "line 2, column 10: invalid escape sequence"},
      {"[[\"a\"]\n [\"b\"]]", "line 2, column 2: unexpected '['; expected ']'"},
      {"[[\"a\"]", "line 1, column 7: unexpected end of input"},
      {"", "line 1, column 1: "},
      {"[[1e999]]", "line 1, column 7: number overflow"},
      {"{}", "expected an array"},
      {R"([["a.frag"], ["-j", 1]])", "entry 2 is not an array of strings"},
      {R"([["--batch", "jobs.json"]])", "only one '--batch'"},
      {R"([["--bogus"]])", "(entry 1 of jobs.json)"},
  };
  for (const auto& [text, message] : kInvalidFiles) {
    directory.writeFile("jobs.json", text);
    EXPECT_TRUE(containsText(runExpectingFailure("--batch jobs.json"), message));
  }
}

}  // namespace
}  // namespace hlspv::test
