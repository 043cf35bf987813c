// RUN: --hlsl-dx9-compatible -S vert -e VS | --hlsl-dx9-compatible -S frag -e PS
float4 VS(uint id : SV_VertexID) : POSITION {
  return float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1);
}
float4 PS(float2 pixel : VPOS, out float4 first : COLOR0, out float depth : DEPTH) : COLOR1 {
  first = 3;          // OUT target0: 3.0*4
  depth = 0.25;       // OUT depth: 0.25
  return pixel.xyxy;  // OUT target1: 0.5*4
}
