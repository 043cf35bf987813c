// RUN(vulkan): -S vert -e VS | -S frag -e PS
// RUN(directx): -S vert -e VS | -S frag -e PS --hlsl-dx-position-w
// RUN(dxc): dxc -T vs_6_0 -E VS | -T ps_6_0 -E PS -fvk-use-dx-position-w
float4 VS(uint id : SV_VertexID) : SV_Position {
  return 4 * float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1);
}
float4 PS(float4 position : SV_Position) : SV_Target {
  return position;
}
// OUT(vulkan) target0: 0.5 0.5 0.0 0.25
// OUT(directx,dxc) target0: 0.5 0.5 0.0 4.0
