// RUN: dxc -T cs_6_5 -fspv-target-env=vulkan1.2

RaytracingAccelerationStructure scene;  // IN scene: id=42 translate=0x0x2
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  RayDesc ray = {float3(0, 1, 0), 0, float3(0, 0, 1), 100};
  RayQuery<RAY_FLAG_NONE> query;
  query.TraceRayInline(scene, RAY_FLAG_NONE, 0xff, ray);
  while (query.Proceed()) {}
  Out[0] = query.CommittedStatus() == COMMITTED_TRIANGLE_HIT;  // OUT: 1.0
  Out[1] = query.CommittedRayT();                              // OUT: 3.0
  Out[2] = query.CommittedInstanceID();                        // OUT: 42.0
  Out[3] = query.CommittedTriangleBarycentrics().x;            // OUT: 0.25
  Out[4] = query.CommittedTriangleBarycentrics().y;            // OUT: 0.5
}
