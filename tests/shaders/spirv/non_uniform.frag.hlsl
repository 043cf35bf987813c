// RUN: --target-env vulkan1.1
// RUN: --target-env vulkan1.1 -Od
// CHECK-ANY: OpCapability SampledImageArrayNonUniformIndexing
// CHECK-ANY: OpCapability RuntimeDescriptorArray
// CHECK-ANY: OpExtension "SPV_EXT_descriptor_indexing"
// The access chain, the image and the sampled image.
// CHECK-COUNT 3: {{OpDecorate .* NonUniform$}}
Texture2D textures[];
SamplerState linearSampler;

float4 main(nointerpolation uint material : MATERIAL, float2 uv : UV) : SV_Target {
  uint index = NonUniformResourceIndex(material);
  return textures[index + 1].Sample(linearSampler, uv);
}
