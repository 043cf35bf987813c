// RUN(vulkan1.2): dxc -T lib_6_6 -fspv-target-env=vulkan1.2
// RUN(vulkan1.3): dxc -T lib_6_6 -fspv-target-env=vulkan1.3
[[vk::constant_id(0)]] const uint width = 4;

[shader("compute")]
[numthreads(width, 1, 1)]
void specialized() {}  // ERROR(vulkan1.2): shared-group-size

[shader("compute")]
[numthreads(8, 1, 1)]
void fixed() {}
// CHECK(vulkan1.3): OpExecutionModeId %specialized LocalSizeId %width
// CHECK(vulkan1.3): OpExecutionMode %fixed LocalSize 8 1 1
