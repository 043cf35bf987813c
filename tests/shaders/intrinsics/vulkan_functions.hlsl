// RUN: dxc -T cs_6_0 -fspv-target-env=vulkan1.2
RWStructuredBuffer<uint64_t> Out;

void roundToNearest() { vk::ext_execution_mode(/* RoundingModeRTE */ 4462, 32); }
void neverCalled() { vk::ext_execution_mode(/* DenormPreserve */ 4459, 32); }

// CHECK-ANY: OpExecutionMode %main RoundingModeRTE 32
// CHECK-COUNT 0: DenormPreserve
// CHECK-ANY: OpString "lane %u"
[[vk::ext_capability(/* RoundingModeRTE */ 4467)]]
[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
  roundToNearest();
  Out[0] = vk::ReadClock(vk::SubgroupScope);  // CHECK: OpReadClockKHR %ulong %uint_3
  printf("lane %u", id);                      // CHECK: OpExtInst %void
}
