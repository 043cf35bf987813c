// RUN: dxc -T ms_6_5 -fspv-target-env=vulkan1.3
struct Vertex { float4 position : SV_Position; };

[outputtopology("triangle")]
[numthreads(3, 1, 1)]
void main(uint lane : SV_GroupIndex, out vertices Vertex outVertices[2], out indices uint3 triangles[1]) {
  SetMeshOutputCounts(3, 1);  // ERROR: too-many-mesh-outputs "3 vertices"
  outVertices[lane].position = 0;
  triangles[0] = uint3(0, 1, 1);
}
