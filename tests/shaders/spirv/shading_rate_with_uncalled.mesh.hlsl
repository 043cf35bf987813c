// RUN: -S mesh --target-env vulkan1.2 --keep-uncalled
// NEEDS: new-tools
// CHECK: BuiltIn PrimitiveShadingRateKHR
// CHECK-COUNT 1: OpFunctionEnd

struct Vertex { float4 position : SV_Position; };
struct Face { uint rate : SV_ShadingRate; };

[outputtopology("triangle")]
[numthreads(1, 1, 1)]
void main(out vertices Vertex outVertices[3], out indices uint3 triangles[1], out primitives Face faces[1]) {
  SetMeshOutputCounts(3, 1);
  outVertices[0].position = 1;
  triangles[0] = 0;
  faces[0].rate = 1;
}
