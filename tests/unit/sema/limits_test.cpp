// Input that exceeds a limit of the front end produces an error that names the limit.

#include <gtest/gtest.h>

#include <functional>
#include <string>

#include "hlspv/hlspv.h"
#include "support/text.h"

namespace hlspv {
namespace {

std::string concatenateIndexed(int count, const std::function<std::string(int)>& fragment) {
  std::string text;
  for (int i = 0; i < count; ++i) text += fragment(i);
  return text;
}

std::string repeatText(int count, const std::string& fragment) {
  return concatenateIndexed(count, [&](int) { return fragment; });
}

// Returns the message of the first error, or "compiles".
std::string getFirstError(const std::string& declarations, const std::string& body) {
  const std::string text = "RWStructuredBuffer<int> Out;\n" + declarations +
                           "\n[numthreads(1, 1, 1)] void main() { int x = Out[1];\n" + body +
                           "\nOut[0] = x; }";
  const Result result = compile({"limits.comp", text}, dxcOptions());
  return result.succeeded ? "compiles" : result.diagnostics.at(0).message;
}

TEST(FrontEndLimits, Nesting) {
  const std::string expectedMessage = "nesting exceeds the limit of 32768";
  EXPECT_EQ(getFirstError("", "x = " + repeatText(200, "(") + "x" + repeatText(200, ")") + ";"), "compiles");
  EXPECT_EQ(getFirstError("", "x = " + repeatText(40000, "(") + "x" + repeatText(40000, ")") + ";"),
            expectedMessage);
  EXPECT_EQ(getFirstError("", repeatText(40000, "{")), expectedMessage);
  EXPECT_EQ(getFirstError("", repeatText(40000, "if (true) ") + ";"), expectedMessage);
  EXPECT_EQ(getFirstError(repeatText(40000, "namespace a {"), ""), expectedMessage);
  EXPECT_EQ(getFirstError("template <typename T> struct V {};",
                          repeatText(40000, "V<") + "int" + repeatText(40000, ">") + " v;"),
            expectedMessage);
}

TEST(FrontEndLimits, Chains) {
  EXPECT_EQ(getFirstError("", "x = x" + repeatText(5000, " + x") + ";"), "compiles");
  EXPECT_EQ(getFirstError("", "x = x" + repeatText(40000, " + x") + ";"),
            "the depth of this expression exceeds the limit of 32768");
  EXPECT_EQ(getFirstError("", "if (x) ;" + repeatText(9000, "else if (x) ;")),
            "this chain of 'else if' exceeds the limit of 8192");
}

TEST(FrontEndLimits, Types) {
  const auto makeNestedStruct = [](int i) { return formatText("struct S{} {{ S{} inner; }};", i + 1, i); };
  const auto makeDiamond = [](int i) {
    return formatText("struct A{0} : S{0} {{}}; struct B{0} : S{0} {{}}; struct S{1} : A{0}, B{0} {{}};", i,
                      i + 1);
  };
  EXPECT_EQ(getFirstError("struct S0 { int a; };" + concatenateIndexed(300, makeNestedStruct), ""),
            "the nesting of this type exceeds the limit of 250");
  EXPECT_EQ(getFirstError("struct S0 {};" + concatenateIndexed(30, makeDiamond), ""),
            "the number of bases exceeds the limit of 256");
  EXPECT_EQ(getFirstError("", "int a[2000000] = (int[2000000])x;"),
            "the number of scalars to flatten exceeds the limit of 1048576");
}

TEST(FrontEndLimits, Functions) {
  const auto makeOverload = [](int i) { return formatText("void f(int a[{}]);", i + 1); };
  const auto makeDoublingDefault = [](int i) {
    return formatText("int f{0}(int a = f{1}() + f{1}());", i + 1, i);
  };
  EXPECT_EQ(getFirstError(concatenateIndexed(2049, makeOverload), ""),
            "the number of overloads exceeds the limit of 2048");
  EXPECT_EQ(getFirstError("int f0();" + concatenateIndexed(30, makeDoublingDefault), ""),
            "the size of this default argument exceeds the limit of 4096");
  EXPECT_EQ(getFirstError("void f(" + repeatText(300, "int, ") + "int);", ""),
            "the number of parameters exceeds the limit of 255");
}

}  // namespace
}  // namespace hlspv
