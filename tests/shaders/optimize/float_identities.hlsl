// The identities for `x + 0` and `x * 0` do not hold for every float, so -Gis keeps the operations.
// RUN(fast): dxc -T cs_6_0
// RUN(strict): dxc -T cs_6_0 -Gis
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  const float zero = 0;
  Out[0] = Out[2] + zero;
  Out[1] = Out[3] * zero;
}
// CHECK-COUNT(fast) 0: OpF{{Add|Mul}}
// CHECK-COUNT(strict) 2: OpF{{Add|Mul}}
