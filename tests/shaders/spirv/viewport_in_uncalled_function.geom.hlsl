// RUN: -S geom --keep-uncalled -Od
// CHECK: OpCapability MultiViewport

struct Vertex { float4 position : SV_Position; };
[[vk::ext_builtin_output(/* ViewportIndex */ 10)]] static uint viewport;

void uncalled() { viewport = 1; }

[maxvertexcount(1)]
void main(point Vertex inputVertices[1], inout PointStream<Vertex> stream) {
  stream.Append(inputVertices[0]);
}
