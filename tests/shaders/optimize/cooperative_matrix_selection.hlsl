// OpSelect cannot take a cooperative matrix, so each choice between two is a branch.
// RUN: dxc -T cs_6_0 -fspv-target-env=vulkan1.3
// NEEDS: new-tools
#include <vk/khr/cooperative_matrix.h>
using Matrix = vk::khr::CooperativeMatrixAccumulator<float, vk::ScopeSubgroup, 8, 8>;

StructuredBuffer<int> In;  // IN: 0 1 3
RWStructuredBuffer<float> Out;

// CHECK-NOT: OpSelect %
[numthreads(8, 1, 1)]
void main() {
  Matrix one = Matrix::Splat(1), two = Matrix::Splat(2);
  Matrix first = one, second = one;
  if (In[0] != 0) first = two;
  if (In[1] != 0) second = two;
  first.Store<vk::CooperativeMatrixLayoutRowMajorKHR>(Out, 0, 8);    // OUT: 1.0*64
  second.Store<vk::CooperativeMatrixLayoutRowMajorKHR>(Out, 64, 8);  // OUT: 2.0*64

  Matrix sums[2] = {one, two};
  for (int i = 0; i < In[2]; ++i) sums[i & 1] = sums[0] + sums[1];
  sums[In[0]].Store<vk::CooperativeMatrixLayoutRowMajorKHR>(Out, 128, 8);  // OUT: 8.0*64
}
