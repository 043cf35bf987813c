// A store through a method, a dynamic index or a matrix swizzle writes only the selected components.
// RUN: dxc -T ms_6_5 -E MS -fspv-target-env=vulkan1.3 | -T ps_6_5 -E PS -fspv-target-env=vulkan1.3
// RUN: dxc -T ms_6_5 -E MS -fspv-target-env=vulkan1.3 -pack-optimized | -T ps_6_5 -E PS -fspv-target-env=vulkan1.3 -pack-optimized
// NEEDS: new-tools
StructuredBuffer<uint> In;  // IN: 1 0

struct Part {
  float value : VALUE;
};
struct Vertex {
  float4 position : SV_Position;
  Part parts[2] : PARTS;
  float weights[2] : WEIGHTS;
  float2x2 transform : TRANSFORM;

  void setWeight(uint index, float weight) { weights[index] = weight; }
  void setWeights() {
    setWeight(In[0], 4);
    setWeight(In[1], 3);
  }
};

[numthreads(3, 1, 1)] [outputtopology("triangle")]
void MS(uint id : SV_GroupIndex, out vertices Vertex outVertices[3], out indices uint3 triangles[1]) {
  SetMeshOutputCounts(3, 1);
  outVertices[id].position = float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1);
  outVertices[id].parts[In[0]].value = 2;
  outVertices[id].parts[In[1]].value = 1;
  outVertices[id].transform[In[1]] = float2(5, 0);
  outVertices[id].transform._m10_m01 = float2(7, 6);
  outVertices[id].transform[In[0]].y = 8;
  outVertices[id].setWeights();
  if (id == 0) triangles[0] = uint3(0, 1, 2);
}

void PS(Vertex input, out float4 first : SV_Target0, out float4 second : SV_Target1) {
  // OUT target0: 1.0 2.0 3.0 4.0
  first = float4(input.parts[0].value, input.parts[1].value, input.weights[0], input.weights[1]);
  second = float4(input.transform[0], input.transform[1]);  // OUT target1: 5.0 6.0 7.0 8.0
}
