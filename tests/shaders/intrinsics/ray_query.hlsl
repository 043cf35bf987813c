// RUN: dxc -T cs_6_5 -fspv-target-env=vulkan1.2
// NEEDS: new-tools
RaytracingAccelerationStructure Scene;  // IN Scene: opaque=0 id=7 translate=0x0x2
RWStructuredBuffer<float4> Out;

void commit(inout RayQuery<RAY_FLAG_NONE> query) { query.CommitNonOpaqueTriangleHit(); }

[numthreads(1, 1, 1)]
void main() {
  RayDesc ray = {float3(0, 1, 0), 0.5, float3(0, 0, 1), 10};
  RayQuery<RAY_FLAG_NONE> query;
  query.TraceRayInline(Scene, 0, 0xFF, ray);
  while (query.Proceed()) {
    Out[0] = float4(query.CandidateType(), query.CandidateTriangleRayT(), query.CandidateTriangleBarycentrics());
    commit(query);                                  // OUT: f32 0 3 0.25 0.5
  }
  Out[1] = float4(query.CommittedStatus(), query.CommittedRayT(), query.CommittedInstanceID(), query.RayTMin());
  // OUT: f32 1 3 7 0.5
  Out[2] = query.CommittedObjectToWorld3x4()[2];    // OUT: f32 0 0 1 2
  Out[3] = float4(query.CommittedWorldToObject4x3()[3], query.WorldRayOrigin().y);  // OUT: f32 0 0 -2 1
}
