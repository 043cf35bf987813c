// RUN(vulkan1.0): --target-env vulkan1.0
// RUN(vulkan1.2): --target-env vulkan1.2
// CHECK-ANY(vulkan1.0): BufferBlock
// CHECK-COUNT(vulkan1.2) 0: BufferBlock
// CHECK-ANY(vulkan1.2): OpEntryPoint GLCompute %main "main" %{{[A-Za-z_0-9]+}} %{{[A-Za-z_0-9]+}}
// CHECK-COUNT 1: NonWritable
// CHECK-COUNT 1: Coherent
// CHECK-COUNT 0: Unused
StructuredBuffer<uint> In;  // IN: 3
StructuredBuffer<uint> Unused;
globallycoherent RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = In[0];  // OUT: 3
}
