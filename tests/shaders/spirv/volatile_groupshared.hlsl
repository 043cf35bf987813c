// RUN: dxc -T cs_6_0
// CHECK: OpStore %flag %uint_5 Volatile
// CHECK: OpLoad %uint %flag Volatile
// CHECK-COUNT 2: Volatile
volatile groupshared uint flag;
groupshared uint ordinary;
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  flag = 5;
  ordinary = 2;
  GroupMemoryBarrierWithGroupSync();
  Out[0] = flag + ordinary;  // OUT: 7
}
