// A chain of operations stays in vectors of four. The plain command line has no profile to require.
// RUN: -S comp
// RUN: dxc -T cs_6_9 -fspv-extension=SPV_EXT_long_vector
StructuredBuffer<vector<float, 8> > In;
RWStructuredBuffer<float> Out;

// CHECK-COUNT 0: OpTypeVector %float 8
// CHECK-COUNT 2: OpExtInst %v4float
// CHECK-COUNT 2: OpFSub %v4float
// CHECK-COUNT 4: OpCompositeConstruct %v4float
[numthreads(1, 1, 1)]
void main() {
  const vector<float, 8> difference = sqrt(In[0]) - In[1];
  Out[0] = dot(difference, difference);
}
