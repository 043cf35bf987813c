#ifndef LIGHTING_HLSLI
#define LIGHTING_HLSLI

#include "frame.hlsli"

#define LIGHT_POINT 0
#define LIGHT_SPOT 1
#define LIGHT_TUBE 2

struct Light {
  float3 position;
  float range;
  float3 colour;
  uint kind;
  float3 axis;
  float cosine;
};

struct Surface {
  float3 position;
  float3 normal;
  float3 toEye;
  float3 albedo;
  float metalness;
  float roughness;
  float coat;
};

StructuredBuffer<Light> lights : register(t3);
Texture2DArray<float> shadowMap : register(t4);
SamplerComparisonState shadowSampler : register(s5);
TextureCube<float4> environment : register(t6);

float3 fresnel(float3 f0, float cosine) { return f0 + (1 - f0) * pow(1 - saturate(cosine), 5); }

float specularLobe(float roughness, float nh, float nv, float nl) {
  const float a2 = square(square(roughness));
  const float distribution = a2 / (PI * square(nh * nh * (a2 - 1) + 1));
  const float masking = nl * sqrt(nv * nv * (1 - a2) + a2) + nv * sqrt(nl * nl * (1 - a2) + a2);
  return distribution * 0.5 / max(masking, 1e-5);
}

float3 reflectance(Surface surface, float3 toLight) {
  const float3 halfway = normalize(toLight + surface.toEye);
  const float nl = saturate(dot(surface.normal, toLight));
  const float nv = abs(dot(surface.normal, surface.toEye)) + 1e-4;
  const float nh = saturate(dot(surface.normal, halfway));
  const float3 f = fresnel(lerp(0.04, surface.albedo, surface.metalness), dot(halfway, toLight));
  float3 result = surface.albedo * (1 - surface.metalness) / PI + f * specularLobe(surface.roughness, nh, nv, nl);
#if COAT
  const float coat = surface.coat * fresnel(0.04, dot(halfway, toLight)).x;
  result = lerp(result, specularLobe(0.1, nh, nv, nl), coat);
#endif
  return result * nl;
}

float3 arriving(Light light, float3 position, out float3 toLight) {
  float3 offset = light.position - position;
  float shape = 1;
  switch (light.kind) {
    case LIGHT_SPOT: shape = smoothstep(light.cosine, 1, dot(normalize(-offset), light.axis)); break;
    case LIGHT_TUBE: offset -= light.axis * clamp(dot(offset, light.axis), -1, 1); break;
    default: break;
  }
  const float squared = dot(offset, offset);
  toLight = offset * rsqrt(squared);
  if (squared > square(light.range)) return 0;
  return light.colour * shape * square(saturate(1 - square(squared / square(light.range)))) / (squared + 1e-2);
}

float sunShadow(float3 position) {
  const float depth = distance(position, cameraPosition);
  if (depth > cascadeEnds.w) return 1;
  const uint cascade = (uint)dot(step(cascadeEnds.xyz, depth), 1);
  const float3 projected = mul(cascadeMatrices[cascade], float4(position, 1)).xyz;
  float lit = 0;
  [unroll] for (int y = -1; y <= 1; ++y) {
    [unroll] for (int x = -1; x <= 1; ++x) {
      const float2 uv = projected.xy * 0.5 + 0.5 + float2(x, y) / 2048;
      lit += shadowMap.SampleCmpLevelZero(shadowSampler, float3(uv, cascade), projected.z);
    }
  }
  return lit / 9;
}

float3 ambient(Surface surface) {
  const float3 mirrored = reflect(-surface.toEye, surface.normal);
  const float3 f = fresnel(lerp(0.04, surface.albedo, surface.metalness), dot(surface.normal, surface.toEye));
  return f * environment.SampleLevel(linearClamp, mirrored, surface.roughness * 8).rgb +
         surface.albedo * (1 - surface.metalness) * environment.SampleLevel(linearClamp, surface.normal, 8).rgb;
}

float3 shade(Surface surface) {
  float3 sun = sunColour * reflectance(surface, sunDirection);
#if SHADOWS
  sun *= sunShadow(surface.position);
#endif
  float3 total = sun + ambient(surface);
  for (uint i = 0; i < lightCount; ++i) {
    float3 toLight;
    const float3 light = arriving(lights[i], surface.position, toLight);
    if (!any(light)) continue;
    total += light * reflectance(surface, toLight);
  }
  return total;
}

#endif
