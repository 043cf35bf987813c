// RUN: --auto-sampled-textures
// RUN: dxc -T ps_6_0 -DCOMBINED=[[vk::combinedImageSampler]]
#ifndef COMBINED
#define COMBINED
#endif
COMBINED SamplerState nearest : register(s2);
COMBINED Texture2D colors : register(t2);  // IN colors: size=2x1 f32 (1 2 3 4) (5 6 7 8)

float4 main() : SV_Target {
  return colors.Sample(nearest, float2(0.75, 0.5));  // OUT target0: 5.0 6.0 7.0 8.0
}
// CHECK-COUNT 0: OpTypeSampler
// CHECK-COUNT 1: Binding 2
