// RUN: dxc -T cs_6_5 -fspv-target-env=vulkan1.2
// VALIDATE: none
RaytracingAccelerationStructure scene;

[numthreads(1, 1, 1)]
void main() {
  RayDesc ray = {float3(0, 0, 0), 0, float3(0, 0, 1), 10};
  RayQuery<RAY_FLAG_FORCE_OPAQUE> query;
  query.TraceRayInline(scene, RAY_FLAG_CULL_BACK_FACING_TRIANGLES, 0xFF, ray);
  query.TraceRayInline(scene, RAY_FLAG_CULL_NON_OPAQUE, 0xFF, ray);  // WARNING: conflicting-ray-flags "FORCE_OPAQUE"
}
