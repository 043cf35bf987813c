// Payloads, attributes and callable data reach each stage, and stores that precede an early termination
// are preserved.
// RUN: dxc -T lib_6_3 -fspv-target-env=vulkan1.2
// NEEDS: new-tools
RaytracingAccelerationStructure scene;  // IN scene: boxes=1 opaque=0 f32 (-1 -1 1) (1 1 2)
RWStructuredBuffer<float> Out;

struct Payload {
  float anyHit;
  float closestHit;
  float missed;
};
struct Attributes {
  float value;
};
struct Argument {
  float value;
};

Payload trace(float direction) {
  RayDesc ray = {float3(0, 0, 0), 0, float3(0, 0, direction), 10};
  Payload payload = {0, 0, 0};
  TraceRay(scene, 0, 0xff, 0, 0, 0, ray, payload);
  return payload;
}

[shader("raygeneration")]
void generate() {
  Payload hit = trace(1);
  Out[0] = hit.anyHit;        // OUT: 7.0
  Out[1] = hit.closestHit;    // OUT: 8.5
  Out[2] = hit.missed;        // OUT: 0.0
  Out[3] = trace(-1).missed;  // OUT: 3.0
  Argument argument = {4};
  CallShader(0, argument);
  Out[4] = argument.value;    // OUT: 16.0
}

[shader("intersection")]
void intersect() {
  Attributes attributes = {7};
  ReportHit(1.5, 0, attributes);
}

[shader("anyhit")]
void anyHit(inout Payload payload, Attributes attributes) {
  payload.anyHit = attributes.value;
  AcceptHitAndEndSearch();
}

[shader("closesthit")]
void closestHit(inout Payload payload, Attributes attributes) {
  payload.closestHit = attributes.value + RayTCurrent();
}

[shader("miss")]
void miss(inout Payload payload) {
  payload.missed = 3;
}

[shader("callable")]
void square(inout Argument argument) {
  argument.value *= argument.value;
}
