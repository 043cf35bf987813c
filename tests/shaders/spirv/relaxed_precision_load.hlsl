// RUN: dxc -T cs_6_0
// CHECK-COUNT 1: {{OpDecorate %[0-9]+ RelaxedPrecision}}
// CHECK: OpDecorate {{:weight}} RelaxedPrecision
// CHECK: {{:weight}} = OpLoad %float
struct Record { min16float weight; float distance; };
StructuredBuffer<Record> In;  // IN: 0.5 70000.25
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = In[0].weight;    // OUT: 0.5
  Out[1] = In[0].distance;  // OUT: ~0 70000.25
}
