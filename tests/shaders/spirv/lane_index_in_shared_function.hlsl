// RUN: dxc -T lib_6_3 -fspv-target-env=vulkan1.1
[noinline] uint lane() {
  return WaveGetLaneIndex();  // ERROR: input-shared-by-stages
}

[shader("vertex")]
float4 vertexMain() : SV_Position {
  return lane();
}

[shader("pixel")]
float4 pixelMain() : SV_Target {
  return lane();
}
