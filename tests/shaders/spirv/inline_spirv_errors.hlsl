// RUN: dxc -T cs_6_0 -fspv-target-env=vulkan1.1
[[vk::ext_instruction(342)]]
uint countBits(uint scope, [[vk::ext_literal]] uint operation, uint4 ballot);

RWStructuredBuffer<uint> Data;

[numthreads(1, 1, 1)]
void main() {
  Data[0] = countBits(3, Data[1], 0);  // ERROR: variable-literal "'operation'"
}
