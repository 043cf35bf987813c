// RUN: dxc -T cs_6_0
StructuredBuffer<float> In;     // IN: 2.0 3.0
RWStructuredBuffer<float> Out;  // OUT: 5.0

// CHECK-COUNT 0: OpBranchConditional
[numthreads(1, 1, 1)]
void main() {
  float a = In[0], b = In[1];
  Out[0] = a > 0 && b > a ? a + b : abs(a);
}
