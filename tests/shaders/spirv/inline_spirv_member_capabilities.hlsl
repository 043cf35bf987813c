// A member's capability is kept after scalar replacement of its struct, but not for a struct in an uncalled function.
// RUN: dxc -T cs_6_0 -fspv-target-env=vulkan1.1
// CHECK-ANY: OpCapability Int8
// CHECK-ANY: OpExtension "SPV_KHR_8bit_storage"
// CHECK-COUNT 0: OpCapability Float64
struct Inner {
  [[vk::ext_capability(/* Int8 */ 39)]] [[vk::ext_extension("SPV_KHR_8bit_storage")]] uint count;
};
struct Outer { Inner inner[2]; };
struct Unused { [[vk::ext_capability(/* Float64 */ 10)]] uint count; };
RWStructuredBuffer<uint> Out;

void uncalled() { Unused unused; }

[numthreads(1, 1, 1)]
void main() {
  Outer outer;
  outer.inner[1].count = 4;
  Out[0] = outer.inner[1].count;  // OUT: 4
}
