// RUN: dxc -T ps_6_0 -fspv-target-env=vulkan1.1
// Operands that become constant only after inlining and unrolling select the same instructions as literals.
// CHECK-COUNT 0: Pow
// CHECK-COUNT 1: SmoothStep
// CHECK-COUNT 2: OpGroupNonUniformQuadBroadcast
// CHECK-COUNT 1: ConstOffsets
Texture2D Image;
SamplerState Nearest;

float computePower(float base, float exponent) { return pow(base, exponent); }
float fade(float start, float end, float x) { return smoothstep(start, end, x); }
float4 gatherCross(float2 uv, int radius) {
  return Image.GatherRed(Nearest, uv, int2(-radius, 0), int2(radius, 0), int2(0, -radius), int2(0, radius));
}

float4 main(float2 uv : UV) : SV_Target {
  float total = computePower(uv.x, 2) + fade(0.25, 0.5, uv.y);
  [unroll] for (uint lane = 0; lane < 2; ++lane) total += QuadReadLaneAt(uv.x, lane);
  return total * gatherCross(uv, 2);
}
