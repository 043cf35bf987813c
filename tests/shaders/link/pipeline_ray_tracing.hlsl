// All six stages. Three rays are traced toward a box: one hits, one hit is ignored, and one misses.
// RUN: dxc -T lib_6_3 -fspv-target-env=vulkan1.2
// GROUPS: 3

RaytracingAccelerationStructure scene;  // IN scene: boxes=1 opaque=0 f32 (-0.5 -1 1) (1.5 1 3)
RWStructuredBuffer<float> Out;          // OUT: 250.0 -1.0 -1.0

struct Payload { float value; };
struct Surface { float shade; };

[shader("raygeneration")]
void launch() {
  const uint index = DispatchRaysIndex().x;
  RayDesc ray = {float3(index, 0, 0), 0, float3(0, 0, 1), 100};
  Payload payload = {0};
  TraceRay(scene, RAY_FLAG_NONE, 0xff, 0, 1, 0, ray, payload);
  Out[index] = payload.value;
}

[shader("intersection")]
void intersect() {
  Surface surface = {0.5};
  if (WorldRayOrigin().x < 1.5) ReportHit(2, 0, surface);
}

[shader("anyhit")]
void filter(inout Payload payload, Surface surface) {
  if (WorldRayOrigin().x > 0.5) IgnoreHit();
}

[shader("closesthit")]
void shade(inout Payload payload, Surface surface) {
  Payload call = {RayTCurrent() + surface.shade};
  CallShader(0, call);
  payload.value = call.value;
}

[shader("miss")]
void miss(inout Payload payload) { payload.value = -1; }

[shader("callable")]
void scale(inout Payload call) { call.value *= 100; }
