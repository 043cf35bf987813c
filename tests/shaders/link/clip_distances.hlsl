// Clip distances are ordered by semantic index, not by declaration.
// RUN: -S vert -e VS | -S frag -e PS
// RUN: dxc -T vs_6_0 -E VS | -T ps_6_0 -E PS
// RUN: dxc -T vs_6_0 -E VS -pack-optimized | -T ps_6_0 -E PS -pack-optimized
// DRAW: size=2x1
float4 VS(uint id : SV_VertexID, out float second : SV_ClipDistance1, out float2 first : SV_ClipDistance0)
    : SV_Position {
  float4 position = float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1);
  first = float2(1, 2);
  second = position.x;
  return position;
}
float4 PS(float3 all : SV_ClipDistance0) : SV_Target {
  return float4(all, 1);  // OUT target0: (0.0*4) (1.0 2.0 0.5 1.0)
}
