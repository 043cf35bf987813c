#pragma once

cbuffer Scene : register(b0) {
  uint segments;  // Along the tube.
  uint sides;     // Around the tube.
  float aspect;
};

static const float kTau = 6.2831853;
static const float kTubeRadius = 0.36;
static const float3 kEye = float3(0, 0, -9.2);
static const float kZoom = 2.7;

struct Varyings {
  float4 clip : SV_Position;
  float3 position : POSITION;
  float3 normal : NORMAL;
  float along : ALONG;  // From 0 to 1 on the tube, and negative on the backdrop.
};

float3x3 rotation(float yaw, float pitch) {
  float2 s, c;
  sincos(float2(yaw, pitch), s, c);
  return mul(float3x3(c.x, 0, s.x, 0, 1, 0, -s.x, 0, c.x), float3x3(1, 0, 0, 0, c.y, -s.y, 0, s.y, c.y));
}

// The centerline of a (3, 5) torus knot.
float3 knot(float along) {
  const float around = 3 * kTau * along;
  const float through = 5 * kTau * along;
  const float radius = 1.85 + 0.85 * cos(through);
  return mul(rotation(-0.35, 0.45), float3(radius * cos(around), radius * sin(around), 0.85 * sin(through)));
}
