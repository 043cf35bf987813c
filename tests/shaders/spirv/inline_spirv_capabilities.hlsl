// A capability is kept when the local that requires it is eliminated, but not for an uncalled function.
// RUN: dxc -T cs_6_0 -fspv-target-env=vulkan1.1
// CHECK-ANY: OpCapability Int8
// CHECK-ANY: OpCapability GroupNonUniformBallot
// CHECK-COUNT 0: OpCapability Float64
[[vk::ext_instruction(342)]]
uint countBits(uint scope, [[vk::ext_literal]] uint operation, uint4 ballot);

RWStructuredBuffer<uint> Out;

void uncalled() {
  [[vk::ext_capability(10)]] uint local = 0;
}

[numthreads(1, 1, 1)]
void main() {
  [[vk::ext_capability(39)]] uint count = countBits(3, 0, uint4(1, 0, 0, 0));
  Out[0] = count;  // OUT: 1
}
