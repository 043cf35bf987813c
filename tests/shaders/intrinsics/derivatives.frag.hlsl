// DRAW: size=2x2
Texture2D<float4> Colors;  // IN Colors: size=2x2 mips=2 f32 (1 0 0 0) (2 0 0 0) (3 0 0 0) (4 0 0 0) (5 0 0 0)
SamplerState Nearest;

struct Targets { float4 derivatives : SV_Target0; float4 samples : SV_Target1; };

Targets main(float4 position : SV_Position) {
  float2 uv = position.xy / 2;
  float ramp = 3 * position.x - 5 * position.y;
  Targets targets;
  targets.derivatives = float4(ddx(ramp), ddy_fine(ramp), ddx_coarse(ramp), fwidth(ramp));  // OUT target0: f32 3 -5 3 8
  targets.samples = float4(Colors.Sample(Nearest, uv).x, Colors.SampleBias(Nearest, uv, 1).x,
                           Colors.CalculateLevelOfDetail(Nearest, uv * 4),
                           Colors.CalculateLevelOfDetailUnclamped(Nearest, uv * 4));  // OUT target1: ~0.1 f32 1 5 1 2
  return targets;
}
