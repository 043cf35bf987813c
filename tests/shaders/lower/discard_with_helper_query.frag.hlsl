// RUN: dxc -T ps_6_6 -fspv-target-env=vulkan1.1
// DRAW: size=2x1
// IsHelperLane requires the DemoteToHelperInvocation capability, so the discard uses it too.
// CHECK: OpDemoteToHelperInvocation
// CHECK-COUNT 0: OpKill
// OUT target0: f32 (0 0 0 0) (1 0 0 1)
float4 main(float4 position : SV_Position) : SV_Target {
  clip(position.x - 1);
  return float4(QuadReadAcrossX(float(IsHelperLane())), IsHelperLane(), 0, 1);
}
