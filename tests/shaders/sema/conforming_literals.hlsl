// RUN(untyped): dxc -T cs_6_0 -HV 2021
// RUN(typed): dxc -T cs_6_0 -HV 202x
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = (1 << 31) >> 31;            // OUT(untyped): 1 // OUT(typed): -1
  Out[1] = 16777216.0 + 1.0 - 16777216.0;  // OUT(untyped): 1 // OUT(typed): 0
  auto wide = 5000000000;
  Out[2] = sizeof(wide) + sizeof(1L);  // OUT(untyped): 12 // OUT(typed): 16
}
