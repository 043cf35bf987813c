// RUN: dxc -T cs_6_0 -fspv-target-env=vulkan1.2 -fspv-use-vulkan-memory-model
// CHECK: OpMemoryModel Logical Vulkan
// CHECK-COUNT 0: Coherent
// CHECK-ANY: MakePointerAvailable
// CHECK-ANY: MakePointerVisible
// CHECK-ANY: MakeTexelAvailable
globallycoherent RWStructuredBuffer<uint> Out;
globallycoherent RWBuffer<uint> Texels;
groupshared uint cache[2];

[numthreads(2, 1, 1)]
void main(uint index : SV_GroupIndex) {
  cache[index] = 10 + index;
  GroupMemoryBarrierWithGroupSync();
  Out[index] = cache[1 - index];  // OUT: 11 10
  InterlockedAdd(Out[2], 4);      // OUT: 8
  Texels[index] = index;
}
