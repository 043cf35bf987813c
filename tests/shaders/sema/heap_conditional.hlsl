// A `?:` of heap elements gets its type from its use, and its index may be nonuniform.
// RUN: dxc -T cs_6_6 -fspv-target-env=vulkan1.2
RWStructuredBuffer<uint> Result;

[numthreads(8, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  ByteAddressBuffer source = lane > 0 ? ResourceDescriptorHeap[3] : ResourceDescriptorHeap[4];
  Result[0] = source.Load(0);
}
// CHECK: OpCapability StorageBufferArrayNonUniformIndexing
// CHECK: OpSelect
// CHECK: OpAccessChain {{.*}} %ResourceDescriptorHeap
