// RUN: dxc -T cs_6_6 -fspv-target-env=vulkan1.3 -fspv-use-descriptor-heap
// NEEDS: new-tools
// CHECK: OpMemoryModel Logical Vulkan
// CHECK: OpImageRead {{.*}} MakeTexelVisible
// CHECK: OpStore {{.*}} MakePointerAvailable
[numthreads(1, 1, 1)]
void main() {
  // IN ResourceDescriptorHeap[0]: descriptor=storage_image format=r32f 3.0
  globallycoherent RWTexture2D<float> image = ResourceDescriptorHeap[0];
  globallycoherent RWStructuredBuffer<float> buffer = ResourceDescriptorHeap[1];
  buffer[0] = image[uint2(0, 0)];  // OUT ResourceDescriptorHeap[1]: 3.0
}
