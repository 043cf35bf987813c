#pragma once

// Transcendental functions that return the same bits on every host, unlike those of <cmath>, whose last bit
// depends on the C library and the processor. Only operations that IEEE 754 defines exactly are used, with
// about 70 bits of precision, so a result is almost always the correctly rounded one.
//
// Each function has the name and the special cases of its <cmath> counterpart, except that an operand that is
// not finite gives a NaN.
namespace hlspv::portable_math {

// These give a NaN for |x| >= 2^128, which exceeds every float.
double sin(double x);
double cos(double x);
double tan(double x);

double asin(double x);
double acos(double x);
double atan(double x);
double atan2(double y, double x);

double exp(double x);
double exp2(double x);
double log(double x);
double log2(double x);
double log10(double x);
double pow(double x, double y);

}  // namespace hlspv::portable_math
