// Shaders for profile-guided optimization. Like an engine's shaders, they declare far more than they use.
#ifndef TRAINING_COMMON_HLSLI
#define TRAINING_COMMON_HLSLI

#if defined(__cplusplus)
#include <cstdint>
#define SHARED_ALIGN alignas(16)
#define CONSTANT_BUFFER(name, slot) struct SHARED_ALIGN name
#else
#define SHARED_ALIGN
#define PASTE_NOW(a, b) a##b
#define PASTE(a, b) PASTE_NOW(a, b)
#define CONSTANT_BUFFER(name, slot) cbuffer name : register(PASTE(b, slot))
#endif

#ifndef CASCADE_COUNT
#define CASCADE_COUNT 4
#endif
#define TILE_SIZE 8
#define SQUARE(x) ((x) * (x))
#define HAS_FLAG(flags, bit) (((flags) & (1u << (bit))) != 0)

static const float kPi = 3.14159265f;
static const float kEpsilon = 1.0e-5;
static const uint kFlagFog = 0, kFlagShadows = 1, kFlagWind = 2;
static const float2 kDiskOffsets[6] = {float2(1, 0),  float2(0.5, 0.87),   float2(-0.5, 0.87),
                                       float2(-1, 0), float2(-0.5, -0.87), float2(0.5, -0.87)};

struct SHARED_ALIGN Camera {
  float4x4 viewProjection;
  float4x4 inverseViewProjection;
  float3 position;
  float nearPlane;
  float4 frustumPlanes[6];
  uint2 resolution;
  float2 jitter;

  float3 unproject(float2 uv, float depth) {
    const float4 world = mul(inverseViewProjection, float4(uv * float2(2, -2) + float2(-1, 1), depth, 1));
    return world.xyz / world.w;
  }
  bool containsSphere(float3 center, float radius) {
    for (int i = 0; i < 6; ++i) {
      if (dot(frustumPlanes[i], float4(center, 1)) < -radius) return false;
    }
    return true;
  }
};

struct Weather {
  float3 sunDirection;
  float fogDensity;
  float3 sunColor;
  float fogHeight;
  float2 wind;
  float time;
  uint flags;
};

CONSTANT_BUFFER(Frame, 0) {
  Camera camera;
  Weather weather;
  float4x4 cascadeMatrices[CASCADE_COUNT];
  float4 cascadeSplits;
};

SamplerState linearSampler : register(s1);
SamplerComparisonState shadowSampler : register(s2);
Texture2DArray<float> shadowMaps : register(t3);
Texture2D<float> heightMap : register(t4);
TextureCube skyMap : register(t5);

/* Each expansion declares the same helpers for one vector size. */
#define DECLARE_HELPERS(Real, Unsigned)                                                                  \
  Real remap(Real value, Real low, Real high) { return saturate((value - low) / max(high - low, kEpsilon)); } \
  Real toLinear(Real value) { return lerp(value / 12.92, pow(abs((value + 0.055) / 1.055), 2.4), step(0.04045, value)); } \
  Real fade(Real t) { return t * t * t * (t * (t * 6.0 - 15.0) + 10.0); }                                \
  Unsigned quantize(Real value, uint bits) { return Unsigned(round(saturate(value) * float((1u << bits) - 1u))); } \
  Unsigned scramble(Unsigned state) {                                                                    \
    state = (state ^ (state >> 15u)) * 0x2c1b3c6du;                                                      \
    state = (state ^ (state >> 12u)) * 0x297a2d39u;                                                      \
    return state ^ (state >> 15u);                                                                       \
  }                                                                                                      \
  Real toUnitInterval(Unsigned bits) { return asfloat((bits >> 9u) | 0x3f800000u) - 1.0f; }
DECLARE_HELPERS(float, uint)
DECLARE_HELPERS(float2, uint2)
DECLARE_HELPERS(float3, uint3)
DECLARE_HELPERS(float4, uint4)

float hashCell(int2 cell) {
  return toUnitInterval(scramble(asuint(cell.x) + scramble(asuint(cell.y))));
}

// Bilinear interpolation of one random value for each lattice point.
float valueNoise(float2 position) {
  const int2 cell = (int2)floor(position);
  const float2 weight = fade(frac(position));
  return lerp(lerp(hashCell(cell), hashCell(cell + int2(1, 0)), weight.x),
              lerp(hashCell(cell + int2(0, 1)), hashCell(cell + 1), weight.x), weight.y);
}

float fractalNoise(float2 position, int octaveCount) {
  float sum = 0, amplitude = 0.5;
  for (int octave = 0; octave < octaveCount; octave++) {
    sum += amplitude * valueNoise(position);
    position = mul(float2x2(1.6, 1.2, -1.2, 1.6), position);
    amplitude *= 0.5f;
  }
  return sum;
}

inline void buildBasis(in float3 normal, out float3 tangent, out float3 bitangent) {
  const float3 up = abs(normal.y) < 0.99 ? float3(0, 1, 0) : float3(1, 0, 0);
  tangent = normalize(cross(up, normal));
  bitangent = cross(normal, tangent);
}

uint packHalves(float2 value) { return f32tof16(value.x) | (f32tof16(value.y) << 16); }
float2 unpackHalves(uint bits) { return float2(f16tof32(bits & 0xFFFF), f16tof32(bits >> 16)); }

float sampleShadow(float3 position, float viewDepth) {
  uint cascade = 0;
  [unroll] for (uint i = 0; i < CASCADE_COUNT - 1; ++i) {
    if (viewDepth > cascadeSplits[i]) cascade = i + 1;
  }
  float4 projected = mul(cascadeMatrices[cascade], float4(position, 1.0));
  projected.xy = projected.xy * float2(0.5, -0.5) + 0.5;
  float visibility = 0;
  [unroll] for (uint tap = 0; tap < 6; ++tap) {
    const float3 uv = float3(projected.xy + kDiskOffsets[tap] / 2048.0, cascade);
    visibility += shadowMaps.SampleCmpLevelZero(shadowSampler, uv, projected.z);
  }
  return visibility / 6;
}

void applyFog(inout float3 color, float3 position) {
  [branch] if (!HAS_FLAG(weather.flags, kFlagFog)) return;
  const float3 ray = position - camera.position;
  const float density = weather.fogDensity * exp(-max(position.y - weather.fogHeight, 0.0));
  color = lerp(skyMap.SampleLevel(linearSampler, normalize(ray), 4).rgb, color, exp2(-SQUARE(density * length(ray))));
}

#endif  // TRAINING_COMMON_HLSLI
