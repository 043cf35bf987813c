// RUN(square): dxc -T cs_6_0
// RUN(fxc): dxc -T cs_6_0 -HV 2016 -DFXC
// DXC expands pow to multiplications for an exponent of 2 (in HLSL 2016, for any small integer),
// so the base may be negative.
// CHECK-COUNT 1: Pow
StructuredBuffer<float> In;  // IN: -3.0 2.0
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = pow(In[0], 2);                         // OUT: 9.0
  Out[1] = pow(float2(In[1], In[0]), 2.0).y;      // OUT: 9.0
  Out[2] = pow(In[1], 2.5);                       // OUT: ~1e-4 5.65685
#ifdef FXC
  Out[3] = pow(In[0], 3);                         // OUT(fxc): -27.0
  Out[4] = pow(In[0], -1);                        // OUT(fxc): -0.333333
  Out[5] = pow(In[0], 0);                         // OUT(fxc): 1.0
  Out[6] = pow(In[0].xxx, 5).z;                   // OUT(fxc): -243.0
#endif
}
