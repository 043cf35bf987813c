// IgnoreHit does not return, so no argument is copied out, but stores to the payload must be preserved.
// RUN: dxc -T lib_6_3 -fspv-target-env=vulkan1.2

RaytracingAccelerationStructure scene;  // IN scene: opaque=0
RWStructuredBuffer<int> Out;            // OUT: 11

struct Payload { int count; };

[shader("raygeneration")]
void launch() {
  RayDesc ray = {float3(0, 0, 0), 0, float3(0, 0, 1), 100};
  Payload payload = {0};
  TraceRay(scene, RAY_FLAG_NONE, 0xff, 0, 1, 0, ray, payload);
  Out[0] = payload.count;
}

void recordAndIgnore(inout int count) {
  count = 1;
  IgnoreHit();
}

[shader("anyhit")]
void filter(inout Payload payload, BuiltInTriangleIntersectionAttributes hit) { recordAndIgnore(payload.count); }

[shader("miss")]
void miss(inout Payload payload) { payload.count += 10; }
