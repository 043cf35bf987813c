// RUN(default): dxc -T cs_6_2
// RUN(strict): dxc -T cs_6_2 -Gis
// CHECK-COUNT(default) 0: {{NoContraction|SignedZeroInfNanPreserve|Denorm}}
// CHECK-COUNT(strict) 1: OpExecutionMode %main SignedZeroInfNanPreserve 32
// The multiplication and the addition, but not the integer addition.
// CHECK-COUNT(strict) 2: NoContraction
StructuredBuffer<float> In;  // IN: 2.0 3.0 4.0
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main(uint index : SV_GroupIndex) {
  Out[0] = In[0] * In[index + 1] + In[2];  // OUT: 10.0
}
