// RUN(collision):
// RUN(shifted): --sub 8
// RUN(out_of_range): --sub 8 -DOUT_OF_RANGE --stb 10
Texture2D colors : register(t0);
SamplerState linearSampler : register(s0);
Texture2D normals : register(t1);
cbuffer Settings : register(b1) {  // WARNING(collision): binding-collision "'normals' and 'Settings'"
  float2 uv;
};
#ifdef OUT_OF_RANGE
[[vk::binding(4294967295u)]] Texture2D outOfRange;  // ERROR(out_of_range): binding-out-of-range
#endif

float4 main() : SV_Target {
  return colors.Sample(linearSampler, uv) + normals.Sample(linearSampler, uv);
}
