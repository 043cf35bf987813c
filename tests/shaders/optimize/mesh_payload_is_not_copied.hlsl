// RUN: dxc -T ms_6_5 -fspv-target-env=vulkan1.3
// NEEDS: new-tools
struct Payload { uint meshlets[64]; };
struct Vertex { float4 position : SV_Position; };

uint getMeshlet(Payload payload, uint group) { return payload.meshlets[group]; }

[outputtopology("triangle")]
[numthreads(3, 1, 1)]
void main(uint group : SV_GroupID, uint lane : SV_GroupIndex, in payload Payload inputPayload,
          out vertices Vertex outVertices[3], out indices uint3 triangles[1]) {
  SetMeshOutputCounts(3, 1);
  GroupMemoryBarrierWithGroupSync();
  outVertices[lane].position = getMeshlet(inputPayload, group);
}
// CHECK-ANY: OpAccessChain %_ptr_TaskPayloadWorkgroupEXT_uint %inputPayload
// CHECK-COUNT 0: OpLoad %Payload
// CHECK-COUNT 0: _ptr_Function
