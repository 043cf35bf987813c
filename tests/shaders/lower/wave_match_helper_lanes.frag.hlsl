// RUN: dxc -T ps_6_5 -fspv-target-env=vulkan1.1
// NEEDS: new-tools
// DRAW: size=1x1
// Three lanes of the quad are helpers, which may never match, so the loop is bounded by the maximum wave size.
// CHECK: OpGroupNonUniformBroadcastFirst
// CHECK: OpIEqual %bool {{.*}} %uint_128
// OUT target0: f32 1 1 1 1
float4 main(float4 position : SV_Position) : SV_Target {
  return countbits(WaveMatch(uint2(position.xy)).x);
}
