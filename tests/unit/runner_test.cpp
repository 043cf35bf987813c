// Checks that the runner reports a failure for each kind of unmet expectation.

#include <gtest/gtest.h>

#include "runner/file_check.h"
#include "runner/shader_test.h"
#include "support/temporary_directory.h"

namespace hlspv::test {
namespace {

// Returns the first failure of a test whose fourth line is `line`, inside its entry point.
std::string getFirstFailure(const std::string& line) {
  const TemporaryDirectory directory;
  directory.writeFile(
      "test.hlsl", "RWStructuredBuffer<float> Out;\n[numthreads(1, 1, 1)]\nvoid main() {\n" + line + "\n}");
  const Failures failures = runShaderTest(directory.getPath("test.hlsl")).failures;
  return failures.empty() ? "" : std::to_string(failures[0].line) + " " + failures[0].message;
}

bool matchesPatterns(std::string_view directives, std::string_view text) {
  return matchPatterns(parseDirectives(directives), text).empty();
}

TEST(Runner, ComparesValues) {
  EXPECT_EQ(getFirstFailure("Out[0] = 1.5;  // OUT: 1.5 0.0"), "");
  EXPECT_EQ(getFirstFailure("Out[1] = 1.5;  // OUT: _ 2.5"),
            "4 [no flags] value 1 of Out is 1.5, expected 2.5");
  EXPECT_EQ(getFirstFailure("Out[0] = 1.5;  // OUT: ~0.1 1.55"), "");
  EXPECT_NE(getFirstFailure("Out[0] = 1;  // OUT: 1"), "");
  EXPECT_NE(getFirstFailure("Out[0] = 0;  // OUT: ~0 -0.0"), "");
  EXPECT_NE(getFirstFailure("Out[0] = 0;  // OUT: nan"), "");
  EXPECT_NE(getFirstFailure("Out[0] = 1e30;  // OUT: inf"), "");
  EXPECT_EQ(getFirstFailure("Out[0] = asfloat(0xc1003c00);  // OUT: ~0 f16 1 -2.5"), "");
}

TEST(Runner, RejectsMalformedDirectives) {
  EXPECT_NE(getFirstFailure("Out[0] = 1;  // OUT Outt: 1.0"), "");
  EXPECT_NE(getFirstFailure("Out[0] = 1;  // OUT: 1.0 // IN unknown: 1"), "");
  EXPECT_NE(getFirstFailure("Out[0] = 1;  // OUT(unknown): 1.0"), "");
  EXPECT_NE(getFirstFailure("Out[0] = 1;  // OUT: one"), "");
  EXPECT_NE(getFirstFailure("// CHECK-NEVER: OpStore"), "");
}

TEST(Runner, ComparesDiagnostics) {
  EXPECT_EQ(getFirstFailure("Out[0] = missing;  // ERROR: undeclared \"missing\""), "");
  EXPECT_NE(getFirstFailure("Out[0] = missing;"), "");
  EXPECT_NE(getFirstFailure("Out[0] = missing;  // ERROR @+1: undeclared"), "");
  EXPECT_NE(getFirstFailure("Out[0] = missing;  // ERROR: undeclared \"other\""), "");
  EXPECT_NE(getFirstFailure("Out[0] = missing;  // WARNING: undeclared"), "");
  EXPECT_NE(getFirstFailure("Out[0] = 1;  // ERROR: undeclared"), "");
}

TEST(Runner, MatchesPatternsInOrder) {
  EXPECT_TRUE(matchesPatterns("// CHECK: a  b // CHECK: c", "a b c"));
  EXPECT_FALSE(matchesPatterns("// CHECK: b // CHECK: a", "a\nb"));
  EXPECT_TRUE(matchesPatterns("// CHECK: b // CHECK-ANY: a", "a\nb"));
  EXPECT_TRUE(matchesPatterns("// CHECK: a // CHECK-NEXT: b", "a\n\nb"));
  EXPECT_FALSE(matchesPatterns("// CHECK: a // CHECK-NEXT: c", "a\nb\nc"));
  EXPECT_TRUE(matchesPatterns("// CHECK: a // CHECK-NOT: c // CHECK: b", "c\na\nb\nc"));
  EXPECT_FALSE(matchesPatterns("// CHECK: a // CHECK-NOT: c", "a\nb\nc"));
  EXPECT_TRUE(matchesPatterns("// CHECK-COUNT 2: a", "a a\nb\na"));
  EXPECT_FALSE(matchesPatterns("// CHECK-COUNT 1: a", "a\na"));
}

TEST(Runner, MatchesRegexesAndVariables) {
  EXPECT_TRUE(matchesPatterns("// CHECK: x[{{[0-9]{2}}}]", "x[12]"));
  EXPECT_FALSE(matchesPatterns("// CHECK: a.c", "abc"));
  EXPECT_TRUE(matchesPatterns("// CHECK: {{:v}} = load // CHECK: store {{:v}}", "%1 = load\nstore %1"));
  EXPECT_FALSE(matchesPatterns("// CHECK: {{:v}} = load // CHECK: store {{:v}}", "%1 = load\nstore %12"));
  EXPECT_FALSE(matchesPatterns("// CHECK: add {{:v}} {{:v}}", "add %1 %2"));
}

}  // namespace
}  // namespace hlspv::test
