// TraceRay on an unassigned acceleration structure is an error, although the store to its payload is valid.
// RUN: dxc -T lib_6_3 -fspv-target-env=vulkan1.2 -Wno-uninitialized
struct Payload { float distance; };

[shader("raygeneration")]
void generate() {
  RaytracingAccelerationStructure scene;
  Payload payload = {1};
  RayDesc ray = {float3(0, 0, 0), 0, float3(0, 0, 1), 10};
  TraceRay(scene, 0, 0xFF, 0, 0, 0, ray, payload);  // ERROR: resource-not-assigned
}
