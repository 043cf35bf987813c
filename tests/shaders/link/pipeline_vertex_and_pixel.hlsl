// RUN: -S vert -e VS | -S frag -e PS
// RUN: dxc -T vs_6_0 -E VS | -T ps_6_0 -E PS
// DRAW: size=2x1
// IN vertex0: f32 (-1 -1 0.25 1) (3 -1 0.25 1) (-1 3 0.25 1)
// IN vertex1: 7 _*3 8 _*3 9 _*3

struct Varyings {
  float4 position : SV_Position;     // OUT position: f32 (-1 -1 0.25 1) (3 -1 0.25 1) (-1 3 0.25 1)
  float2 uv : TEXCOORD0;             // OUT location0: f32 (0 0) (2 0) (0 2)
  nointerpolation uint tag : TAG;    // OUT location1: 7 8 9
};

Varyings VS(float4 position : POSITION, uint tag : TAG) {
  Varyings result = {position, position.xy * 0.5 + 0.5, tag};
  return result;
}

// OUT depth: 0.25 0.25
void PS(Varyings input, out float4 color : SV_Target0, out uint4 tag : SV_Target1) {
  color = float4(input.uv, input.position.xy);  // OUT target0: f32 (0.25 0.5 0.5 0.5) (0.75 0.5 1.5 0.5)
  tag = input.tag;                              // OUT target1: 7*8
}
