// RUN(counter): dxc -T cs_6_6 -fspv-target-env=vulkan1.3 -fspv-use-descriptor-heap -E useCounter
// RUN(combined): dxc -T cs_6_6 -fspv-target-env=vulkan1.3 -fspv-use-descriptor-heap -E useCombined
// RUN(scene): dxc -T cs_6_6 -fspv-target-env=vulkan1.3 -fspv-use-descriptor-heap -E useScene
// RUN(listed): dxc -T cs_6_6 -fspv-target-env=vulkan1.3 -fspv-use-descriptor-heap -E useScene -fspv-extension=SPV_KHR_ray_query -fspv-extension=KHR -fspv-extension=SPV_EXT_descriptor_heap
// RUN(old): dxc -T cs_6_6 -fspv-target-env=vulkan1.2 -fspv-use-descriptor-heap -E useBuffer
// RUN(stride): dxc -T cs_6_6 -fspv-target-env=vulkan1.3 -fspv-use-descriptor-heap -fvk-sampler-heap-stride 24 -E useBuffer
// RUN(emulated): dxc -T cs_6_6 -fvk-resource-heap-stride 32 -E useBuffer
// NEEDS: new-tools
// ERROR(stride) @any: bad-heap-stride "sampler heap's stride is 24"
// ERROR(emulated) @any: stride-needs-native-heap
// CHECK-COUNT(listed) 3: OpConstantSizeOfEXT
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void useBuffer() {
  StructuredBuffer<float> buffer = ResourceDescriptorHeap[0];  // ERROR(old): target-too-old "vulkan1.3"
  Out[0] = buffer[0];
}

[numthreads(1, 1, 1)]
void useCounter() {
  AppendStructuredBuffer<float> queue = ResourceDescriptorHeap[0];
  queue.Append(1);  // ERROR(counter): not-in-native-heap "counter"
}

[numthreads(1, 1, 1)]
void useCombined() {
  vk::SampledTexture2D<float> colors = ResourceDescriptorHeap[0];  // ERROR(combined): not-in-native-heap "combined"
  Out[0] = colors.SampleLevel(0, 0);
}

[numthreads(1, 1, 1)]
void useScene() {
  RaytracingAccelerationStructure scene = ResourceDescriptorHeap[0];  // ERROR(scene): heap-stride-too-small
  RayQuery<RAY_FLAG_NONE> query;
  query.TraceRayInline(scene, 0, 1, (RayDesc)0);
  Out[0] = query.Proceed();
}
