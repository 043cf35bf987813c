// The hash is that of the correctly rounded results. scripts/test-portability compares this module across hosts.
// CHECK-COUNT 0: OpExtInst %
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  uint hash = 0;
  [unroll] for (int i = 1; i <= 64; ++i) {
    const float x = i * 0.37;
    const float results[] = {sin(x * 1e9), cos(x), tan(x), asin(x / 24), acos(x / 24), atan(x), atan2(-x, 3 - x),
                             exp(-4 * x), exp2(x), log(x), log2(x), pow(x, 2.2), lerp(x, 0.1, 0.3)};
    [unroll] for (int j = 0; j < 13; ++j) hash = hash * 31 + asuint(results[j]);
  }
  Out[0] = hash;  // CHECK-ANY: OpConstant %uint 104595831
  Out[1] = asuint(float(double(asfloat(0xFFC00123))));  // CHECK-ANY: OpConstant %uint 4290773283
  Out[2] = asuint(float(0.1e999));  // CHECK-ANY: OpConstant %uint 2139095040
}
