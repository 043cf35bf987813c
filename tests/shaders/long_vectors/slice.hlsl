// RUN: dxc -T cs_6_9
#include <vector_utils>

StructuredBuffer<vector<int, 9> > In;  // IN: 0..8
RWByteAddressBuffer Out;

[numthreads(1, 1, 1)]
void main() {
  Out.Store(0, hlsl::slice<3, 6>(In[0]));  // OUT: 3..8
  Out.Store(24, hlsl::slice<2>(In[0]));    // OUT: 0 1
}
