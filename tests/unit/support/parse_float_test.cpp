#include "support/parse_float.h"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

namespace hlspv::test {
namespace {

struct FloatText {
  std::string_view text;
  std::optional<double> value;
  std::string_view rest;
  bool isHex = false;
};

TEST(ParseFloat, BothImplementationsAcceptTheSameSyntax) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  constexpr FloatText kCases[] = {{"1.5f", 1.5, "f"},
                                  {"-.25", -0.25},
                                  {"3.", 3},
                                  {"12.5E-1h", 1.25, "h"},
                                  {"1e+2", 100},
                                  {"1e", 1, "e"},
                                  {"1.e-x", 1, "e-x"},
                                  {"1.#INF", 1, "#INF"},
                                  {"0x10", 0, "x10"},
                                  {"1,5", 1, ",5"},
                                  {"0.1000000000000000055511151231257827", 0.1},
                                  {"4.9e-324", 0x1p-1074},
                                  {"-inf", -kInfinity},
                                  {"1.aP3f", 13, "f", true},
                                  {"Fp-2", 3.75, "", true},
                                  {"0.1e999", kInfinity},
                                  {"1e-999", 0},
                                  {"1e99999999999999999999", kInfinity},
                                  {"", std::nullopt},
                                  {"-.", std::nullopt, "-."},
                                  {"+1", std::nullopt, "+1"},
                                  {" 1", std::nullopt, " 1"}};
  for (const auto consume : {consumeFloat<double>, consumeFloatWithStrtod<double>}) {
    for (const FloatText& expected : kCases) {
      std::string_view text = expected.text;
      EXPECT_EQ(consume(text, expected.isHex), expected.value) << expected.text;
      EXPECT_EQ(text, expected.rest) << expected.text;
    }
  }
}

TEST(ParseFloat, RoundsAFloatOnce) {
  for (const auto consume : {consumeFloat<float>, consumeFloatWithStrtod<float>}) {
    std::string_view text = "16777217.0000000000001";
    EXPECT_EQ(consume(text, false), 16777218.0F);
    text = "nan";
    EXPECT_TRUE(std::isnan(consume(text, false).value_or(0)));
  }
}

}  // namespace
}  // namespace hlspv::test
