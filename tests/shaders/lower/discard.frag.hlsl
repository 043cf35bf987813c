// RUN(kill): -S frag
// RUN(demote): -S frag --target-env vulkan1.3
// RUN(extension): dxc -T ps_6_0 -fspv-extension=SPV_EXT_demote_to_helper_invocation
// DRAW: size=3x1
// CHECK(kill): OpKill
// CHECK(demote,extension): OpDemoteToHelperInvocation
// OUT target0: f32 (0 0 0 0) (1 1 1 1) (0 0 0 0)
float4 main(float4 position : SV_Position) : SV_Target {
  if (position.x < 1) discard;
  clip(float2(1, 2 - position.x));
  return 1;
}
