// Deeply nested input, compiled from a thread with the 512 KB stack that the library requires.

#include <gtest/gtest.h>

#include <functional>
#include <stdexcept>
#include <thread>

#include "hlspv/hlspv.h"
#include "preprocess/limits.h"
#include "sema/limits.h"
#include "support/stack_guard.h"
#include "support/text.h"
#include "support/thread.h"

namespace hlspv {
namespace {

// Concatenates `count` copies of `pattern`, in which {0} is the index and {1} the next index.
std::string expandPattern(uint32_t count, std::string_view pattern) {
  std::string text;
  for (uint32_t index = 0, next = 1; index < count; ++index, ++next)
    appendFormatted(text, pattern, fmt::make_format_args(index, next));
  return text;
}

std::string makeDeepShader(const std::string& body, const std::string& declarations = "") {
  return "RWStructuredBuffer<float> Out;\n" + declarations +
         "\n[numthreads(1, 1, 1)] void main() { float x = Out[0];\n" + body + "\nOut[1] = x; }";
}

std::string makeSum(uint32_t depth) {
  return makeDeepShader("x = x" + expandPattern(depth, " + x") + ";");
}

std::string makeNestedExpression(uint32_t depth, std::string_view open, std::string_view close) {
  return makeDeepShader("x = " + expandPattern(depth, open) + "x" + expandPattern(depth, close) + ";");
}

void callWithSmallStack(const std::function<void()>& task) {
  Thread thread;
  ASSERT_FALSE(thread.start(size_t{512} << 10, task));
}

void expectCompilesWithSmallStack(const std::string& text) {
  Options options = dxcOptions();
  options.code.debugInfo = DebugInfo::ShaderWithSource;
  options.extras = {.reflection = true,
                    .files = true,
                    .tree = true,
                    .loweredIr = true,
                    .optimizedIr = true,
                    .timings = true};
  callWithSmallStack([&] {
    const Result result = compile({"deep.comp", text}, options);
    EXPECT_TRUE(result.succeeded) << formatDiagnostics(result.diagnostics).substr(0, 200);
    EXPECT_FALSE(result.module.empty() || result.tree.empty());
    EXPECT_TRUE(listEntryPoints({"deep.comp", text}, options).succeeded);
  });
}

// Tests the deepest input that stays on the caller's stack, and input close to `maxDepth`.
void expectDepthsCompile(uint32_t maxDepth, const std::function<std::string(uint32_t)>& makeSource) {
  constexpr uint32_t kThreshold = StackGuard::kSmallStackDepth;
  for (const uint32_t depth :
       {kThreshold / 3 - 2, kThreshold / 2 - 3, kThreshold - 6, kThreshold, maxDepth - 8}) {
    SCOPED_TRACE(depth);
    expectCompilesWithSmallStack(makeSource(depth));
  }
}

TEST(DeepInput, Expressions) {
  expectDepthsCompile(limits::kMaxExpressionDepth, makeSum);
  expectDepthsCompile(limits::kMaxNestingDepth,
                      [](uint32_t depth) { return makeNestedExpression(depth, "(x * ", ")"); });
  expectDepthsCompile(limits::kMaxNestingDepth / 2,
                      [](uint32_t depth) { return makeNestedExpression(depth, "mad(x, ", ", 2)"); });
  expectDepthsCompile(1000,
                      [](uint32_t depth) { return makeNestedExpression(depth, "x > {0} ? {0} : ", ""); });
}

TEST(DeepInput, Statements) {
  expectDepthsCompile(1000, [](uint32_t depth) {
    return makeDeepShader(expandPattern(depth, "if (x == {0}) x = Out[{0}]; else ") + "x = 0;");
  });
  expectDepthsCompile(1000, [](uint32_t depth) {
    return makeDeepShader(expandPattern(depth, "while (Out[{0}]++ < x) ") + "x = x" +
                          expandPattern(depth, " + x") + ";");
  });
  expectDepthsCompile(limits::kMaxNestingDepth, [](uint32_t depth) {
    return makeDeepShader(std::string(depth, '{') + "++x;" + std::string(depth, '}'));
  });
}

TEST(DeepInput, Types) {
  expectDepthsCompile(limits::kMaxTypeDepth, [](uint32_t depth) {
    return makeDeepShader("Nested[0] = Nested[1];",
                          "struct S0 { float value; };" +
                              expandPattern(depth, "struct S{1} {{ S{0} inner; }};") +
                              formatText("RWStructuredBuffer<S{}> Nested;", depth));
  });
}

TEST(DeepInput, Templates) {
  expectDepthsCompile(2000, [](uint32_t depth) {
    return makeDeepShader(
        formatText("_Static_assert(Count<{0}>::value == {0}, \"\");", depth),
        "template <int N> struct Count { static const int value = Count<N - 1>::value + 1; };"
        "template <> struct Count<0> { static const int value = 0; };");
  });
}

TEST(DeepInput, Preprocessor) {
  const uint32_t depth = pp::kMaxConditionDepth;
  expectCompilesWithSmallStack(
      makeDeepShader("", "#if " + expandPattern(depth, "(0 || 1 && 1 | 1 ^ 1 & 1 == 1 < 1 << 1 + 1 * ") +
                             "1" + std::string(depth, ')') + "\n#else\n#error\n#endif"));
  expectCompilesWithSmallStack("#define SAME(a) a\n" +
                               makeNestedExpression(pp::kMaxMacroCallDepth, "SAME(", ")"));
}

TEST(DeepInput, ReportsEachDiagnosticOnce) {
  const std::string text =
      "#warning first\nfloat f() { return second; }\n" + makeSum(200) + "float g() { return third; }";
  const Result result = compile({"deep.comp", text});
  ASSERT_EQ(result.diagnostics.size(), 3U) << formatDiagnostics(result.diagnostics);
  EXPECT_TRUE(result.diagnostics[0].message.contains("first"));
  EXPECT_TRUE(result.diagnostics[1].message.contains("second"));
  EXPECT_TRUE(result.diagnostics[2].message.contains("third"));
}

TEST(DeepInput, CallbacksRunOnceOnTheCallingThread) {
  std::vector<std::thread::id> threads;
  Options options;
  options.extras.reflection = true;
  options.preprocess.includer = [&](const IncludeRequest&) {
    threads.push_back(std::this_thread::get_id());
    return std::optional(IncludedFile{"sum.hlsli", makeSum(200)});
  };
  options.bindings.assign = [&](const BindingRequest&) {
    threads.push_back(std::this_thread::get_id());
    return std::optional(Binding{2, 7});
  };
  const Result result = compile({"deep.comp", "#include \"sum.hlsli\""}, options);
  ASSERT_TRUE(result.succeeded);
  EXPECT_EQ(result.reflection.resources.at(0).binding.value_or(Binding()).binding, 7U);
  EXPECT_EQ(threads, std::vector(2, std::this_thread::get_id()));
}

TEST(DeepInput, PropagatesCallbackException) {
  Options options;
  options.bindings.assign = [](const BindingRequest&) -> std::optional<Binding> {
    throw std::range_error("binding");
  };
  EXPECT_THROW(compile({"deep.comp", makeSum(200)}, options), std::range_error);
}

}  // namespace
}  // namespace hlspv
