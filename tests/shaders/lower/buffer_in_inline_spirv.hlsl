// A buffer handle has no SPIR-V id to pass.
// RUN: dxc -T cs_6_0
[[vk::ext_instruction(/* OpArrayLength */ 68)]]
uint getLength([[vk::ext_reference]] ByteAddressBuffer buffer, [[vk::ext_literal]] uint member);

ByteAddressBuffer In;
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = getLength(In, 0);  // ERROR: buffer-in-inline-spirv "getLength"
}
