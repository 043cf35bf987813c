// RUN(query): dxc -T cs_6_10 -E traceInline -fspv-target-env=vulkan1.3
// RUN(pipeline): dxc -T lib_6_10 -fspv-target-env=vulkan1.3
// NEEDS: new-tools
// CHECK-ANY(query): OpCapability RayQueryPositionFetchKHR
// CHECK-ANY(pipeline): OpCapability RayTracingPositionFetchKHR
RaytracingAccelerationStructure scene;  // IN scene: opaque=0 f32 (-1 -2 1) (3 -1 2) (-1 4 3)
RWStructuredBuffer<BuiltInTrianglePositions> Out;  // OUT: f32 (-1 -2 1 _) (3 -1 2 _) (-1 4 3 _)

static const RayDesc kRay = {0, 0, 0, 0, 0, 0, 1, 10};

[numthreads(1, 1, 1)]
void traceInline() {
  RayQuery<RAY_FLAG_NONE> query;
  query.TraceRayInline(scene, 0, 0xFF, kRay);
  while (query.Proceed()) {
    Out[0] = query.CandidateTriangleObjectPositions();
    query.CommitNonOpaqueTriangleHit();
  }
  Out[1].p0 = query.CommittedTriangleObjectPositions().p2;  // OUT(query): f32 -1 4 3
}

struct Payload {
  BuiltInTrianglePositions positions;
};

[shader("raygeneration")]
void generate() {
  Payload payload = (Payload)0;
  TraceRay(scene, 0, 0xFF, 0, 0, 0, kRay, payload);
  Out[0] = payload.positions;
}

[shader("closesthit")]
void onHit(inout Payload payload, BuiltInTriangleIntersectionAttributes attributes) {
  payload.positions = TriangleObjectPositions();
}
