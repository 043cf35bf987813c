// RUN: dxc -T ps_6_5 -fspv-target-env=vulkan1.1
// NEEDS: new-tools
// DRAW: size=4x2
// Discarded pixels take part in the quad read, but not in wave operations.
// OUT target0: f32 (0 0 0 0) (6 11 10 6) (6 11 13 6) (6 11 12 6)
// OUT target0: f32 (0 0 0 0) (6 11 10 6) (6 11 13 6) (6 11 12 6)
float4 main(float4 position : SV_Position) : SV_Target {
  const uint x = uint(position.x);
  if (x == 0) discard;
  const uint4 matches = WaveMatch(7);
  const uint liveCount = QuadReadAcrossX(WaveActiveSum(1));
  if (WaveActiveAnyTrue(x == 0) || !WaveActiveAllTrue(x != 0) || !WaveActiveAllEqual(x != 0)) return -1;
  return float4(liveCount, WaveReadLaneFirst(10 + x), QuadReadAcrossX(10 + x), countbits(matches.x));
}
