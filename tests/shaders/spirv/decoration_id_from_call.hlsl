// An id operand of a decoration must be a constant, so a call that only returns one is folded.
// RUN: dxc -T ps_6_0 -fspv-target-env=vulkan1.2
uint getSubgroupScope() { return 3; }

// CHECK: OpDecorateId {{.*}} UniformId %uint_3
float4 main([[vk::ext_decorate_id(/* UniformId */ 27, getSubgroupScope())]] float4 color : COLOR) : SV_Target {
  return color;
}
