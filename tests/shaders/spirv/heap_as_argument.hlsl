// RUN: dxc -T cs_6_6 -Od
// CHECK: OpCapability RuntimeDescriptorArray
// CHECK-COUNT 0: OpTypeSampler
template <typename Heap>
void clear(Heap heap) {
  RWStructuredBuffer<uint> data = heap[3];
  data[0] = 0;
}

[numthreads(1, 1, 1)]
void main() {
  clear(ResourceDescriptorHeap);
}
