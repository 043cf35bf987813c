#include <gtest/gtest.h>
#include <malloc.h>

#include <functional>
#include <thread>

#include "hlspv/hlspv.h"
#include "support/thread.h"

namespace hlspv {
namespace {

constexpr std::string_view kBlur = R"(
#include "weights.hlsli"
Texture2D<float4> source : register(t1);
RWTexture2D<float4> target : register(u2);
[numthreads(8, 4, 1)]
void main(uint2 id : SV_DispatchThreadID) {
  float4 sum = 0;
  [unroll] for (int i = 0; i < TAPS; ++i) sum += weight(i) * source[id + uint2(i, 0)];
  target[id] = sum;
})";

Options makeBlurOptions() {
  Options options;
  options.preprocess.preamble = "#define TAPS 3";
  options.preprocess.includer = [](const IncludeRequest& request) -> std::optional<IncludedFile> {
    if (request.name != "weights.hlsli") return std::nullopt;
    return IncludedFile{"memory/weights.hlsli", "float weight(int i) { return 1.0 / (i + 1); }"};
  };
  return options;
}

Result compileBlur(const Options& options = makeBlurOptions()) {
  return compile({"blur.comp.hlsl", kBlur}, options);
}

std::string getFirstDiagnosticCode(const Outcome& outcome) {
  return outcome.diagnostics.empty() ? "" : outcome.diagnostics[0].code;
}

void runOnSmallStack(const std::function<void()>& task) {
  Thread thread;
  ASSERT_FALSE(thread.start(size_t{512} << 10, task));
}

std::string repeatText(std::string_view text, size_t count) {
  std::string out;
  while (count-- > 0) out += text;
  return out;
}

TEST(Library, CompilesFromMemory) {
  Options options = makeBlurOptions();
  options.extras.files = true;
  const Result result = compileBlur(options);
  ASSERT_TRUE(result.succeeded) << formatDiagnostics(result.diagnostics);
  EXPECT_EQ(result.module.at(0), 0x07230203U);
  EXPECT_EQ(result.stage, Stage::Compute);
  EXPECT_EQ(result.files, (std::vector<std::string>{"blur.comp.hlsl", "memory/weights.hlsli"}));
}

TEST(Library, StagePrecedenceIsOptionsThenPragmaThenFileName) {
  const std::string shader = "float4 main() : SV_Position { return 0; }";
  const std::string shaderWithPragma = "#pragma shader_stage(vertex)\n" + shader;
  EXPECT_EQ(compile({"a.vert", shader}).stage, Stage::Vertex);
  EXPECT_EQ(compile({"a.comp.hlsl", shaderWithPragma}).stage, Stage::Vertex);
  EXPECT_EQ(compile({"a.hlsl", shaderWithPragma}, {.stage = Stage::Domain}).stage, Stage::Domain);
  EXPECT_EQ(getFirstDiagnosticCode(compile({"x.vert/a.hlsl", shader})), "unknown-stage");
}

TEST(Library, ReportsMissingFile) {
  const Result result = compile({"no/such/file.frag"});
  EXPECT_FALSE(result.succeeded);
  EXPECT_EQ(getFirstDiagnosticCode(result), "unreadable-source");
}

TEST(Library, CallbackAssignsBindings) {
  Options options = makeBlurOptions();
  options.extras.reflection = true;
  options.bindings.assign = [](const BindingRequest& request) -> std::optional<Binding> {
    if (request.name != "source" || !request.declared) return std::nullopt;
    return Binding{5, request.declared->binding + 10};
  };
  const std::vector<ReflectedResource> resources = compileBlur(options).reflection.resources;
  ASSERT_EQ(resources.size(), 2U);
  EXPECT_EQ(resources[0].binding.value_or(Binding()).set, 5U);
  EXPECT_EQ(resources[0].binding.value_or(Binding()).binding, 11U);
  EXPECT_EQ(resources[1].binding.value_or(Binding()).binding, 2U);
}

TEST(Library, PreprocessesWithoutParsing) {
  const PreprocessResult result = preprocessSource({"a.hlsl", "not HLSL TAPS"}, makeBlurOptions());
  EXPECT_TRUE(result.succeeded);
  EXPECT_NE(result.text.find("not HLSL 3"), std::string::npos) << result.text;
}

TEST(Library, ListsEntryPoints) {
  const EntryPointList list = listEntryPoints({"a.hlsl", R"(
      float helper(float x) { return x; }
      float4 VS() : SV_Position { return 0; }
      float4 PS() : SV_Target { return 0; }
      [numthreads(1, 1, 1)] void CS() {})"});
  std::string found;
  for (const auto& [name, stage] : list.entryPoints)
    found += name + "." + std::string(stage ? suffixOf(*stage) : "?") + " ";
  EXPECT_EQ(found, "VS.vert PS.frag CS.comp ");
}

TEST(Library, ConcurrentCompilationsReturnSameModule) {
  const std::vector<uint32_t> expected = compileBlur().module;
  const Options options = makeBlurOptions();
  std::vector<std::jthread> threads(8);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      for (int iteration = 0; iteration < 10; ++iteration) EXPECT_EQ(compileBlur(options).module, expected);
    });
  }
}

// At any depth, the result must be either a module or an error about a limit.
TEST(Library, DoesNotOverflowSmallStack) {
  runOnSmallStack([] {
    EXPECT_TRUE(compileBlur().succeeded);
    for (size_t depth = 30; depth < 20000; depth = depth * 3 / 2) {
      for (const std::string& body : {
               "x = " + repeatText("(", depth) + "x" + repeatText(")", depth) + ";",
               "x = " + repeatText("sin(", depth) + "x" + repeatText(")", depth) + ";",
               "x = x" + repeatText(" * x", depth) + ";",
               "x = " + repeatText("x > 1 ? x : ", depth) + "0;",
               repeatText("if (x > 1) { x *= x; ", depth) + repeatText("}", depth),
               repeatText("if (x > 1) x *= x; else ", depth) + ";",
           }) {
        const Result result =
            compile({"a.frag", "float main(float x : X) : SV_Target { " + body + " return x; }"});
        EXPECT_NE(result.module.empty(), result.diagnostics.empty()) << depth << ": " << body.substr(0, 30);
      }
    }
  });
}

#ifdef __GLIBC__
TEST(Library, DoesNotLeakMemory) {
  const auto measureHeapAfterCompiling = [](int iterationCount) {
    while (iterationCount-- > 0) {
      compileBlur();
      compile({"a.frag", "float4 main() : SV_Target { return missing; }"});
    }
    return mallinfo2().uordblks;
  };
  // malloc counts the blocks in its own caches too, so warm those up first. The smallest leak would be 6,400
  // bytes.
  const size_t baseline = measureHeapAfterCompiling(100);
  EXPECT_LT(measureHeapAfterCompiling(200), baseline + 4096);
}
#endif

TEST(FormatDiagnostics, AlignsCaretWithColumn) {
  const Diagnostic note{Severity::Note, "here", "see this", "b.hlsl", 7};
  const Diagnostic warning{Severity::Warning, "odd", "it is odd", "a.hlsl", 3, 9, "\t/*é*/ x\x1b", {note}};
  EXPECT_EQ(formatDiagnostics({{warning}}),
            "a.hlsl:3:9: warning: it is odd [-Wodd]\n\t/*é*/ x?\n\t      ^\nb.hlsl:7: note: see this\n");
  EXPECT_EQ(formatDiagnostics({{warning}}, DiagnosticStyle::Glslang),
            "WARNING: a.hlsl:3: '' : it is odd\nNOTE: b.hlsl:7: '' : see this\n");
}

TEST(FormatDiagnostics, TruncatesLongSourceLine) {
  const Diagnostic error{
      Severity::Error, "", "no", "a", 1, 5001, repeatText("a", 5000) + "!" + repeatText("b", 5000)};
  EXPECT_EQ(formatDiagnostics({{error}}), "a:1:5001: error: no\n..." + repeatText("a", 100) + "!" +
                                              repeatText("b", 99) + "...\n" + repeatText(" ", 103) + "^\n");
}

}  // namespace
}  // namespace hlspv
