// An empty struct is passed by pointer, but an `in` parameter is not copied out.
// RUN: dxc -T lib_6_3 -fspv-target-env=vulkan1.2
// CHECK-COUNT 0: OpStore %attributes
struct Payload { uint hits; };
struct Empty {};

[shader("closesthit")]
void main(inout Payload payload, Empty attributes) {
  ++payload.hits;
}
