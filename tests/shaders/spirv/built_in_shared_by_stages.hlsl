// Only the second of the stages that share the variable needs a capability for it.
// RUN: dxc -T lib_6_6 -fspv-target-env=vulkan1.2
struct Payload { uint primitive; };

[shader("closesthit")]
void hit(inout Payload payload, BuiltInTriangleIntersectionAttributes attributes) {
  payload.primitive = PrimitiveIndex();
}

[shader("pixel")]
uint shade(uint primitive : SV_PrimitiveID) : SV_Target { return primitive; }
// CHECK: OpCapability Geometry
