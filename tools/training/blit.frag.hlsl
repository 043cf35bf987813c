Texture2D source : register(t2);
SamplerState sourceSampler : register(s1);
float4 tint;

float4 main(float2 uv : TEXCOORD0) : SV_Target {
  return source.Sample(sourceSampler, uv) * tint;
}
