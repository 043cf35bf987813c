// RUN: dxc -T as_6_5 -E AS -fspv-target-env=vulkan1.3 | -T ms_6_5 -E MS -fspv-target-env=vulkan1.3 | -T ps_6_5 -E PS
// DRAW: size=2x1

struct Payload { float base; };
struct Vertex { float4 position : SV_Position; float value : VALUE; };

groupshared Payload payload;

[numthreads(1, 1, 1)]
void AS() {
  payload.base = 10;
  DispatchMesh(2, 1, 1, payload);
}

// Each group covers the center of one pixel.
[outputtopology("triangle")]
[numthreads(3, 1, 1)]
void MS(uint lane : SV_GroupIndex, uint3 group : SV_GroupID, in payload Payload inputPayload,
        out vertices Vertex outVertices[3], out indices uint3 triangles[1]) {
  SetMeshOutputCounts(3, 1);
  outVertices[lane].position = float4(group.x - 1.0 + lane * 0.5, lane == 1 ? 1 : -1, 0, 1);
  outVertices[lane].value = inputPayload.base + group.x;
  triangles[0] = uint3(0, 1, 2);
}

// OUT target0: 10.0*4 11.0*4
float4 PS(Vertex vertex) : SV_Target { return vertex.value; }
