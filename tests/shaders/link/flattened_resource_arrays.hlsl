// RUN: dxc -T cs_6_0 -fspv-flatten-resource-arrays
Buffer<float> sources[3] : register(t4);  // IN sources[0]: 1.0 // IN sources[1]: 2.0 // IN sources[2]: 3.0
StructuredBuffer<uint> In;                // IN: 2
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = sources[1][0];      // OUT: 2.0
  Out[1] = sources[In[0]][0];  // OUT: 3.0
}
// CHECK-ANY: OpDecorate %sources_0_ Binding 4
// CHECK-ANY: OpDecorate %sources_2_ Binding 6
