// Each entry point's interface must list only its own position outputs, also with -Od.
// RUN: dxc -T lib_6_6
struct Vertex { float4 position : SV_Position; };

void emit(inout PointStream<Vertex> stream, Vertex vertex) {
  stream.Append(vertex);
  stream.RestartStrip();
}

[shader("geometry")]
[maxvertexcount(2)]
void split(point Vertex inputVertices[1], inout PointStream<Vertex> first, inout PointStream<Vertex> second) {
  emit(first, inputVertices[0]);
  emit(second, inputVertices[0]);
}

[shader("geometry")]
[maxvertexcount(1)]
void forward(point Vertex inputVertices[1], inout PointStream<Vertex> stream) {
  emit(stream, inputVertices[0]);
}
// CHECK-COUNT 2: OpEmitStreamVertex
// CHECK-COUNT 1: OpEmitVertex
