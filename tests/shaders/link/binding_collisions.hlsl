// A binding has one descriptor type. -WX does not promote this warning to an error.
// RUN: dxc -T ps_6_0 -WX
RWTexture2D<float4> storage : register(u0);
SamplerState first : register(s0);  // WARNING: binding-collision "'storage' and 'first'"

Texture2D image : register(t1);
SamplerState second : register(s1);
Buffer<float4> texels : register(t2);
SamplerState third : register(s2);  // WARNING: binding-collision "'texels' and 'third'"

[[vk::binding(3)]] Texture2D explicitImage;
StructuredBuffer<float4> values : register(t3);  // WARNING: binding-collision "'explicitImage' and 'values'"

[[vk::binding(4)]] Texture2D flat;
[[vk::binding(4)]] Texture3D volume;
[[vk::binding(4)]] Buffer<float4> linearTexels;  // WARNING: binding-collision "'flat' and 'linearTexels'"

[[vk::binding(5)]] Texture2D heapImages[4];
[[vk::binding(5)]] Buffer<float4> heapBuffers[4];

float4 main() : SV_Target {
  return storage[uint2(0, 0)] + image.Sample(first, 0) + image.Sample(second, 0) + texels[0] + values[0] +
         explicitImage.Sample(third, 0) + flat.Load(0) + volume.Load(0) + linearTexels[0] +
         heapImages[0].Load(0) + heapBuffers[1][0];
}
