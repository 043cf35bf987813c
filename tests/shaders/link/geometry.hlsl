// RUN: -S vert -e VS | -S geom -e GS
// RUN: dxc -T vs_6_0 -E VS | -T gs_6_0 -E GS
// RUN: dxc -T vs_6_0 -E VS -pack-optimized | -T gs_6_0 -E GS -pack-optimized
// DRAW: vertices=6
struct Vertex {
  float4 position : SV_Position;
  float4 data : DATA;
};

Vertex VS(uint id : SV_VertexID) {
  Vertex result = {float4(id, 0, 0, 1), float4(10 * id, 0, 0, 0)};
  return result;
}

void emit(inout LineStream<Vertex> stream, Vertex vertex, uint primitive, uint instance) {
  vertex.data.yz = float2(primitive, instance);
  stream.Append(vertex);
}

[maxvertexcount(4)]
void GS(triangle Vertex inputVertices[3], uint primitive : SV_PrimitiveID, uint instance : SV_GSInstanceID,
        inout LineStream<Vertex> stream) {
  for (uint i = 0; i < 2; ++i) {
    emit(stream, inputVertices[2], primitive, instance);
    emit(stream, inputVertices[i], primitive, instance);
    stream.RestartStrip();
  }
}
// OUT position: f32 (2 0 0 1) (0 0 0 1) (2 0 0 1) (1 0 0 1) (5 0 0 1) (3 0 0 1) (5 0 0 1) (4 0 0 1)
// OUT location0: f32 (20 0 0 0) (0 0 0 0) (20 0 0 0) (10 0 0 0) (50 1 0 0) (30 1 0 0) (50 1 0 0) (40 1 0 0)
