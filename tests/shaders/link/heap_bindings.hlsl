// RUN: dxc -T cs_6_6 -fspv-target-env=vulkan1.2 -fvk-bind-resource-heap 5 1 -fvk-bind-sampler-heap 6 2 -fvk-bind-counter-heap 7 3
// CHECK-COUNT 2: Binding 5
// CHECK-COUNT 2: DescriptorSet 1
// CHECK-ANY: %SamplerDescriptorHeap Binding 6
// CHECK-ANY: %SamplerDescriptorHeap DescriptorSet 2
// CHECK-COUNT 1: Binding 7
// CHECK-COUNT 1: DescriptorSet 3
[numthreads(1, 1, 1)]
void main() {
  Texture2D image = ResourceDescriptorHeap[0];
  AppendStructuredBuffer<float4> colors = ResourceDescriptorHeap[1];
  SamplerState linearSampler = SamplerDescriptorHeap[2];
  colors.Append(image.SampleLevel(linearSampler, 0, 0));
}
