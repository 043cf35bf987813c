// The length alone, without any matrix variable, still declares the capabilities.
// RUN: dxc -T cs_6_0 -fspv-target-env=vulkan1.3
// NEEDS: new-tools
#include <vk/khr/cooperative_matrix.h>
RWStructuredBuffer<uint> Out;

// CHECK: OpCapability CooperativeMatrixKHR
// CHECK: {{:matrix}} = OpTypeCooperativeMatrixKHR
// CHECK: OpCooperativeMatrixLengthKHR %uint {{:matrix}}
[numthreads(8, 1, 1)]
void main() { Out[0] = vk::khr::CooperativeMatrixA<float, vk::ScopeSubgroup, 8, 8>::GetLength(); }
