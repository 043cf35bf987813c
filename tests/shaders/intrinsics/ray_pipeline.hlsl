// RUN: dxc -T lib_6_3 -fspv-target-env=vulkan1.2
// NEEDS: new-tools
RaytracingAccelerationStructure Scene;  // IN Scene: id=7 translate=0x0x2
RWStructuredBuffer<float4> Out;

struct Payload { float4 value; };

[shader("raygeneration")]
void generate() {
  Payload hit = {float4(1, 0, 0, 0)}, missed = {float4(2, 0, 0, 0)};
  RayDesc ray = {float3(0, 0, 0), 0, float3(0, 0, 1), 10};
  TraceRay(Scene, 0, 0xFF, 0, 0, 0, ray, hit);
  ray.Direction.z = -1;
  TraceRay(Scene, 0, 0xFF, 0, 0, 0, ray, missed);
  Out[0] = hit.value;     // OUT: f32 1 3 7 2
  Out[1] = missed.value;  // OUT: f32 2 0 0 -1
  CallShader(0, hit);
  Out[2] = hit.value;     // OUT: f32 2 6 14 4
}

[shader("closesthit")]
void closest(inout Payload payload, BuiltInTriangleIntersectionAttributes attributes) {
  payload.value.yzw = float3(RayTCurrent(), InstanceID(), ObjectToWorld3x4()[2][3]);
}

[shader("miss")]
void miss(inout Payload payload) { payload.value.yzw = WorldRayDirection(); }

[shader("callable")]
void twice(inout Payload payload) { payload.value *= 2 * DispatchRaysDimensions().x; }
