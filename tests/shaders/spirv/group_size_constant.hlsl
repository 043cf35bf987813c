// RUN(vulkan1.1): --target-env vulkan1.1
// RUN(vulkan1.3): --target-env vulkan1.3
// CHECK(vulkan1.1): BuiltIn WorkgroupSize
// CHECK(vulkan1.3): OpExecutionModeId %main LocalSizeId
[[vk::constant_id(3)]] const int kWidth = 1;  // IN spec3: 3
RWStructuredBuffer<uint> Out;

[numthreads(kWidth, 1, 1)]
void main(uint index : SV_GroupIndex) {
  Out[index] = index + 1;  // OUT: 1 2 3 0
}
