// An instruction that selects the Vulkan memory model also affects the accesses that precede it.
// RUN: dxc -T cs_6_0 -fspv-target-env=vulkan1.2
// CHECK-COUNT 0: Coherent
// CHECK: OpMemoryModel Logical Vulkan
// CHECK-COUNT 2: MakePointerAvailable
[[vk::ext_capability(/* VulkanMemoryModel */ 5345)]] [[vk::ext_instruction(/* OpNot */ 200)]]
uint complement(uint value);

globallycoherent RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = 1;                       // OUT: 1
  Out[1] = complement(0xFFFFFFFD);  // OUT: 2
}
