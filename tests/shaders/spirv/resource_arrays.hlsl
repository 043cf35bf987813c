// Vulkan's arrays of descriptors have one dimension.
StructuredBuffer<uint> Grid[2][3];  // IN Grid[5]: 50  // IN Grid[3]: 30
StructuredBuffer<uint> In;          // IN: 1
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = Grid[1][2][0];      // OUT: 50
  Out[1] = Grid[In[0]][0][0];  // OUT: 30
}
