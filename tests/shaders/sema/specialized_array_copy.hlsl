// Only OpCopyLogical, from SPIR-V 1.4, can change the layout of an array of unknown length.
// RUN(vulkan1.0): -S comp
// RUN(vulkan1.2): -S comp --target-env vulkan1.2
[[vk::constant_id(0)]] const uint kCount = 2;  // IN(vulkan1.2) spec0: 3
cbuffer Weights { uint4 weights[kCount]; };    // IN(vulkan1.2) Weights: 0..11
groupshared uint4 copied[kCount];
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  copied = weights;      // ERROR(vulkan1.0): specialized-array-copy
  Out[0] = copied[2].y;  // OUT(vulkan1.2): 9
}
