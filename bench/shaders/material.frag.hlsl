// Each of these macros can be set on the command line, for 64 permutations.
#ifndef SHADOWS
#define SHADOWS 1
#define COAT 1
#define BUMPS 1
#define PARALLAX 1
#define CUTOUT 1
#define FOG 1
#endif

#include "lighting.hlsli"

cbuffer Material : register(b7) {
  float4 baseColour;
  float3 emission;
  float heightScale;
  float metalness;
  float roughness;
  float coat;
};

Texture2D<float4> colourMap : register(t8);
Texture2D<float4> normalMap : register(t9);
Texture2D<float4> propertyMap : register(t10);  // Occlusion, roughness, metalness and height.

float2 parallax(float2 uv, float3 toEye) {
  const float2 dx = ddx(uv), dy = ddy(uv);
  const float2 stride = toEye.xy / toEye.z * heightScale / 16;
  [loop] for (float depth = 0; depth < 1; depth += 1.0 / 16) {
    if (1 - propertyMap.SampleGrad(linearWrap, uv, dx, dy).a <= depth) break;
    uv -= stride;
  }
  return uv;
}

float4 main(Interpolants input, bool front : SV_IsFrontFace) : SV_Target {
  Surface surface;
  surface.position = input.world;
  surface.normal = normalize(front ? input.normal : -input.normal);
  surface.toEye = normalize(cameraPosition - input.world);
  const float3x3 basis =
      float3x3(input.tangent.xyz, cross(surface.normal, input.tangent.xyz) * input.tangent.w, surface.normal);
  float2 uv = input.uv;
#if PARALLAX
  uv = parallax(uv, mul(basis, surface.toEye));
#endif
  const float4 colour = baseColour * colourMap.Sample(linearWrap, uv);
#if CUTOUT
  if (colour.a < 0.5) discard;
#endif
#if BUMPS
  surface.normal = normalize(mul(normalMap.Sample(linearWrap, uv).xyz * 2 - 1, basis));
#endif
  const float4 properties = propertyMap.Sample(linearWrap, uv);
  surface.albedo = colour.rgb;
  surface.roughness = max(roughness * properties.g, 0.045);
  surface.metalness = metalness * properties.b;
  surface.coat = coat;

  float3 light = shade(surface) * properties.r + emission;
#if FOG
  light = lerp(fog.rgb, light, exp2(-fog.a * distance(cameraPosition, input.world)));
#endif
  return float4(encodeSrgb(toneMap(light)), colour.a);
}
