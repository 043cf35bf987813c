// Entry points that share a function that sets a count also share the count's built-in variable.
// RUN: dxc -T lib_6_6
struct Payload { uint size; };
struct Vertex { float4 position : SV_Position; };

void launch(uint size) {
  Payload payload = {size};
  DispatchMesh(1, 1, 1, payload);
}

void keepTriangle() { SetMeshOutputCounts(3, 1); }

[shader("amplification")]
[numthreads(1, 1, 1)]
void dispatchAlways() { launch(1); }

[shader("amplification")]
[numthreads(1, 1, 1)]
void dispatchConditionally(uint group : SV_GroupID) {
  Payload empty = {0};
  if (group != 0) launch(2);
  else DispatchMesh(0, 1, 1, empty);
}

[shader("mesh")]
[outputtopology("triangle")]
[numthreads(1, 1, 1)]
void keep(out vertices Vertex outVertices[3], out indices uint3 triangles[1]) { keepTriangle(); }

[shader("mesh")]
[outputtopology("triangle")]
[numthreads(1, 1, 1)]
void cull(uint group : SV_GroupID, out vertices Vertex outVertices[3], out indices uint3 triangles[1]) {
  if (group != 0) keepTriangle();
  else SetMeshOutputCounts(0, 0);
}
// CHECK-COUNT 1: BuiltIn TaskCountNV
// CHECK-COUNT 1: BuiltIn PrimitiveCountNV
