// The operands of cooperative matrix instructions that depend on the component type and the memory.
// RUN: dxc -T cs_6_0 -fspv-target-env=vulkan1.3
// NEEDS: new-tools
#include <vk/khr/cooperative_matrix.h>
using namespace vk;
using namespace vk::khr;

globallycoherent RWStructuredBuffer<int> data;
static CooperativeMatrixAccumulator<uint, ScopeSubgroup, 16, 16> total;

[numthreads(64, 1, 1)]
void main() {
  const CooperativeMatrixLayout layout = CooperativeMatrixLayoutRowMajorKHR;
  // CHECK: OpCooperativeMatrixLoadKHR {{.*}} MakePointerVisible|NonPrivatePointer %uint_5
  auto a = CooperativeMatrixA<int, ScopeSubgroup, 16, 8>::CoherentLoad<layout>(data, 0, 8);
  // CHECK: OpCooperativeMatrixLoadKHR {{.*}} Nontemporal
  auto b = CooperativeMatrixB<int, ScopeSubgroup, 8, 16>::Load<MemoryAccessNontemporalMask, layout>(data, 128, 16);
  auto c = CooperativeMatrixAccumulator<int, ScopeSubgroup, 16, 16>::Splat(0);
  // CHECK: OpCooperativeMatrixMulAddKHR {{.*}} MatrixASignedComponentsKHR|MatrixBSignedComponentsKHR|MatrixCSignedComponentsKHR|MatrixResultSignedComponentsKHR|SaturatingAccumulationKHR
  c = cooperativeMatrixSaturatingMultiplyAdd(a, b, c);
  // CHECK: OpCooperativeMatrixMulAddKHR {{.*}} NoneKHR
  total = cooperativeMatrixMultiplyAdd(a.cast<uint>(), b.cast<uint>(), c.cast<uint>());
  total.Set(total.Get(data[0]), data[1]);
  // CHECK: OpUConvert
  // CHECK: OpBitcast
  // CHECK: OpCooperativeMatrixStoreKHR
  total.cast<int64_t>().Store<layout>(data, 256, 32);
}
