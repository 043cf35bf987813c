// The payload is an `in` parameter, so each lane modifies only its own copy.
// RUN: dxc -T as_6_5 -E AS -fspv-target-env=vulkan1.3 | -T ms_6_5 -E MS -fspv-target-env=vulkan1.3 | -T ps_6_5 -E PS
struct Payload { float bases[4]; };
struct Vertex { float4 position : SV_Position; nointerpolation float value : VALUE; };

[numthreads(1, 1, 1)]
void AS() {
  const Payload payload = {10, 20, 30, 40};
  DispatchMesh(1, 1, 1, payload);
}

[outputtopology("triangle")]
[numthreads(3, 1, 1)]
void MS(uint lane : SV_GroupIndex, in payload Payload inputPayload, out vertices Vertex outVertices[3],
        out indices uint3 triangles[1]) {
  SetMeshOutputCounts(3, 1);
  inputPayload.bases[lane] += 1;
  GroupMemoryBarrierWithGroupSync();
  outVertices[lane].position = float4(lane == 1 ? 3 : -1, lane == 2 ? 3 : -1, 0, 1);
  outVertices[lane].value = inputPayload.bases[0] + inputPayload.bases[1] + inputPayload.bases[2];
  triangles[0] = uint3(0, 1, 2);
}

float4 PS(Vertex vertex) : SV_Target { return vertex.value; }  // OUT target0: 61.0*4
