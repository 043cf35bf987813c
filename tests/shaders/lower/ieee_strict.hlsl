// RUN(strict): dxc -T cs_6_0 -Gis
// RUN(default): dxc -T cs_6_0
// CHECK-COUNT(strict) 3: NoContraction
// CHECK-COUNT(default) 0: NoContraction
StructuredBuffer<float> In;  // IN: 2.0 3.0 4.0
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = In[0] * In[1] + In[2];  // OUT: 10.0
  Out[1] = pow(In[1], 2);          // OUT: 9.0
}
