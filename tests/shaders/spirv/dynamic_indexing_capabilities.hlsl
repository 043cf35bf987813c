// RUN(dynamic): dxc -T cs_6_0 -DINDEX=id
// RUN(constant): dxc -T cs_6_0 -DINDEX=1
// RUN(specialized): dxc -T cs_6_0 -DINDEX=specializedIndex
// RUN(restricted): dxc -T cs_6_0 -DINDEX=id -fspv-extension=KHR
// CHECK-COUNT(constant,specialized) 0: DynamicIndexing
// CHECK-ANY(dynamic,restricted): OpCapability UniformBufferArrayDynamicIndexing
// CHECK-ANY(dynamic,restricted): OpCapability StorageBufferArrayDynamicIndexing
// CHECK-ANY(dynamic,restricted): OpCapability SampledImageArrayDynamicIndexing
// CHECK-ANY(dynamic,restricted): OpCapability StorageImageArrayDynamicIndexing
// CHECK-ANY(dynamic): OpCapability UniformTexelBufferArrayDynamicIndexing
// CHECK-ANY(dynamic): OpCapability StorageTexelBufferArrayDynamicIndexing
// CHECK-COUNT(dynamic) 1: OpExtension "SPV_EXT_descriptor_indexing"
// CHECK-COUNT(constant,specialized,restricted) 0: OpExtension
struct Constants { float scale; };
[[vk::constant_id(0)]] const uint specializedIndex = 1;
ConstantBuffer<Constants> constants[2];
RWStructuredBuffer<float> results[2];
Texture2D<float> textures[2];
Texture2D<float> grid[2][3];
RWTexture2D<float> images[2];
Buffer<float> texels[2];
RWBuffer<float> writableTexels[2];

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupID) {
  const int2 origin = 0;
  results[INDEX][0] = constants[INDEX].scale + textures[INDEX][origin] + images[INDEX][origin] +
                      texels[INDEX][0] + writableTexels[INDEX][0] + grid[1][2][origin];
}
