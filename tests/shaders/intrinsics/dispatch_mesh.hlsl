// RUN(shared): dxc -T as_6_5 -E amplify -fspv-target-env=vulkan1.3 -DPAYLOAD=Shared | -T ms_6_5 -E mesh -fspv-target-env=vulkan1.3 -DPAYLOAD=Shared | -T ps_6_5 -E pixel -fspv-target-env=vulkan1.3 -DPAYLOAD=Shared
// RUN(local): dxc -T as_6_5 -E amplify -fspv-target-env=vulkan1.3 -DPAYLOAD=local | -T ms_6_5 -E mesh -fspv-target-env=vulkan1.3 -DPAYLOAD=local | -T ps_6_5 -E pixel -fspv-target-env=vulkan1.3 -DPAYLOAD=local
// NEEDS: new-tools
struct Payload { float red; };
struct Vertex { float4 position : SV_Position; float red : RED; };
groupshared Payload Shared;

[numthreads(1, 1, 1)]
void amplify() {
  Payload local;
  PAYLOAD.red = 0.25;
  DispatchMesh(1, 1, 1, PAYLOAD);
}

[numthreads(3, 1, 1)] [outputtopology("triangle")]
void mesh(uint id : SV_GroupIndex, in payload Payload inputPayload, out vertices Vertex outVertices[3],
          out indices uint3 triangles[1]) {
  SetMeshOutputCounts(3, 1);
  outVertices[id].position = float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1);
  outVertices[id].red = inputPayload.red;
  triangles[0] = uint3(0, 1, 2);
}

float4 pixel(Vertex input) : SV_Target { return input.red; }  // OUT target0: 0.25*4
