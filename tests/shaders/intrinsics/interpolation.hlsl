// RUN: dxc -T vs_6_0 -E vertex | -T ps_6_0 -E pixel
// The input runs from 0 to 1 across the one pixel.
struct Varyings { float4 position : SV_Position; float2 uv : UV; nointerpolation int flat : FLAT; };

Varyings vertex(uint id : SV_VertexID) {
  Varyings result;
  result.uv = float2(id == 1, id == 2) * 2;
  result.position = float4(result.uv * 2 - 1, 0, 1);
  result.flat = 3;
  return result;
}

// OUT target0: ~1e-3 0.75 0.25 0.5 3.0
float4 pixel(Varyings input) : SV_Target {
  // Only the low four bits of an offset are used, so 12 is -4 sixteenths.
  return float4(EvaluateAttributeSnapped(input.uv, int2(4, 12)), EvaluateAttributeCentroid(input.uv).x,
                EvaluateAttributeAtSample(input.flat, 0));
}
