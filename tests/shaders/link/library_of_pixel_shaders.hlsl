// The `sample` modifier in one entry point must not enable sample-rate shading in the other.
// RUN: dxc -T lib_6_6
[shader("pixel")]
float perSample(sample float4 position : SV_Position) : SV_Target { return position.x; }

[shader("pixel")]
float perPixel(float4 position : SV_Position) : SV_Target { return position.y; }
// CHECK-COUNT 2: BuiltIn FragCoord
// CHECK-COUNT 1: OpDecorate {{%gl_FragCoord.*}} Sample
