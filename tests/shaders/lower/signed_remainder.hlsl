// RUN: dxc -T cs_6_2 -enable-16bit-types
// Vulkan leaves OpSRem and OpSMod undefined for a negative operand.
// CHECK-COUNT 0: OpSRem
// CHECK-COUNT 0: OpSMod
StructuredBuffer<int> In;  // IN: -7 3 7 -3
RWStructuredBuffer<int> Out;

[numthreads(1, 1, 1)]
void main() {
  const int4 remainders = int4(In[0], In[0], In[2], In[2]) % int4(In[1], In[3], In[1], In[3]);
  for (int i = 0; i < 4; ++i) Out[i] = remainders[i];   // OUT: -1 -1 1 1
  Out[4] = In[0] % 4;                                   // OUT: -3
  Out[5] = int16_t(In[0]) % int16_t(In[1]);             // OUT: -1
  Out[6] = int(int64_t(In[0]) % int64_t(In[3]));        // OUT: -1
  int2x2 values = In[0];
  values %= 5;
  Out[7] = values._22;                                  // OUT: -2
}
