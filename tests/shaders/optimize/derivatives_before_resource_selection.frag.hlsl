// The two columns of a quad sample different textures. A pixel spans two texels, which selects level 1.
// RUN: dxc -T ps_6_0
// DRAW: size=2x2
Texture2D<float> Left;        // IN Left: size=4x4 mips=3 format=r32f f32 1*16 2*4 3
Texture2D<float> Right;       // IN Right: size=4x4 mips=3 format=r32f f32 10*16 20*4 30
Texture2DArray<float> Front;  // IN Front: size=4x4 layers=1 mips=3 format=r32f f32 4*16 5*4 6
Texture2DArray<float> Back;   // IN Back: size=4x4 layers=1 mips=3 format=r32f f32 40*16 50*4 60
SamplerState Nearest;

float4 main(float4 position : SV_Position) : SV_Target {
  const float2 uv = position.xy / 2;
  Texture2D<float> image = Left;
  Texture2DArray<float> layers = Front;
  if (position.x > 1) {
    image = Right;
    layers = Back;
  }
  return float4(image.Sample(Nearest, uv), image.SampleBias(Nearest, uv, 1, int2(1, 0)),
                layers.Sample(Nearest, float3(uv, 0)), image.CalculateLevelOfDetailUnclamped(Nearest, uv));
}
// OUT target0: ~0.05 f32 (2 3 5 1) (20 30 50 1) (2 3 5 1) (20 30 50 1)
// CHECK-COUNT 0: ImplicitLod
// CHECK: OpDPdx
// CHECK: OpSwitch
// CHECK: OpImageSampleExplicitLod
