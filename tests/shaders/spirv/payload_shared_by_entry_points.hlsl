// The compute shader needs the variable in the Workgroup storage class, so the payload is a copy.
// RUN: dxc -T lib_6_6 -fspv-target-env=vulkan1.3
// NEEDS: new-tools
struct Visible { uint count; };
groupshared Visible visible;
RWStructuredBuffer<uint> Out;

void cull(uint lane) {
  if (lane == 0) visible.count = 0;
  GroupMemoryBarrierWithGroupSync();
  InterlockedAdd(visible.count, 1);
  GroupMemoryBarrierWithGroupSync();
}

[shader("amplification")]
[numthreads(4, 1, 1)]
void amplify(uint lane : SV_GroupIndex) {
  cull(lane);
  DispatchMesh(visible.count, 1, 1, visible);
}

[shader("compute")]
[numthreads(4, 1, 1)]
void count(uint lane : SV_GroupIndex) {
  cull(lane);
  Out[0] = visible.count;
}
// CHECK-ANY: %visible = OpVariable %_ptr_Workgroup_Visible Workgroup
// CHECK-ANY: %payload = OpVariable %_ptr_TaskPayloadWorkgroupEXT_Visible
