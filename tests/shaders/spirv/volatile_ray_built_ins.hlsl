// A trace can move an invocation to another subgroup. RayTmax changes only in an intersection shader.
// RUN(glsl): dxc -T lib_6_6 -fspv-target-env=vulkan1.2
// RUN(vulkan): dxc -T lib_6_6 -fspv-target-env=vulkan1.2 -fspv-use-vulkan-memory-model
// CHECK-COUNT(glsl) 2: {{OpDecorate %[A-Za-z0-9_]+ Volatile}}
// CHECK-COUNT(vulkan) 2: {{OpLoad %(uint|v4uint) %[A-Za-z0-9_]+ Volatile}}
// CHECK-COUNT 2: Volatile
struct Payload { float distance; uint lanes; };

[[vk::ext_builtin_input(/* SubgroupEqMask */ 4416)]] static const uint4 equalMask;

[shader("miss")]
void miss(inout Payload payload) {
  payload.distance = RayTCurrent();
  payload.lanes = WaveGetLaneCount() + equalMask.x;
}
