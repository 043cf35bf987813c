#ifndef FRAME_HLSLI
#define FRAME_HLSLI

#define PI 3.14159265
#define MAX_BONES 64
#define CASCADES 4

cbuffer Frame : register(b0) {
  float4x4 viewProjection;
  float4x4 inverseViewProjection;
  float4x4 previousViewProjection;
  float4x4 cascadeMatrices[CASCADES];
  float4 cascadeEnds;
  float3 cameraPosition;
  float exposure;
  float3 sunDirection;
  float time;
  float3 sunColour;
  uint lightCount;
  float4 fog;  // Color and density.
  float2 screenSize;
  float2 texelSize;
};

SamplerState linearWrap : register(s1);
SamplerState linearClamp : register(s2);

struct Interpolants {
  float4 position : SV_Position;
  float3 world : POSITION;
  float3 normal : NORMAL;
  float4 tangent : TANGENT;
  float2 uv : TEXCOORD0;
};

float square(float x) { return x * x; }
float3 square(float3 x) { return x * x; }
float luminance(float3 colour) { return dot(colour, float3(0.2126, 0.7152, 0.0722)); }

float3 toneMap(float3 colour) {
  colour *= exposure;
  return colour / (1 + luminance(colour));
}

float3 encodeSrgb(float3 colour) {
  return lerp(12.92 * colour, 1.055 * pow(abs(colour), 1 / 2.4) - 0.055, step(0.0031308, colour));
}

uint scramble(uint x) {
  x = (x ^ (x >> 16)) * 0x45d9f3bu;
  x = (x ^ (x >> 16)) * 0x45d9f3bu;
  return x ^ (x >> 16);
}

float random(inout uint state) {
  state = scramble(state + 1);
  return asfloat(0x3f800000u | (state >> 9)) - 1;
}

float3x3 basisAround(float3 normal) {
  const float3 tangent = normalize(cross(abs(normal.y) < 0.99 ? float3(0, 1, 0) : float3(1, 0, 0), normal));
  return float3x3(tangent, cross(normal, tangent), normal);
}

#endif
