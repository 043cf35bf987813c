// A demotion changes HelperInvocation. Each memory model has its own form of volatile.
// NEEDS: new-tools
// RUN(glsl): dxc -T ps_6_6 -fspv-target-env=vulkan1.3
// RUN(vulkan): dxc -T ps_6_6 -fspv-target-env=vulkan1.3 -fspv-use-vulkan-memory-model
// CHECK-COUNT(glsl) 1: OpDecorate %gl_HelperInvocation Volatile
// CHECK-COUNT(vulkan) 0: OpDecorate %gl_HelperInvocation Volatile
// CHECK-COUNT(vulkan) 2: OpLoad %bool %gl_HelperInvocation Volatile
float2 main(float alpha : ALPHA) : SV_Target {
  const float before = IsHelperLane();
  clip(alpha);
  return ddy(float2(before, IsHelperLane()));
}
