// RUN: dxc -T ps_6_0
Texture2D<float4> Colors;
TextureCube<float4> Sky;
SamplerState Linear;

float4 main(float3 uv : UV) : SV_Target {
  uint first, second, third;
  // CHECK: OpImageSparseSampleImplicitLod {{.*}} ConstOffset|MinLod
  float4 color = Colors.Sample(Linear, uv.xy, int2(1, 0), uv.z, first);
  color += Sky.GatherBlue(Linear, uv, second);  // CHECK: OpImageSparseGather
  color += Colors.Load(int3(uv), 0, third);     // CHECK: OpImageSparseFetch
  // CHECK-COUNT 3: OpImageSparseTexelsResident
  return color * CheckAccessFullyMapped(first) * CheckAccessFullyMapped(second) * CheckAccessFullyMapped(third);
}
