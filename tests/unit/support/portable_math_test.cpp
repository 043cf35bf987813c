#include "support/portable_math.h"

#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <limits>
#include <random>

namespace hlspv::test {
namespace {

struct MathFunction {
  const char* name;
  double (*actual)(double x, double y);
  long double (*reference)(long double x, long double y);
};

#define HLSPV_MATH_FUNCTION(name, ...)                                                          \
  {#name, [](double x, [[maybe_unused]] double y) { return portable_math::name(__VA_ARGS__); }, \
   [](long double x, [[maybe_unused]] long double y) { return std::name(__VA_ARGS__); }}
constexpr MathFunction kMathFunctions[] = {
    HLSPV_MATH_FUNCTION(sin, x),      HLSPV_MATH_FUNCTION(cos, x),  HLSPV_MATH_FUNCTION(tan, x),
    HLSPV_MATH_FUNCTION(asin, x),     HLSPV_MATH_FUNCTION(acos, x), HLSPV_MATH_FUNCTION(atan, x),
    HLSPV_MATH_FUNCTION(atan2, x, y), HLSPV_MATH_FUNCTION(exp, x),  HLSPV_MATH_FUNCTION(exp2, x),
    HLSPV_MATH_FUNCTION(log, x),      HLSPV_MATH_FUNCTION(log2, x), HLSPV_MATH_FUNCTION(log10, x),
    HLSPV_MATH_FUNCTION(pow, x, y)};
#undef HLSPV_MATH_FUNCTION

// Half of the values are near 1, and the others cover the range of a float.
double generateOperand(std::mt19937_64& random) {
  const int exponent =
      random() % 2 == 0 ? static_cast<int>(random() % 8) - 3 : static_cast<int>(random() % 256) - 128;
  return std::ldexp(static_cast<double>(static_cast<int64_t>(random()) >> 10), exponent - 53);
}

void expectNearReference(const MathFunction& function, double x, double y) {
  // The reference has an error of its own, which is a whole unit where long double is double.
  constexpr double kMaxUlpError = std::numeric_limits<long double>::digits > 53 ? 0.505 : 2;
  const double actual = function.actual(x, y);
  const long double reference = function.reference(x, y);
  const auto expected = static_cast<double>(reference);
  bool isNear = std::isnan(actual);
  if (!std::isnan(expected)) {
    const double ulp = std::nextafter(std::abs(expected), INFINITY) - std::abs(expected);
    // A denormal result is rounded twice.
    const long double tolerance =
        static_cast<long double>(ulp) * (std::isnormal(expected) ? kMaxUlpError : 2);
    isNear = std::signbit(actual) == std::signbit(expected) &&
             (actual == expected || std::abs(actual - reference) <= tolerance);
  }
  EXPECT_TRUE(isNear) << std::hexfloat << function.name << " of " << x << ", " << y << " is " << actual
                      << ", expected " << expected;
}

TEST(PortableMath, RoundsRandomOperandsToNearest) {
  std::mt19937_64 random(1);
  for (int i = 0; i < 10000 && !HasFailure(); ++i) {
    const double x = generateOperand(random);
    const double y = generateOperand(random);
    for (const MathFunction& function : kMathFunctions) expectNearReference(function, x, y);
  }
}

TEST(PortableMath, MatchesTheSpecialCasesOfTheStandardLibrary) {
  constexpr double kOperands[] = {0.0,
                                  -0.0,
                                  1,
                                  -1,
                                  2,
                                  -2,
                                  3,
                                  -3,
                                  0.5,
                                  709,
                                  710,
                                  -745,
                                  1023,
                                  1024,
                                  -1074,
                                  1e-300,
                                  5e-324,
                                  1e38,
                                  -1e38,
                                  3.141592653589793,
                                  1.5707963267948966,
                                  1 - 0x1p-53};
  for (const MathFunction& function : kMathFunctions) {
    for (const double x : kOperands) {
      for (const double y : kOperands) expectNearReference(function, x, y);
    }
  }
  EXPECT_EQ(portable_math::pow(1, 1e308), 1);
  EXPECT_EQ(portable_math::pow(0.5, 1e308), 0);
  EXPECT_EQ(portable_math::atan2(1e308, 1e308), 0x1.921fb54442d18p-1);
}

TEST(PortableMath, RepresentableResultsAreExact) {
  for (int exponent = -1074; exponent < 1024; ++exponent) {
    EXPECT_EQ(portable_math::exp2(exponent), std::ldexp(1.0, exponent));
    EXPECT_EQ(portable_math::log2(std::ldexp(1.0, exponent)), exponent);
  }
  for (int i = 1; i < 5000; ++i) {
    const double base = i;
    EXPECT_EQ(portable_math::pow(-base, 3), -base * base * base);
    EXPECT_EQ(portable_math::pow(base * base, 0.5), base);
  }
  EXPECT_EQ(portable_math::log10(1e15), 15);
}

TEST(PortableMath, UnsupportedOperandsGiveNan) {
  for (const MathFunction& function : kMathFunctions) {
    for (const double x : {INFINITY, -INFINITY, NAN})
      EXPECT_TRUE(std::isnan(function.actual(x, 1))) << function.name;
  }
  EXPECT_TRUE(std::isnan(portable_math::sin(0x1p128)));
}

}  // namespace
}  // namespace hlspv::test
