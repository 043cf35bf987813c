// RUN(kill): dxc -T ps_6_0
// RUN(callee): dxc -T ps_6_0 -DATTRIBUTE=[noinline]
// RUN(demote): dxc -T ps_6_0 -fspv-target-env=vulkan1.3
// DRAW: size=2x1
// The discarded pixel still provides its value to the derivative, but has no side effects.
// CHECK-NOT(kill): OpKill
// CHECK(kill): OpDPdxFine
// CHECK(kill): OpKill
// CHECK-COUNT(kill,callee) 0: Demote
// CHECK-COUNT(demote) 0: OpKill
// OUT target0: f32 (0 0 0 0) (3 3 3 3)
// OUT: 0 1 1 0 1
// OUT Image: 0 7
#ifndef ATTRIBUTE
#define ATTRIBUTE
#endif
RWStructuredBuffer<uint> Out;
RWTexture2D<uint> Image;  // IN Image: size=2x1

ATTRIBUTE void discardFirstColumn(uint x) { clip(x - 0.5); }
ATTRIBUTE void writeOutputs(uint x) {
  Out[x] = 1;
  InterlockedAdd(Out[2], 1);
  Image[uint2(x, 0)] = 7;
}

float4 main(float4 position : SV_Position) : SV_Target {
  const uint x = uint(position.x);
  discardFirstColumn(x);
  writeOutputs(x);
  const float derivative = ddx_fine(3.0 * x);
  Out[3 + x] = 1;
  return derivative;
}
