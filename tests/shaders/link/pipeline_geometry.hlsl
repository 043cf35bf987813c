// A point becomes a strip of two triangles.
// RUN: -S vert -e VS | -S geom -e GS | -S frag -e PS
// RUN: dxc -T vs_6_0 -E VS | -T gs_6_0 -E GS | -T ps_6_0 -E PS
// DRAW: vertices=1 first_vertex=5 topology=points size=2x2

struct InputPoint { float value : VALUE; };
struct Vertex { float4 position : SV_Position; float value : VALUE; };

InputPoint VS(uint id : SV_VertexID) {
  InputPoint inputPoint = {id};
  return inputPoint;
}

[maxvertexcount(4)]
void GS(point InputPoint inputPoint[1], inout TriangleStream<Vertex> stream) {
  for (uint i = 0; i < 4; ++i) {
    Vertex vertex = {float4(i & 1 ? 1 : -1, i & 2 ? 1 : -1, 0, 1), inputPoint[0].value + (i & 1) * 4};
    stream.Append(vertex);
  }
  stream.RestartStrip();
}

// OUT location0: f32 5 9 5
// OUT target0: f32 6*4 8*4 6*4 8*4
float4 PS(Vertex vertex) : SV_Target { return vertex.value; }
