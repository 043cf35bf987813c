// The bundled cooperative matrix header, with the 8x8 matrices that lavapipe supports.
// RUN: dxc -T cs_6_2 -fspv-target-env=vulkan1.3 -enable-16bit-types
// RUN: dxc -T cs_6_2 -fspv-target-env=vulkan1.3 -enable-16bit-types -HV 202x
// NEEDS: new-tools
#include <vk/khr/cooperative_matrix.h>

using MatrixA = vk::khr::CooperativeMatrixA<half, vk::ScopeSubgroup, 8, 8>;
using MatrixB = vk::khr::CooperativeMatrixB<half, vk::ScopeSubgroup, 8, 8>;
using Accumulator = vk::khr::CooperativeMatrixAccumulator<half, vk::ScopeSubgroup, 8, 8>;
static const vk::CooperativeMatrixLayout kRowMajor = vk::CooperativeMatrixLayoutRowMajorKHR;
static const vk::CooperativeMatrixLayout kColumnMajor = vk::CooperativeMatrixLayoutColumnMajorKHR;

// IN left: f16 (-2 -1 2 0 0 2 -1 -2)  (1 2 -2 3 3 -2 2 1)
// IN left: f16 (4 -2 1 -1 -1 1 -2 4)  (0 1 4 2 2 4 1 0)
// IN left: f16 (3 4 0 -2 -2 0 4 3)  (-1 0 3 1 1 3 0 -1)
// IN left: f16 (2 3 -1 4 4 -1 3 2)  (-2 -1 2 0 0 2 -1 -2)
StructuredBuffer<half> left;
// IN right: f16 (-1 0 1 2 3 -1 0 1)  (1 3 0 2 -1 1 3 0)
// IN right: f16 (3 1 -1 2 0 3 1 -1)  (0 -1 3 2 1 0 -1 3)
// IN right: f16 (2 2 2 2 2 2 2 2)  (-1 0 1 2 3 -1 0 1)
// IN right: f16 (1 3 0 2 -1 1 3 0)  (3 1 -1 2 0 3 1 -1)
RWStructuredBuffer<half> right;
RWStructuredBuffer<half> product;
globallycoherent RWStructuredBuffer<float> combined;
RWStructuredBuffer<uint> length;
groupshared half tile[64];

// CHECK-ANY: OpCapability CooperativeMatrixKHR
// CHECK-COUNT 1: OpCooperativeMatrixMulAddKHR
[numthreads(8, 1, 1)]
void main() {
  MatrixA a = MatrixA::Load<kRowMajor>(left, 0, 8);
  MatrixB b = MatrixB::Load<kColumnMajor>(right, 0, 8);
  Accumulator c = vk::khr::cooperativeMatrixMultiplyAdd(a, b, Accumulator::Splat(1));
  c.Store<kRowMajor>(product, 0, 8);
  // OUT product: f16 (1 -5 -1 3 -3 1 -5 -1)  (16 15 9 3 17 16 15 9)
  // OUT product: f16 (-4 -7 5 17 9 -4 -7 5)  (11 13 15 17 29 11 13 15)
  // OUT product: f16 (-9 26 11 -4 21 -9 26 11)  (6 4 7 10 13 6 4 7)
  // OUT product: f16 (21 24 17 10 33 21 24 17)  (1 -5 -1 3 -3 1 -5 -1)

  // Transposes through groupshared memory, then computes (-t * 4 - 2) / 2 * 2 + 2 and adds 0.5 to each component.
  c.Store<kColumnMajor>(vk::GetGroupSharedAddress(tile[0]), 8);
  GroupMemoryBarrierWithGroupSync();
  Accumulator t = Accumulator::Load<kRowMajor>(vk::GetGroupSharedAddress(tile[0]), 8);
  Accumulator two = Accumulator::Splat(2);
  t = (t.negate() * half(4) - two) / two * two + two;
  for (uint index = 0; index < Accumulator::GetLength(); ++index) t.Set(t.Get(index) + half(0.5), index);
  t.cast<float>().CoherentStore<kRowMajor>(combined, 0, 8);
  // OUT combined: f32 (-3.5 -63.5 16.5 -43.5 36.5 -23.5 -83.5 -3.5)  (20.5 -59.5 28.5 -51.5 -103.5 -15.5 -95.5 20.5)
  // OUT combined: f32 (4.5 -35.5 -19.5 -59.5 -43.5 -27.5 -67.5 4.5)  (-11.5 -11.5 -67.5 -67.5 16.5 -39.5 -39.5 -11.5)
  // OUT combined: f32 (12.5 -67.5 -35.5 -115.5 -83.5 -51.5 -131.5 12.5)  (-3.5 -63.5 16.5 -43.5 36.5 -23.5 -83.5 -3.5)
  // OUT combined: f32 (20.5 -59.5 28.5 -51.5 -103.5 -15.5 -95.5 20.5)  (4.5 -35.5 -19.5 -59.5 -43.5 -27.5 -67.5 4.5)

  length[0] = Accumulator::GetLength();  // OUT length: 8
}
