// RUN(preserve): dxc -T cs_6_2 -denorm preserve
// RUN(flush): -denorm ftz
// RUN(any): dxc -T cs_6_2 -denorm any
// CHECK(preserve): OpExecutionMode %main DenormPreserve 32
// CHECK(flush): OpExecutionMode %main DenormFlushToZero 32
// CHECK-COUNT(any) 0: Denorm
RWStructuredBuffer<float> values;

[numthreads(1, 1, 1)]
void main() {
  values[0] *= values[1];
}
