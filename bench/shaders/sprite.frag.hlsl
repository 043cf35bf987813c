Texture2D<float4> sprite : register(t0);
SamplerState spriteSampler : register(s1);

cbuffer Tint : register(b2) {
  float4 tint;
  float cutoff;
};

float4 main(float4 colour : COLOR, float2 uv : TEXCOORD0) : SV_Target {
  const float4 result = sprite.Sample(spriteSampler, uv) * colour * tint;
  clip(result.a - cutoff);
  return result;
}
