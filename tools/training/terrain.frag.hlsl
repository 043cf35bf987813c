#include "common.hlsli"

Texture2D layers[3] : register(t6);

float4 main(float4 pixel : SV_Position, float3 position : POSITION, float3 normal : NORMAL) : SV_Target0 {
  normal = normalize(normal);
  float3 weights = SQUARE(normal);
  float4 albedo = layers[0].Sample(linearSampler, position.zy) * weights.x;
  albedo += layers[1].Sample(linearSampler, position.xz) * weights.y;
  albedo += layers[2].Sample(linearSampler, position.xy) * weights.z;
  clip(albedo.a - 0.1);
  float light = saturate(dot(normal, -weather.sunDirection));
#if CASCADE_COUNT > 0 && !defined(DISABLE_SHADOWS)
  if (HAS_FLAG(weather.flags, kFlagShadows)) light *= sampleShadow(position, pixel.w);
#endif
  float3 color = toLinear(albedo.rgb) / kPi * (weather.sunColor * light + skyMap.Sample(linearSampler, normal).xyz);
  applyFog(color, position);
  return float4(color, 1);
}
