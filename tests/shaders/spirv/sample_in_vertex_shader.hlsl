// RUN(glslang): -S vert
// RUN(dxc): dxc -T vs_6_0
// CHECK(glslang): {{OpImageSampleExplicitLod .* Lod %float_0}}
Texture2D heights;
SamplerState pointSampler;

float4 main(float2 uv : UV) : SV_Position {
  return heights.Sample(pointSampler, uv);  // ERROR(dxc): no-derivatives "vertex"
}
