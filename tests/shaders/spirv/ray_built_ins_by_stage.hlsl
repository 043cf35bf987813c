// RUN: dxc -T lib_6_3 -fspv-target-env=vulkan1.2
struct Payload { float value; };

[shader("miss")]
void main(inout Payload payload) {
  payload.value = RayTCurrent();
  payload.value += HitKind();  // ERROR: not-in-this-stage "a miss shader cannot use the kind of a hit"
}
