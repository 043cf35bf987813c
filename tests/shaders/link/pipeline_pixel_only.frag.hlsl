// DRAW: size=2x2
Texture2D<float> shadows;            // IN shadows: format=d32f 0.5
SamplerComparisonState lessSampler;  // IN lessSampler: compare=less
Texture2DMS<float4> multisampled;    // IN multisampled: f32 1 2 3 4

// OUT target0: f32 (1 2 0 0) (0 2 0 0) (1 2 0 0) (0 0 0 0)
float4 main(float4 position : SV_Position) : SV_Target {
  if (all(position.xy > 1)) discard;
  return float4(shadows.SampleCmpLevelZero(lessSampler, 0, position.x / 2), multisampled.Load(int2(0, 0), 3).y, 0, 0);
}
