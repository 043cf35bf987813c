#include "support/portable_math.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>

#include "support/double_double.h"

namespace hlspv::portable_math {
namespace {

constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr DoubleDouble kHalfPi{0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};
constexpr DoubleDouble kLn2{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
constexpr DoubleDouble kLn10{0x1.26bb1bbb55516p+1, -0x1.f48ad494ea3e9p-53};
constexpr double kTwoOverPiParts[] = {0x1.45f306dc9c883p-1, -0x1.6b01ec5417056p-55, -0x1.6447e493ad4cep-109,
                                      0x1.e21c820ff28b2p-163, -0x1.508510ea79237p-218};
// exp() overflows or underflows for an operand of a larger magnitude.
constexpr double kMaxExpOperand = 750;

// Coefficient i is 1 / (first + i * step)!, where `first` is 0 or 1.
template <size_t Count>
consteval std::array<DoubleDouble, Count> makeFactorialCoefficients(int first, int step) {
  std::array<DoubleDouble, Count> coefficients;
  DoubleDouble value = 1;
  int factor = first;
  for (DoubleDouble& coefficient : coefficients) {
    coefficient = value;
    for (int i = 0; i < step; ++i) value = value / ++factor;
  }
  return coefficients;
}

// Taylor series, each with enough terms for the reduced range of its operand.
constexpr auto kExpCoefficients = makeFactorialCoefficients<18>(0, 1);
constexpr auto kSinCoefficients = makeFactorialCoefficients<11>(1, 2);
constexpr auto kCosCoefficients = makeFactorialCoefficients<12>(0, 2);
constexpr auto kAtanCoefficients = [] {
  std::array<DoubleDouble, 28> coefficients;
  for (size_t i = 0; i < coefficients.size(); ++i)
    coefficients[i] = DoubleDouble(1) / static_cast<double>(2 * i + 1);
  return coefficients;
}();
constexpr auto kAtanhCoefficients = std::span(kAtanCoefficients).first<16>();

// The second half of the terms is too small to need more precision than a double has.
DoubleDouble evaluatePolynomial(std::span<const DoubleDouble> coefficients, DoubleDouble x) {
  size_t index = coefficients.size();
  double tail = 0;
  while (index > coefficients.size() / 2) tail = tail * x.high + coefficients[--index].high;
  DoubleDouble sum = tail;
  while (index > 0) sum = sum * x + coefficients[--index];
  return sum;
}

// Returns exp(factor * scale), where `scale` is zero or has a magnitude between 2^-54 and 2^10.
double computeExpOfProduct(double factor, DoubleDouble scale) {
  if (!std::isfinite(factor)) return kNan;
  const double estimate = factor * scale.high;
  if (estimate == 0) return 1;
  if (std::abs(estimate) > kMaxExpOperand) return estimate < 0 ? 0 : kInfinity;
  const double exponent = std::round(estimate / kLn2.high);
  const DoubleDouble remainder = scale * factor - kLn2 * exponent;
  return std::ldexp(evaluatePolynomial(kExpCoefficients, remainder).high, static_cast<int>(exponent));
}

// For a finite, positive `x`. Uses log(m) = 2 atanh((m - 1) / (m + 1)), with m near 1.
DoubleDouble computeLog(double x) {
  int exponent = 0;
  double significand = std::frexp(x, &exponent);
  if (significand < std::numbers::sqrt2 / 2) {
    significand *= 2;
    --exponent;
  }
  const DoubleDouble ratio = (significand - 1) / DoubleDouble::addExactly(significand, 1);
  return kLn2 * exponent + ratio * 2 * evaluatePolynomial(kAtanhCoefficients, ratio * ratio);
}

double computeLogInBase(double x, DoubleDouble logOfBase) {
  if (x == 0) return -kInfinity;
  return x > 0 && x < kInfinity ? (computeLog(x) / logOfBase).high : kNan;
}

// The angle `quadrant` * pi / 2 + `remainder`, with |remainder| <= pi / 4.
struct ReducedAngle {
  int quadrant = 0;
  DoubleDouble remainder;
};

// Every partial product of x * 2 / pi is exact, and so is the removal of its whole turns. A large `x`
// therefore loses no precision.
ReducedAngle reduceAngle(double x) {
  if (std::abs(x) <= kHalfPi.high / 2) return {0, x};
  int quadrant = 0;
  DoubleDouble fraction;
  for (const double part : kTwoOverPiParts) {
    const DoubleDouble product = DoubleDouble::multiplyExactly(x, part);
    for (const double term : {product.high, product.low}) {
      fraction = fraction + (term - 4 * std::trunc(term / 4));
      const double whole = std::round(fraction.high);
      quadrant += static_cast<int>(whole);
      fraction = fraction - whole;
    }
  }
  return {quadrant, fraction * kHalfPi};
}

bool canReduceAngle(double x) {
  return std::abs(x) < 0x1p128;
}

DoubleDouble computeSin(const ReducedAngle& angle) {
  const DoubleDouble negatedSquare = -angle.remainder * angle.remainder;
  const DoubleDouble value = (angle.quadrant & 1) != 0
                                 ? evaluatePolynomial(kCosCoefficients, negatedSquare)
                                 : evaluatePolynomial(kSinCoefficients, negatedSquare) * angle.remainder;
  return (angle.quadrant & 2) != 0 ? -value : value;
}

DoubleDouble computeCos(const ReducedAngle& angle) {
  return computeSin({angle.quadrant + 1, angle.remainder});
}

// For 0 <= x <= 1. Above tan(pi / 8), atan(x) = pi / 4 + atan((x - 1) / (x + 1)) converges faster.
DoubleDouble computeAtan(DoubleDouble x) {
  const bool isLarge = x.high > std::numbers::sqrt2 - 1;
  if (isLarge) x = (x - 1) / (x + 1);
  const DoubleDouble angle = x * evaluatePolynomial(kAtanCoefficients, -x * x);
  return isLarge ? kHalfPi * 0.5 + angle : angle;
}

// Returns the angle of the point (x, y), for y >= 0 and magnitudes of at most 1.
double computeAngle(DoubleDouble y, DoubleDouble x) {
  const bool isObtuse = std::signbit(x.high);
  if (isObtuse) x = -x;
  DoubleDouble angle;
  if (y.high != 0) angle = y.high > x.high ? kHalfPi - computeAtan(x / y) : computeAtan(y / x);
  return (isObtuse ? kHalfPi * 2 - angle : angle).high;
}

// Returns sqrt(1 - x^2), refined by one step of Newton's method.
DoubleDouble computeCosFromSin(double x) {
  const DoubleDouble square = DoubleDouble::addExactly(1, -x) * DoubleDouble::addExactly(1, x);
  const double root = std::sqrt(square.high);
  return root == 0 ? DoubleDouble() : (square / root + root) * 0.5;
}

}  // namespace

double sin(double x) {
  if (x == 0) return x;
  return canReduceAngle(x) ? computeSin(reduceAngle(x)).high : kNan;
}

double cos(double x) {
  return canReduceAngle(x) ? computeCos(reduceAngle(x)).high : kNan;
}

double tan(double x) {
  if (x == 0) return x;
  if (!canReduceAngle(x)) return kNan;
  const ReducedAngle angle = reduceAngle(x);
  return (computeSin(angle) / computeCos(angle)).high;
}

double asin(double x) {
  return std::abs(x) <= 1 ? std::copysign(computeAngle(std::abs(x), computeCosFromSin(x)), x) : kNan;
}

double acos(double x) {
  return std::abs(x) <= 1 ? computeAngle(computeCosFromSin(x), x) : kNan;
}

double atan(double x) {
  return atan2(x, 1);
}

double atan2(double y, double x) {
  if (!std::isfinite(y) || !std::isfinite(x)) return kNan;
  if (x > 0 && std::abs(y / x) < 0x1p-60) return y / x;  // The scaling below could underflow.
  int exponent = 0;
  (void)std::frexp(std::max(std::abs(y), std::abs(x)), &exponent);
  return std::copysign(computeAngle(std::ldexp(std::abs(y), -exponent), std::ldexp(x, -exponent)), y);
}

double exp(double x) {
  return computeExpOfProduct(x, 1);
}

double exp2(double x) {
  return computeExpOfProduct(x, kLn2);
}

double log(double x) {
  return computeLogInBase(x, 1);
}

double log2(double x) {
  return computeLogInBase(x, kLn2);
}

double log10(double x) {
  return computeLogInBase(x, kLn10);
}

double pow(double x, double y) {
  if (!std::isfinite(x) || !std::isfinite(y) || (x < 0 && y != std::trunc(y))) return kNan;
  if (y == 0) return 1;
  const double magnitude = x == 0 ? (y < 0 ? kInfinity : 0) : computeExpOfProduct(y, computeLog(std::abs(x)));
  return std::signbit(x) && std::abs(std::fmod(y, 2)) == 1 ? -magnitude : magnitude;
}

}  // namespace hlspv::portable_math
