// In glslang's dialect, a texture that is sampled with and without comparison has two variables on one binding.
// RUN(both): -S frag
// RUN(depth): -S frag -DDEPTH_ONLY
// RUN(dxc): dxc -T ps_6_0
// CHECK-COUNT(both) 2: Binding 5
// CHECK-COUNT(depth,dxc) 1: Binding 5
// CHECK-COUNT(depth,dxc) 1: OpTypeImage
// CHECK(depth): OpTypeImage %float 2D 1
// CHECK(both): {{:color}} = OpTypeImage %float 2D 0
// CHECK(both): {{:depth}} = OpTypeImage %float 2D 1
// CHECK(both): OpLoad {{:color}}
// CHECK(both): OpImageSampleImplicitLod
// CHECK(both): OpLoad {{:depth}}
// CHECK(both): OpImageSampleDrefImplicitLod
Texture2D shadowMap : register(t5);
SamplerState colorSampler : register(s0);
SamplerComparisonState depthSampler : register(s1);

float4 main(float3 coordinate : TEXCOORD) : SV_Target {
  float4 color = 1;
#ifndef DEPTH_ONLY
  color = shadowMap.Sample(colorSampler, coordinate.xy);
#endif
  return color * shadowMap.SampleCmp(depthSampler, coordinate.xy, coordinate.z);
}
