// A copy between layouts is memberwise, or from SPIR-V 1.4 one OpCopyLogical.
// RUN(vulkan1.0): dxc -T cs_6_0
// RUN(vulkan1.2): dxc -T cs_6_0 -fspv-target-env=vulkan1.2
// NEEDS(vulkan1.2): new-tools
// CHECK-COUNT(vulkan1.0) 0: OpCopyLogical
// CHECK-COUNT(vulkan1.2) 1: OpCopyLogical
struct Item {
  float list[2];
  float last;
};
ConstantBuffer<Item> Block;  // IN Block: f32 0..11
RWStructuredBuffer<Item> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = Block;  // OUT: 0.0 4.0 8.0
}
