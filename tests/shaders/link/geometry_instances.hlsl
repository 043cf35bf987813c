// RUN: -S vert -e VS | -S geom -e GS --invert-y
// RUN: -S vert -e VS | -S geom -e fromPatch --invert-y
// DRAW: vertices=2 topology=lines
float VS(uint id : SV_VertexID) : VALUE {
  return id + 1;
}
struct Point {
  float4 position : SV_Position;
};
[maxvertexcount(1)] [instance(2)]
void GS(line float values[2] : VALUE, uint instance : SV_GSInstanceID, inout PointStream<Point> stream) {
  Point result = {float4(instance, values[instance], 0, 1)};
  stream.Append(result);
}
struct Endpoint {
  float value : VALUE;
};
[maxvertexcount(2)]
void fromPatch(InputPatch<Endpoint, 2> endpoints, inout PointStream<Point> stream) {
  for (uint i = 0; i < 2; ++i) stream.Append((Point)float4(i, endpoints[i].value, 0, 1));
}
// OUT position: f32 (0 -1 0 1) (1 -2 0 1)
