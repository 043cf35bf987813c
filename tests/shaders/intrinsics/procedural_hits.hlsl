// RUN: dxc -T lib_6_3 -fspv-target-env=vulkan1.2
// NEEDS: new-tools
RaytracingAccelerationStructure Scene;  // IN Scene: boxes=1 opaque=0 f32 -1 -1 1 1 1 9
RWStructuredBuffer<float2> Out;         // OUT: f32 4 7

struct Payload { float2 value; };
struct Attributes { float tag; };

[shader("raygeneration")]
void generate() {
  Payload payload = {float2(0, 0)};
  RayDesc ray = {float3(0, 0, 0), 0, float3(0, 0, 1), 10};
  TraceRay(Scene, 0, 0xFF, 0, 0, 0, ray, payload);
  Out[0] = payload.value;
}

[shader("intersection")]
void intersect() {
  Attributes ignored = {5}, kept = {7};
  if (!ReportHit(2, 0, ignored)) ReportHit(4, 1, kept);
}

void ignoreKind(uint kind) {
  if (HitKind() == kind) IgnoreHit();
}

[shader("anyhit")]
void filter(inout Payload payload, Attributes attributes) { ignoreKind(0); }

[shader("closesthit")]
void closest(inout Payload payload, Attributes attributes) { payload.value = float2(RayTCurrent(), attributes.tag); }

[shader("miss")]
void miss(inout Payload payload) { payload.value = -1; }
