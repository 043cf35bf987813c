// RUN: dxc -T cs_6_0 -fspv-target-env=vulkan1.2
// IN values: 5 6 7

StructuredBuffer<uint64_t> In;  // IN: &values
RWStructuredBuffer<int> Out;    // OUT: 7

[numthreads(1, 1, 1)]
void main() { Out[0] = vk::BufferPointer<int[]>(In[0]).Get()[2]; }
