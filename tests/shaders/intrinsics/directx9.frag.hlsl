// RUN: -S frag --hlsl-dx9-compatible
sampler2D Colors;  // IN Colors: size=2x1 mips=2 f32 (1 0 0 0) (2 0 0 0) (5 0 0 0)

// OUT target0: f32 2 5 1 5
float4 main() : COLOR {
  return float4(tex2D(Colors, float2(0.75, 0.5)).x, tex2Dlod(Colors, float4(0.75, 0.5, 0, 1)).x,
                tex2Dproj(Colors, float4(0.75, 0.5, 0, 3)).x, tex2Dgrad(Colors, 0.5, float2(1, 0), 0).x);
}
