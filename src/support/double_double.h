#pragma once

#include <cfloat>
#include <limits>

namespace hlspv {

// Each operation must round exactly once, to a double. cmake/library.cmake therefore also disables
// contraction into fused multiply-adds.
static_assert(std::numeric_limits<double>::is_iec559 && FLT_EVAL_METHOD == 0,
              "constant folding needs IEEE 754 arithmetic; on 32-bit x86, compile with -msse2 -mfpmath=sse");

// A number with about 104 bits of precision, as the unevaluated sum of two doubles (Dekker, 1971). Factors
// must be smaller than 2^996 in magnitude.
struct DoubleDouble {
  double high = 0;  // The number, rounded to a double.
  double low = 0;

  constexpr DoubleDouble(double highPart = 0, double lowPart = 0) : high(highPart), low(lowPart) {}

  static constexpr DoubleDouble addExactly(double a, double b) {
    const double sum = a + b;
    const double roundedB = sum - a;
    return {sum, (a - (sum - roundedB)) + (b - roundedB)};
  }

  static constexpr DoubleDouble multiplyExactly(double a, double b) {
    const auto [aHigh, aLow] = splitSignificand(a);
    const auto [bHigh, bLow] = splitSignificand(b);
    const double product = a * b;
    return {product, (aHigh * bHigh - product + aHigh * bLow + aLow * bHigh) + aLow * bLow};
  }

  friend constexpr DoubleDouble operator-(DoubleDouble a) { return {-a.high, -a.low}; }

  friend constexpr DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble sum = addExactly(a.high, b.high);
    return addExactly(sum.high, sum.low + (a.low + b.low));
  }

  friend constexpr DoubleDouble operator-(DoubleDouble a, DoubleDouble b) { return a + -b; }

  friend constexpr DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble product = multiplyExactly(a.high, b.high);
    return addExactly(product.high, product.low + (a.high * b.low + a.low * b.high));
  }

  friend constexpr DoubleDouble operator/(DoubleDouble a, DoubleDouble b) {
    const double quotient = a.high / b.high;
    return addExactly(quotient, (a - b * quotient).high / b.high);
  }

 private:
  // Each part has at most 26 significant bits, so the product of two parts is exact.
  static constexpr DoubleDouble splitSignificand(double value) {
    const double scaled = value * (0x1p27 + 1);
    const double highPart = scaled - (scaled - value);
    return {highPart, value - highPart};
  }
};

}  // namespace hlspv
