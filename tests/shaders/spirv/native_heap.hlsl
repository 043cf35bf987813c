// RUN(default): dxc -T cs_6_6 -fspv-target-env=vulkan1.3 -fspv-use-descriptor-heap
// RUN(literal): dxc -T cs_6_6 -fspv-target-env=vulkan1.3 -fspv-use-descriptor-heap -fvk-resource-heap-stride 256 -fvk-sampler-heap-stride 256
// RUN(debug): dxc -T cs_6_6 -fspv-target-env=vulkan1.3 -fspv-use-descriptor-heap -fspv-debug=vulkan -fspv-preserve-bindings
// NEEDS: new-tools
// CHECK-ANY: OpExtension "SPV_EXT_descriptor_heap"
// CHECK-COUNT 2: OpUntypedVariableKHR
// CHECK-COUNT(default) 2: DescriptorSet
// CHECK-COUNT 0: NonUniform
// CHECK-ANY(default): ArrayStrideIdEXT
// CHECK-COUNT(literal) 0: OpConstantSizeOfEXT
StructuredBuffer<uint> In;  // IN: 1
RWStructuredBuffer<float> Out;

struct Settings {
  float scale;
  float2x2 transform;
};

float readElement(StructuredBuffer<float> buffer, uint index) { return buffer[index]; }

[numthreads(2, 1, 1)]
void main(uint thread : SV_GroupIndex) {
  // IN ResourceDescriptorHeap[0]: size=12 1.0 2.0 3.0
  // IN ResourceDescriptorHeap[1]: 4.0 5.0
  Out[thread] = readElement(ResourceDescriptorHeap[NonUniformResourceIndex(thread)], 1);  // OUT: 2.0 5.0
  if (thread != 0) return;

  StructuredBuffer<float> sized = ResourceDescriptorHeap[0];
  uint count, stride;
  sized.GetDimensions(count, stride);
  Out[2] = count;  // OUT: 3.0

  // IN ResourceDescriptorHeap[2]: descriptor=uniform_buffer 6.0 @16 1.0 2.0 @32 3.0 4.0
  ConstantBuffer<Settings> settings = ResourceDescriptorHeap[In[0] + 1];
  Out[3] = settings.scale * settings.transform[0][1];  // OUT: 18.0

  // IN ResourceDescriptorHeap[3]: descriptor=sampled_image size=2x1 f32 (10 0 0 0) (20 0 0 0)
  // IN SamplerDescriptorHeap[1]: filter=linear
  Texture2D<float4> colors = ResourceDescriptorHeap[3];
  SamplerState filter = SamplerDescriptorHeap[In[0]];
  Out[4] = colors.SampleLevel(filter, 0.5, 0).x;  // OUT: ~1e-2 15.0

  // IN ResourceDescriptorHeap[4]: descriptor=storage_image format=r32ui 7
  RWTexture2D<uint> image = ResourceDescriptorHeap[4];
  uint original;
  InterlockedAdd(image[uint2(0, 0)], 2, original);  // OUT ResourceDescriptorHeap[4]: 9
  Out[5] = original;                                // OUT: 7.0

  // IN ResourceDescriptorHeap[5]: descriptor=uniform_texel_buffer format=r32f 0.0 8.0
  Buffer<float> texels = ResourceDescriptorHeap[5];
  Out[6] = texels[1];  // OUT: 8.0

  RWByteAddressBuffer bytes = ResourceDescriptorHeap[6];
  bytes.Store(0, 11);
  bytes.InterlockedAdd64(8, 12);  // OUT ResourceDescriptorHeap[6]: 11 0 12 0

  // One variable holds a bound resource or a heap descriptor.
  RWStructuredBuffer<float> target = Out;
  if (In[0] == 1) target = ResourceDescriptorHeap[7];
  target[0] = 13;  // OUT ResourceDescriptorHeap[7]: 13.0
}
