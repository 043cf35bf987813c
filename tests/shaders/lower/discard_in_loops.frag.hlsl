// RUN(counted): dxc -T ps_6_0 -DCOUNTED
// RUN(exit): dxc -T ps_6_0 -DDISCARD_IS_EXIT
// RUN(atomic): dxc -T ps_6_0 -DATOMIC_IS_EXIT
// DRAW: size=2x1
// A discarded pixel completes a counted loop. Any other loop may not terminate for it, so has its own OpKill.
// CHECK-COUNT(counted) 1: OpKill
// CHECK-COUNT(exit,atomic) 2: OpKill
// OUT target0: f32 (0 0 0 0) (4 1 0 1)
// OUT: 0 4
cbuffer Limits { uint count; };  // IN Limits: 4
RWStructuredBuffer<uint> Out;

float4 main(float4 position : SV_Position) : SV_Target {
  const uint x = uint(position.x);
  float total = 0;
#if defined(COUNTED)
  for (uint i = 0; i < count; ++i) {
    total += ddx_fine(position.x);
    if (x == 0) discard;
    Out[x] += 1;
  }
#elif defined(DISCARD_IS_EXIT)
  while (total != count * x || x == 0) {
    if (x == 0) discard;
    Out[x] += 1;
    total += 1;
  }
#else
  if (x == 0) discard;
  uint previous;
  do {
    InterlockedAdd(Out[x], 1, previous);
    total += 1;
  } while (previous != count - 1);
#endif
  return float4(total, ddx_fine(position.x), 0, 1);
}
