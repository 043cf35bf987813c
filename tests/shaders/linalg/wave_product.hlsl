// Products of wave-scope matrices, with byte offsets and strides. lavapipe supports 8x8 matrices.
// RUN: dxc -T cs_6_10 -fspv-target-env=vulkan1.3 -enable-16bit-types
// RUN: dxc -T cs_6_10 -fspv-target-env=vulkan1.3 -enable-16bit-types -HV 202x
// NEEDS: new-tools
#include <dx/linalg.h>
using namespace dx::linalg;

using Left = Matrix<ComponentType::F16, 8, 8, MatrixUse::A, MatrixScope::Wave>;
using Right = Matrix<ComponentType::F16, 8, 8, MatrixUse::B, MatrixScope::Wave>;
using Accumulator = Matrix<ComponentType::F32, 8, 8, MatrixUse::Accumulator, MatrixScope::Wave>;

// Rows of 32 bytes, after 16 bytes of padding.
// IN left: f16 99*8
// IN left: f16 (-4 -1 -1 -4 -1 -1 -4 -1 99*8)  (1 -4 -3 4 -1 0 -2 2 99*8)
// IN left: f16 (-3 2 4 3 -1 1 0 -4 99*8)  (2 -1 2 2 -1 2 2 -1 99*8)
// IN left: f16 (-2 -4 0 1 -1 3 4 2 99*8)  (3 2 -2 0 -1 4 -3 -4 99*8)
// IN left: f16 (-1 -1 -4 -1 -1 -4 -1 -1 99*8)  (4 -4 3 -2 -1 -3 1 2 99*8)
ByteAddressBuffer left;
// IN right: f16 (-5 -4 -1 4 0 -2 -2 0)  (-1 2 -4 3 1 1 3 -4)
// IN right: f16 (3 -3 4 2 2 4 -3 3)  (-4 3 1 1 3 -4 2 -1)
// IN right: f16 (0 -2 -2 0 4 -1 -4 -5)  (4 4 -5 -1 5 2 1 2)
// IN right: f16 (-3 -1 3 -2 -5 5 -5 -2)  (1 5 0 -3 -4 -3 0 5)
RWByteAddressBuffer right;
RWByteAddressBuffer product;
RWByteAddressBuffer accumulated;

// CHECK-ANY: OpCooperativeMatrixMulAddKHR
[numthreads(8, 1, 1)]
void main() {
  Left a = Left::Load(left, 16, 32, MatrixLayout::RowMajor);
  Right b = Right::Load(right, 0, 16, MatrixLayout::ColMajor);
  Multiply(a, b).Store(product, 0, 16, MatrixLayout::RowMajor);
  // OUT product: f16 (19 -16 -18 2 22 -24 40 5)  (34 0 21 -24 8 -4 -5 -17)
  // OUT product: f16 (13 16 -3 22 3 -38 31 -21)  (-8 5 18 -13 -11 -9 4 -16)
  // OUT product: f16 (16 3 12 -12 -25 -16 4 -20)  (-23 19 6 -29 24 22 31 -15)
  // OUT product: f16 (19 8 -36 8 19 -3 -14 8)  (-11 -39 21 -18 -13 -19 -14 13)

  Accumulator sum = Multiply<ComponentType::F32>(a, b);
  sum.MultiplyAccumulate(a, b);
  sum.Store(accumulated, 32, 48, MatrixLayout::ColMajor);
  // OUT accumulated: 0*8
  // OUT accumulated: f32 (38 68 26 -16 32 -46 38 -22 0*4)  (-32 0 32 10 6 38 16 -78 0*4)
  // OUT accumulated: f32 (-36 42 -6 36 24 12 -72 42 0*4)  (4 -48 44 -26 -24 -58 16 -36 0*4)
  // OUT accumulated: f32 (44 16 6 -22 -50 48 38 -26 0*4)  (-48 -8 -76 -18 -32 44 -6 -38 0*4)
  // OUT accumulated: f32 (80 -10 62 8 8 62 -28 -28 0*4)  (10 -34 -42 -32 -40 -30 16 26 0*4)
}
