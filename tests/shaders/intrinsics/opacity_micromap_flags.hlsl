// RUN: dxc -T cs_6_9 -fspv-target-env=vulkan1.3
// NEEDS: new-tools
RaytracingAccelerationStructure scene;
RWStructuredBuffer<uint> results;

// CHECK: OpCapability RayTracingOpacityMicromap
// CHECK: OpRayQueryInitializeKHR {{.*}} %uint_1025
[numthreads(1, 1, 1)]
void main() {
  RayQuery<RAY_FLAG_FORCE_OPAQUE, RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS> query;
  query.TraceRayInline(scene, RAY_FLAG_FORCE_OMM_2_STATE, 1, (RayDesc)0);
  results[0] = query.Proceed();
}
