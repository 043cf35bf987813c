// Outputs are written whole, by member, by component and through calls, each by its own thread.
// RUN: dxc -T as_6_5 -E AS -fspv-target-env=vulkan1.3 | -T ms_6_5 -E MS -fspv-target-env=vulkan1.3 -fvk-invert-y | -T ps_6_5 -E PS -fspv-target-env=vulkan1.3
// NEEDS: new-tools
// DRAW: size=1x2
struct Payload {
  float values[3];
};
groupshared Payload shared_payload;

[numthreads(3, 1, 1)]
void AS(uint thread : SV_GroupIndex) {
  shared_payload.values[thread] = thread + 5;
  DispatchMesh(1, 1, 1, shared_payload);
}

struct Extra {
  float2 pair : PAIR;
  bool flag : FLAG;
};
struct Vertex {
  float4 position : SV_Position;
  Extra extra;
  float2 clip : SV_ClipDistance0;
  float3 values : VALUES;
};
struct Primitive {
  int id : SV_PrimitiveID;
};

Extra makeExtra() {
  Extra extra = {float2(1, 2), true};
  return extra;
}
void setOne(out float value) {
  value = 1;
}
void writePosition(out vertices Vertex outVertices[3], uint id) {
  outVertices[id].position.yx = float2(id == 2 ? 3 : -1, id == 1 ? 3 : -1);
  outVertices[id].position[2] = 0;
  setOne(outVertices[id].position.w);
}

[numthreads(3, 1, 1)] [outputtopology("triangle")]
void MS(uint id : SV_GroupThreadID, in payload Payload inputPayload, out vertices Vertex outVertices[3],
        out indices uint3 triangles[2], out primitives Primitive primitives[2]) {
  SetMeshOutputCounts(3, 2);
  writePosition(outVertices, id);
  outVertices[id].extra = makeExtra();
  outVertices[id].clip[id % 2] = 1;
  outVertices[id].clip.yx[id % 2] = 1;
  outVertices[id].clip.y = id == 2 ? 3 : -1;  // Keeps the first row of pixels after y is inverted.
  for (uint i = 0; i < 3; ++i) outVertices[id].values[i] = inputPayload.values[i];
  if (id < 2) {
    triangles[id] = uint3(0, 1, 2) * id;
    primitives[id].id = 10 * id;
  }
}

float4 PS(Extra extra, float3 values : VALUES, uint id : SV_PrimitiveID) : SV_Target {
  return float4(values, extra.pair.y + extra.flag + id);  // OUT target0: (5.0 6.0 7.0 13.0) (0.0*4)
}
