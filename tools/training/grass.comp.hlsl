#include "common.hlsli"

struct Blade {
  float3 position;
  uint bend;
};
RWStructuredBuffer<Blade> blades : register(u6);
RWByteAddressBuffer drawArguments : register(u7);
RWTexture2D<float4> coverage : register(u8);
groupshared uint visibleCount, firstBlade;

[numthreads(TILE_SIZE, TILE_SIZE, 1)]
void main(uint3 id : SV_DispatchThreadID, uint lane : SV_GroupIndex) {
  if (lane == 0) visibleCount = 0;
  GroupMemoryBarrierWithGroupSync();
  const float2 ground = float2(id.xy) + toUnitInterval(scramble(id.xy));
  Blade blade;
  blade.position = float3(ground.x, heightMap.Load(int3(id.xy, 0)), ground.y);
  float2 bend = 0;
  switch (weather.flags >> kFlagWind & 3) {
    case 1: bend = weather.wind * sin(weather.time + ground.x); break;
    case 2: bend = weather.wind * fractalNoise(ground + weather.time, 3); break;
    default: break;
  }
  blade.bend = packHalves(bend);
  const bool isVisible = valueNoise(ground * 0.1) > 0.3 && camera.containsSphere(blade.position, 1.0);
  uint slot = 0;
  if (isVisible) InterlockedAdd(visibleCount, 1, slot);
  GroupMemoryBarrierWithGroupSync();
  if (lane == 0) drawArguments.InterlockedAdd(4, visibleCount, firstBlade);
  GroupMemoryBarrierWithGroupSync();
  if (isVisible) blades[firstBlade + slot] = blade;
  coverage[id.xy] = float4(bend, isVisible, 1);
}
