// The pixel shader's variable must be Flat, and the vertex shader's must not be.
// RUN: dxc -T lib_6_3 -fspv-target-env=vulkan1.1
// CHECK-COUNT 2: BuiltIn SubgroupLocalInvocationId
// CHECK-COUNT 1: Flat
[shader("vertex")]
float4 vertexMain() : SV_Position {
  return WaveGetLaneIndex();
}

[shader("pixel")]
float4 pixelMain() : SV_Target {
  return WaveGetLaneIndex();
}
