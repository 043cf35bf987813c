// RUN(none): dxc -T lib_6_6 -fspv-target-env=vulkan1.2 -DTRACE=RAY_FLAG_FORCE_OPAQUE -DQUERY=0
// RUN(trace): dxc -T lib_6_6 -fspv-target-env=vulkan1.2 -DTRACE=RAY_FLAG_SKIP_TRIANGLES -DQUERY=0x400
// RUN(query): dxc -T lib_6_6 -fspv-target-env=vulkan1.2 -DTRACE=0x400 -DQUERY=RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES
RaytracingAccelerationStructure scene;
struct Payload { bool blocked; };

[shader("raygeneration")]
void generate() {
  RayDesc ray = {float3(0, 0, 0), 0, float3(0, 0, 1), 10};
  RayQuery<QUERY> query;
  query.TraceRayInline(scene, 0, 0xFF, ray);
  Payload payload = {query.Proceed()};
  TraceRay(scene, TRACE, 0xFF, 0, 0, 0, ray, payload);
}
// CHECK-COUNT(none) 0: OpCapability {{RayTraversal|RayTracingOpacity}}
// CHECK-ANY(trace,query): OpCapability RayTraversalPrimitiveCullingKHR
// CHECK-ANY(trace,query): OpCapability RayTracingOpacityMicromap
