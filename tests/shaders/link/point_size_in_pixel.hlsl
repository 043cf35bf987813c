// RUN: dxc -T ps_6_0
// CHECK-NOT: PointSize

struct Varyings {
  float4 position : SV_Position;
  [[vk::builtin("PointSize")]] float size : PSIZE;  // WARNING: unconnected-stage-variable
};

float4 main(Varyings varyings) : SV_Target { return varyings.position; }
