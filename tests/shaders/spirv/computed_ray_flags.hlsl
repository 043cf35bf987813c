// A flag needs its capability if a constant can set it, even where the operand is not a constant.
// RUN(external): dxc -T cs_6_5 -fspv-target-env=vulkan1.2 -DTYPE_FLAGS=0 -DFLAGS=Out[1]
// RUN(type): dxc -T cs_6_5 -fspv-target-env=vulkan1.2 -DTYPE_FLAGS=RAY_FLAG_SKIP_TRIANGLES -DFLAGS=Out[1]
// RUN(call): dxc -T cs_6_5 -fspv-target-env=vulkan1.2 -DTYPE_FLAGS=0 -DFLAGS=selectFlags(Out[1])
// RUN(unoptimized): dxc -T cs_6_5 -fspv-target-env=vulkan1.2 -Od -DTYPE_FLAGS=0 -DFLAGS=selectFlags(Out[1])
// RUN(masked): dxc -T cs_6_5 -fspv-target-env=vulkan1.2 -DTYPE_FLAGS=0 -DFLAGS=selectFlags(Out[1])&0xFF
// CHECK-COUNT(external,masked) 0: RayTraversalPrimitiveCullingKHR
// CHECK-COUNT(type,call,unoptimized) 1: OpCapability RayTraversalPrimitiveCullingKHR
// CHECK-COUNT 0: OpacityMicromap
RaytracingAccelerationStructure scene;
RWStructuredBuffer<uint> Out;

uint selectFlags(uint distance) {
  uint flags = RAY_FLAG_FORCE_OPAQUE;
  if (distance > 1024) flags |= RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES;
  return flags;
}

[numthreads(1, 1, 1)]
void main() {
  RayDesc ray = {float3(0, 0, 0), 0, float3(0, 0, 1), 10};
  RayQuery<TYPE_FLAGS> query;
  query.TraceRayInline(scene, FLAGS, 0xFF, ray);
  Out[0] = query.Proceed();
}
