// Input and output formats, and the state of output files after a failure.

#include <csignal>
#include <filesystem>

#include "cli/program_fixture.h"
#include "support/text.h"

namespace hlspv::test {
namespace {

namespace fs = std::filesystem;

using Outputs = ProgramFixture;

class PosixOutputs : public ProgramFixture {
  void SetUp() override {
    if (runsUnderWine()) GTEST_SKIP() << "needs POSIX files";
  }
};

// Returns the little-endian bytes of a list of hexadecimal numbers of `unitSize` bytes each.
std::string parseHexBytes(const std::string& text, size_t unitSize) {
  std::string bytes;
  for (size_t offset = text.find("0x"); offset != std::string::npos; offset = text.find("0x", offset + 1)) {
    const uint64_t unit = std::stoull(text.substr(offset, 2 + 2 * unitSize), nullptr, 16);
    for (size_t byte = 0; byte < unitSize; ++byte) bytes += static_cast<char>(unit >> (8 * byte));
  }
  return bytes;
}

TEST_F(Outputs, InfersStageFromFileName) {
  EXPECT_EQ(runExpectingSuccess("good.frag.hlsl -o a.spv"), "");
  EXPECT_TRUE(directory.readContents("a.spv").starts_with("\x03\x02\x23\x07"));
  runExpectingSuccess("-V good.frag.hlsl");
  EXPECT_EQ(directory.readContents("frag.spv"), directory.readContents("a.spv"));
}

TEST_F(PosixOutputs, DxcWritesModuleDisassemblyAndHeader) {
  runExpectingSuccess("dxc -spirv -Tps_6_0 good.frag.hlsl -Fo a.spv -Fc a.txt -Fh a.h -Vn sky");
  EXPECT_TRUE(containsText(directory.readContents("a.txt"), "OpEntryPoint Fragment"));
  EXPECT_EQ(runExpectingSuccess("dxc -dumpbin a.spv"), directory.readContents("a.txt"));
  EXPECT_TRUE(containsText(directory.readContents("a.h"), "const unsigned char sky[]"));
}

TEST_F(Outputs, PrintsAstAndIr) {
  directory.writeFile(
      "call.frag.hlsl",
      "float halved(float x) { return x / 2; }\nfloat main() : SV_Target { return halved(1); }");
  EXPECT_TRUE(containsText(runExpectingSuccess("dxc -spirv -Tps_6_0 call.frag.hlsl -ast-dump"),
                           "Function Call: halved"));
  EXPECT_TRUE(containsText(runExpectingSuccess("call.frag.hlsl --print-lowered-ir"), "halved"));
  EXPECT_FALSE(containsText(runExpectingSuccess("call.frag.hlsl --print-ir"), "halved"));
  EXPECT_TRUE(containsText(runExpectingSuccess("glslc -O0 call.frag.hlsl --print-ir"), "halved"));
}

TEST_F(Outputs, AllDialectsPrintSameVersion) {
  const std::string number = runExpectingSuccess("-dumpversion");
  ASSERT_GE(number.size(), std::string_view("0.0.0\n").size());
  for (const std::string_view line : {"--version", "glslc --version", "dxc --version"})
    EXPECT_TRUE(containsText(runExpectingSuccess(line), number.substr(0, number.find_first_of("\r\n"))));
}

TEST_F(Outputs, ErrorPrintsLocationAndWritesNoFile) {
  const std::string error = runExpectingFailure("bad.frag.hlsl -o a.spv --depfile a.d");
  EXPECT_TRUE(error.starts_with("bad.frag.hlsl:2:9: error: ")) << error;
  EXPECT_TRUE(containsText(error, "\n\treturn missing;\n\t       ^\n"));
  EXPECT_FALSE(directory.containsFile("a.spv") || directory.containsFile("a.d"));
}

TEST_F(Outputs, FlagsSelectDiagnosticStyleAndDestination) {
  EXPECT_TRUE(
      runExpectingFailure("bad.frag.hlsl --diagnostics glslang").starts_with("ERROR: bad.frag.hlsl:2: '"));
  EXPECT_TRUE(containsText(runExpectingFailure("bad.frag.hlsl --diagnostics colour"), "\x1b[1;31merror:"));
  EXPECT_FALSE(runExpectingFailure("bad.frag.hlsl --absolute-path").starts_with("bad.frag.hlsl"));
  EXPECT_EQ(runExpectingFailure("bad.frag.hlsl -s"), "");
  EXPECT_EQ(runExpectingFailure("dxc -spirv -Tps_6_0 bad.frag.hlsl -Fo a.spv -Fe log.txt"), "");
  EXPECT_TRUE(containsText(directory.readContents("log.txt"), "bad.frag.hlsl:2:9: error"));
}

TEST_F(Outputs, DxcCompilesOnlyLastInput) {
  const ProcessResult result = runHlspv("dxc -spirv -Tps_6_0 bad.frag.hlsl good.frag.hlsl -Fo a.spv");
  EXPECT_EQ(result.exitStatus, 0);
  EXPECT_TRUE(containsText(result.standardError, "warning: 'bad.frag.hlsl' is ignored"));
}

TEST_F(Outputs, TextFormatsEncodeSameModule) {
  const std::string module = compileGoodShader();
  EXPECT_EQ(parseHexBytes(runExpectingSuccess("good.frag.hlsl -x -o -"), 4), module);
  EXPECT_EQ(parseHexBytes(runExpectingSuccess("glslc good.frag.hlsl -mfmt=num -o -"), 4), module);
  EXPECT_TRUE(runExpectingSuccess("glslc good.frag.hlsl -mfmt=c -o -").starts_with("{0x07230203,"));
  const std::string header = runExpectingSuccess("good.frag.hlsl --vn sky -o -");
  EXPECT_TRUE(containsText(header, "const uint32_t sky[] = {"));
  EXPECT_EQ(parseHexBytes(header, 4), module);

  runExpectingSuccess("dxc -spirv -Tps_6_0 good.frag.hlsl /Fo a.spv /Fh a.h");
  EXPECT_TRUE(containsText(directory.readContents("a.h"), "const unsigned char g_main[] = {"));
  EXPECT_EQ(parseHexBytes(directory.readContents("a.h"), 1), directory.readContents("a.spv"));
}

TEST_F(Outputs, PreprocessedTextCompilesToSameModule) {
  EXPECT_EQ(runExpectingSuccess("--stdin -S frag -o -", runExpectingSuccess("-E good.frag.hlsl")),
            compileGoodShader());
  runExpectingSuccess("dxc -P good.frag.hlsl -DSCALE=77");
  EXPECT_TRUE(containsText(directory.readContents("good.frag.i"), "77"));
}

TEST_F(Outputs, DepfilesListIncludes) {
  runExpectingSuccess("good.frag.hlsl -o a.spv --depfile a.d");
  EXPECT_EQ(directory.readContents("a.d"), "a.spv: good.frag.hlsl scale.hlsli\n");
  EXPECT_EQ(runExpectingSuccess("glslc -M -MT all good.frag.hlsl"), "all: good.frag.hlsl scale.hlsli\n");
  EXPECT_EQ(runExpectingSuccess("dxc -M good.frag.hlsl -Fo b.spv"), "b.spv: good.frag.hlsl scale.hlsli\n");
  EXPECT_EQ(runExpectingSuccess("dxc -spirv -Tps_6_0 -Vi good.frag.hlsl -Fo b.spv"),
            "; Opening file [scale.hlsli], stack top [0]\n");
}

TEST_F(Outputs, SupportsSpecialCharactersInPaths) {
  directory.writeFile("my dir/é$#.frag", "float4 main() : SV_Target { return 1; }");
  EXPECT_EQ(directory.runHlspv({"my dir/é$#.frag", "-o", "my dir/出力.spv", "--depfile", "a.d"}).exitStatus,
            0);
  EXPECT_TRUE(directory.containsFile("my dir/出力.spv"));
  EXPECT_EQ(directory.readContents("a.d"), "my\\ dir/出力.spv: my\\ dir/é$$\\#.frag\n");
  EXPECT_TRUE(containsText(
      directory.runHlspv({"glslc", "-M", "-MT", "a\nb:", "good.frag.hlsl"}).standardError, "line break"));
}

TEST_F(Outputs, ExpandsNestedAndQuotedResponseFiles) {
  directory.writeFile("outer.rsp", "# The stage comes from the name.\r\n@inner.rsp \"-DSCALE=(1 + 1)\"\r\n");
  directory.writeFile("inner.rsp", std::string("\xFF\xFE-\0o\0 \0'\0a\0 \0b\0'\0", 18));
  runExpectingSuccess("good.frag.hlsl @outer.rsp");
  EXPECT_EQ(directory.readContents("a b"), compileGoodShader());

  directory.writeFile("loop.rsp", "@loop.rsp");
  EXPECT_TRUE(containsText(runExpectingFailure("@loop.rsp"), "'loop.rsp' may include itself"));
  EXPECT_TRUE(containsText(runExpectingFailure("@absent.rsp"), "cannot read 'absent.rsp'"));
}

TEST_F(Outputs, DisassemblesModuleInput) {
  const std::string listing = runExpectingSuccess("-H good.frag.hlsl -o a.spv");
  EXPECT_EQ(listing, runExpectingSuccess("-H a.spv"));
  directory.writeFile("cut.spv", directory.readContents("a.spv").substr(0, 30));
  directory.writeFile("text.spv", "This is no module at all.");
  EXPECT_TRUE(containsText(runExpectingFailure("-H cut.spv"), "cannot read 'cut.spv' as SPIR-V"));
  EXPECT_TRUE(containsText(runExpectingFailure("-H text.spv"), "cannot read 'text.spv' as SPIR-V"));
}

TEST_F(Outputs, PrintsReflectionEntryPointsAndTimings) {
  EXPECT_TRUE(containsText(runExpectingSuccess("-q good.frag.hlsl"),
                           "tint: offset 0, type 8b52, size 1, index 0, binding -1, stages 16\n"));
  EXPECT_TRUE(containsText(runExpectingSuccess("good.frag.hlsl --reflect-json -"), "\"binding\": 3"));
  EXPECT_EQ(runExpectingSuccess("--list-entry-points good.frag.hlsl"), "main frag\n");
  EXPECT_TRUE(containsText(runHlspv("--time-report good.frag.hlsl").standardError, "%  optimize\n"));
}

TEST_F(Outputs, FailurePreservesExistingOutput) {
  directory.writeFile("a.spv", "old");
  runExpectingFailure("bad.frag.hlsl -o a.spv");
  EXPECT_TRUE(containsText(runExpectingFailure("good.frag.hlsl -o a.spv --depfile absent/a.d"),
                           "cannot write 'absent/a.d'"));
  EXPECT_EQ(directory.readContents("a.spv"), "old");
  runExpectingSuccess("good.frag.hlsl -o a.spv");
  EXPECT_EQ(directory.readContents("a.spv"), compileGoodShader());
  for (const auto& entry : fs::directory_iterator(directory.getPath()))
    EXPECT_NE(entry.path().extension(), ".tmp");
}

TEST_F(Outputs, RejectsOverwritingInput) {
  directory.writeFile("flags.rsp", "-Od");
  for (const std::string_view input : {"./good.frag.hlsl", "scale.hlsli", "flags.rsp"}) {
    const std::string before = directory.readContents(input);
    EXPECT_TRUE(containsText(runExpectingFailure(formatText("@flags.rsp good.frag.hlsl -o {}", input)),
                             "would overwrite the input"));
    EXPECT_EQ(directory.readContents(input), before);
  }
}

TEST_F(PosixOutputs, FollowsLinks) {
  directory.writeFile("real.spv", "old");
  fs::create_symlink("real.spv", directory.getPath("link.spv"));
  runExpectingSuccess("good.frag.hlsl -o link.spv");
  EXPECT_EQ(directory.readContents("real.spv"), compileGoodShader());

  fs::create_hard_link(directory.getPath("scale.hlsli"), directory.getPath("twin.spv"));
  EXPECT_TRUE(containsText(runExpectingFailure("good.frag.hlsl -o twin.spv"), "would overwrite the input"));
}

TEST_F(PosixOutputs, FollowsDanglingSymlink) {
  fs::create_directory(directory.getPath("out"));
  fs::create_symlink("real.spv", directory.getPath("out/link.spv"));
  runExpectingSuccess("good.frag.hlsl -o out/link.spv");
  EXPECT_TRUE(fs::is_symlink(directory.getPath("out/link.spv")));
  EXPECT_EQ(directory.readContents("out/real.spv"), compileGoodShader());
}

TEST_F(Outputs, RejectsDuplicateOutputPaths) {
  directory.writeFile("sub/other.frag", "float4 main() : SV_Target { return 1; }");
  directory.writeFile("staged.hlsl",
                      "#pragma shader_stage(fragment)\nfloat4 main() : SV_Target { return 1; }");
  directory.writeFile("jobs.json",
                      R"([["good.frag.hlsl", "-o", "a.spv"], ["sub/other.frag", "-o", "sub/../a.spv"]])");
  for (const std::string_view arguments : {
           "good.frag.hlsl -o a.spv --depfile a.spv",
           "good.frag.hlsl -o a.spv --depfile ./a.spv",
           "dxc -spirv -Tps_6_0 good.frag.hlsl -Fo a.spv -Fe ./a.spv",
           "good.frag.hlsl --permute A=1,2 -DA={A} -o a.spv",
           "--batch jobs.json",
           "glslc good.frag.hlsl sub/other.frag",
           "-V good.frag.hlsl sub/other.frag",
           "-V staged.hlsl --depfile frag.spv",
       }) {
    EXPECT_TRUE(containsText(runExpectingFailure(arguments), "more than one output would be written to"))
        << arguments;
    EXPECT_FALSE(directory.containsFile("a.spv") || directory.containsFile("frag.spv")) << arguments;
  }
  runExpectingSuccess("good.frag.hlsl -o a.spv --depfile sub/a.spv");
}

TEST_F(Outputs, RejectsOverwritingAnotherJobsInput) {
  directory.writeFile("jobs.json", R"([["bad.frag.hlsl"], ["good.frag.hlsl", "-o", "./bad.frag.hlsl"]])");
  EXPECT_TRUE(
      containsText(runExpectingFailure("--batch jobs.json"), "would overwrite the input 'bad.frag.hlsl'"));
  EXPECT_TRUE(containsText(runExpectingFailure("-V good.frag.hlsl frag.spv -H"),
                           "would overwrite the input 'frag.spv'"));
}

TEST_F(PosixOutputs, DetectsDuplicateOutputsThroughSymlinks) {
  fs::create_directory_symlink(".", directory.getPath("here"));
  fs::create_symlink("a.spv", directory.getPath("link.spv"));
  for (const std::string& alias :
       {directory.getPath("a.spv"), std::string("here/a.spv"), std::string("link.spv")}) {
    EXPECT_TRUE(containsText(runExpectingFailure("good.frag.hlsl -o a.spv --depfile " + alias),
                             "the same file as '" + alias));
  }
  runExpectingSuccess("good.frag.hlsl -o /dev/null --depfile /dev/null");
}

TEST_F(PosixOutputs, EscapesColonInDepfile) {
  runExpectingSuccess("good.frag.hlsl -o a:b.spv --depfile a.d");
  EXPECT_EQ(directory.readContents("a.d"), "a\\:b.spv: good.frag.hlsl scale.hlsli\n");
}

TEST_F(PosixOutputs, UsesDisassemblyAsDepfileTarget) {
  runExpectingSuccess("dxc -spirv -Tps_6_0 good.frag.hlsl -MD -MF a.d -Fc a.txt");
  EXPECT_EQ(directory.readContents("a.d"), "a.txt: good.frag.hlsl scale.hlsli\n");
}

TEST_F(PosixOutputs, SignalDuringWriteLeavesNoFile) {
  fs::create_directory(directory.getPath("out"));
  const ProcessResult result = directory.runProgram(
      {"/bin/sh", "-c", "ulimit -c 0; ulimit -f 1; exec \"$0\" good.frag.hlsl --vn a -o out/a.h",
       HLSPV_PROGRAM});
  EXPECT_EQ(result.exitStatus, 128 + SIGXFSZ);
  EXPECT_TRUE(fs::is_empty(directory.getPath("out")));
}

TEST_F(PosixOutputs, InterruptedBatchLeavesOnlyCompleteModules) {
  fs::create_directory(directory.getPath("out"));
  const ProcessResult result =
      directory.runProgram({"/bin/sh", "-c",
                            "\"$0\" good.frag.hlsl -j4 --permute N=$(seq -s, 9000) -o out/{N}.spv &"
                            "while [ ! -e out/9.spv ] && kill -0 $!; do :; done; kill $!; wait $!",
                            HLSPV_PROGRAM});
  EXPECT_EQ(result.exitStatus, 128 + SIGTERM);
  const std::string expected = compileGoodShader();
  for (const auto& entry : fs::directory_iterator(directory.getPath("out"))) {
    EXPECT_EQ(entry.path().extension(), ".spv");
    EXPECT_EQ(directory.readContents("out/" + entry.path().filename().string()), expected);
  }
}

TEST_F(PosixOutputs, WritesDirectlyToPipe) {
  const ProcessResult result = directory.runProgram(
      {"/bin/sh", "-c", "mkfifo pipe; cat pipe & \"$0\" good.frag.hlsl -o pipe; wait", HLSPV_PROGRAM});
  EXPECT_EQ(result.standardOutput, compileGoodShader());
  EXPECT_TRUE(fs::is_fifo(directory.getPath("pipe")));
}

TEST_F(PosixOutputs, ReportsExceededFileSizeLimit) {
  directory.writeFile("a.h", "old");
  const ProcessResult result = directory.runProgram(
      {"/bin/sh", "-c", "trap '' XFSZ; ulimit -f 1; \"$0\" good.frag.hlsl --vn a -o a.h", HLSPV_PROGRAM});
  EXPECT_EQ(result.exitStatus, 1);
  EXPECT_TRUE(containsText(result.standardError, "cannot write 'a.h'"));
  EXPECT_EQ(directory.readContents("a.h"), "old");
}

TEST_F(PosixOutputs, ProgramNameSelectsDialect) {
  for (const std::string name : {"hlspv-dxc", "dxc"}) {
    fs::create_symlink(HLSPV_PROGRAM, directory.getPath(name));
    EXPECT_TRUE(
        containsText(directory.runProgram({directory.getPath(name), "-spirv", "-Tps_6_0", "good.frag.hlsl"})
                         .standardOutput,
                     "OpEntryPoint Fragment"));
  }
}

TEST_F(PosixOutputs, ValidatesAndDisassemblesWithSpirvTools) {
  EXPECT_TRUE(containsText(runExpectingSuccess("good.frag.hlsl --spirv-val --spirv-dis -o a.spv"),
                           "OpEntryPoint Fragment"));
  constexpr size_t kHeaderSize = 20;
  constexpr size_t kCapabilitySize = 8;
  directory.writeFile("b.spv", directory.readContents("a.spv").erase(kHeaderSize, kCapabilitySize));
  EXPECT_TRUE(containsText(runExpectingFailure("--spirv-val b.spv"), "the module is not valid"));

  fs::copy_file(HLSPV_PROGRAM, directory.getPath("alone"));
  EXPECT_TRUE(
      containsText(directory.runProgram({directory.getPath("alone"), "--spirv-val", "a.spv"}).standardError,
                   "require 'hlspv-spirv-tools'"));
}

}  // namespace
}  // namespace hlspv::test
