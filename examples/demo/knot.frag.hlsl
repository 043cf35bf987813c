// Clear-coated metal under studio lights. Self-shadowing approximates the knot by a chain of spheres.

#include "knot.hlsli"

struct Lamp {
  float3 direction;
  float3 colour;
};

static const Lamp kLamps[] = {
    {{-0.53, 0.68, -0.51}, {3.2, 2.8, 2.4}},
    {{0.87, 0.22, -0.44}, {0.5, 0.9, 1.8}},
    {{0.1, -0.92, 0.38}, {1.8, 0.5, 0.7}},
};

float3 palette(float t) { return 0.52 + 0.48 * cos(kTau * (t + float3(0.0, 0.3, 0.58))); }

float3 studio(float3 direction) {
  float3 light = lerp(float3(0.03, 0.02, 0.05), float3(0.2, 0.26, 0.4), smoothstep(-0.4, 1, direction.y));
  [unroll] for (int i = 0; i < 3; ++i) {
    light += 4 * kLamps[i].colour * smoothstep(0.93, 0.965, dot(direction, kLamps[i].direction));
  }
  return light;
}

// The visibility of the sky and of the first light from a point on the tube.
void visibility(float3 position, float3 normal, out float sky, out float lamp) {
  static const int kSpheres = 96;
  sky = 1;
  lamp = 1;
  for (int i = 0; i < kSpheres; ++i) {
    const float3 offset = knot(float(i) / kSpheres) - position;
    const float squared = dot(offset, offset);
    sky *= 1 - saturate(dot(normal, offset) * rsqrt(squared)) * min(kTubeRadius * kTubeRadius / squared, 1);
    const float ahead = dot(offset, kLamps[0].direction);
    if (ahead <= 0) continue;
    const float clearance = sqrt(max(squared - ahead * ahead, 0)) - kTubeRadius;
    const float cover = 1 - smoothstep(-1, 0.6, clearance / (0.25 * ahead + 0.05));
    lamp = min(lamp, 1 - cover * smoothstep(0.5, 1.3, ahead));  // Skip the spheres that contain the point.
  }
}

float3 shadeTube(Varyings input) {
  const float3 normal = normalize(input.normal);
  const float3 toEye = normalize(kEye - input.position);
  const float facing = saturate(dot(normal, toEye));
  const float3 albedo = pow(palette(input.along + 0.18 * facing), 1.8);

  float sky, lamp;
  visibility(input.position, normal, sky, lamp);
  float3 diffuse = 0.12 * sky;
  [unroll] for (int i = 0; i < 3; ++i) {
    diffuse += 0.3 * kLamps[i].colour * saturate(dot(normal, kLamps[i].direction)) * (i == 0 ? lamp : sky);
  }
  const float3 fresnel = lerp(0.04 + 0.2 * albedo, 1, pow(1 - facing, 5));
  return albedo * diffuse + fresnel * studio(reflect(-toEye, normal)) * sky * lerp(0.25, 1, lamp);
}

float3 shadeBackdrop(float2 screen) {
  const float3 tint = lerp(float3(0.02, 0.045, 0.12), float3(0.09, 0.025, 0.09), smoothstep(-1.5, 1.5, screen.x - screen.y));
  return 0.006 + tint * exp(-0.55 * dot(screen, screen));
}

float4 main(Varyings input) : SV_Target {
  if (input.along < -0.5) return float4(shadeBackdrop(input.position.xy), 1);
  return float4(1 - exp(-1.5 * shadeTube(input)), 1);
}
