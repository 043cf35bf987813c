// RUN: dxc -T ps_6_0 -fspv-target-env=vulkan1.1
// DRAW: size=4x1
// Each quad reads a different lane. The second row is helper lanes, which only quad operations keep active.
// CHECK-COUNT 4: OpGroupNonUniformQuadBroadcast
// CHECK-COUNT 0: OpGroupNonUniformShuffle
// OUT target0: f32 (1 0 0 1) (1 0 0 1) (2 1 0 1) (2 1 0 1)
float4 main(float4 position : SV_Position) : SV_Target {
  return float4(QuadReadLaneAt(floor(position.xy), 1 + uint(position.x) / 2), 0, 1);
}
