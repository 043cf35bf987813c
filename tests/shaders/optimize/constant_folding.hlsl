// RUN: dxc -T cs_6_2 -enable-16bit-types
// Each expression is evaluated twice: on operands that are constant after inlining, and on the same values loaded
// from a buffer. Out is nonzero where the results differ.
StructuredBuffer<float3> Floats;  // IN Floats: f32 0.75 -2.5 3.25 _ 1.5 0.25 -0.5 _ 2.0 4.5 7.0
StructuredBuffer<int3> Integers;  // IN Integers: 77 -9 0 _ 5 3 31
RWStructuredBuffer<uint> Out;

#define FLOAT_CASES(X) \
  X(a + b) X(a - b) X(a * b) X(a / b) X(fmod(c, b)) X(-a) X(a < b) X(a >= b) X(a == a) X(a != b) X(round(a)) \
  X(trunc(a)) X(abs(a)) X(sign(a)) X(floor(a)) X(ceil(a)) X(frac(a)) X(radians(a)) X(degrees(b)) X(sin(a)) \
  X(cos(a)) X(tan(b / 2)) X(asin(b / 2)) X(acos(b / 2)) X(atan(a)) X(atan2(a, b)) X(pow(c, b)) X(exp(a)) X(log(c))
#define MORE_FLOAT_CASES(X) \
  X(exp2(a)) X(log2(c)) X(sqrt(c)) X(rsqrt(c)) X(min(a, b)) X(max(a, b)) X(clamp(a, b, c)) X(saturate(a)) \
  X(lerp(a, b, c)) X(step(a, b)) X(smoothstep(b, c, a)) X(mad(a, b, c)) X(length(a)) X(normalize(a)) X(dot(a, b)) \
  X(mul(a, float3x3(a, b, c))) X(mul(float3x3(a, b, c), b)) X(mul(float3x2(a, b), float2x3(b, c))[1]) \
  X(transpose(float3x2(a, c))[1]) X(int3(a)) X(uint3(c)) X(half3(a) * half3(b)) X(isnan(a)) X(isinf(b)) \
  X(any(a > c)) X(all(c > a)) X(double3(a) + b) X(asint(a) >> 20)
#define INTEGER_CASES(X) \
  X(a + b) X(a - b) X(a * b) X(a / b) X(abs(a) % b) X(u / b) X(u % b) X(a << b) X(a >> b) X(u >> b) X(a & b) X(a | b) \
  X(a ^ b) X(~a) X(-a) X(a < b) X(u < b) X(a >= b) X(u >= b) X(abs(a)) X(sign(a)) X(min(a, b)) X(max(u, b)) \
  X(clamp(a, 1, b)) X(firstbitlow(u)) X(firstbithigh(u)) X(firstbithigh(a)) X(countbits(u)) X(int16_t3(a * 999)) \
  X(int64_t3(a) >> 33) X(uint64_t3(u) >> 30)

#define STORE_FLOAT(expression) results[count++] = float3((expression) * float3(1, 1, 1));
#define STORE_INTEGER(expression) results[count++] = int3(expression);

void evaluateFloats(float3 a, float3 b, float3 c, out float3 results[57]) {
  int count = 0;
  FLOAT_CASES(STORE_FLOAT) MORE_FLOAT_CASES(STORE_FLOAT)
}

void evaluateIntegers(int3 a, int3 b, out int3 results[31]) {
  const uint3 u = a;
  int count = 0;
  INTEGER_CASES(STORE_INTEGER)
}

[numthreads(1, 1, 1)]
void main() {
  float3 foldedFloats[57], computedFloats[57];
  evaluateFloats(float3(0.75, -2.5, 3.25), float3(1.5, 0.25, -0.5), float3(2, 4.5, 7), foldedFloats);
  evaluateFloats(Floats[0], Floats[1], Floats[2], computedFloats);
  int3 foldedIntegers[31], computedIntegers[31];
  evaluateIntegers(int3(77, -9, 0), int3(5, 3, 31), foldedIntegers);
  evaluateIntegers(Integers[0], Integers[1], computedIntegers);
  for (int i = 0; i < 57; ++i) {
    if (!all(abs(foldedFloats[i] - computedFloats[i]) < 1e-3)) Out[i / 32] |= 1u << i;
  }
  for (int j = 0; j < 31; ++j) {
    Out[2 + j] = dot(foldedIntegers[j] - computedIntegers[j], int3(1, 1000, 1000000));
  }
}
// OUT: 0*33
// CHECK-COUNT 1: Sin
// CHECK-COUNT 1: FindILsb
// CHECK-COUNT 2: OpSDiv %v3int
