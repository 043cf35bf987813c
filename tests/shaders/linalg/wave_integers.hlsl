// Signed 8-bit products, and casts that saturate.
// RUN: dxc -T cs_6_10 -fspv-target-env=vulkan1.3 -enable-16bit-types
// NEEDS: new-tools
#include <dx/linalg.h>
using namespace dx::linalg;

using Left = Matrix<ComponentType::I8, 8, 8, MatrixUse::A, MatrixScope::Wave>;
using Right = Matrix<ComponentType::I8, 8, 8, MatrixUse::B, MatrixScope::Wave>;

// IN operands: i8 (-120 -30 -30 -120 -30 -30 -120 -30)  (30 -120 -90 120 -30 0 -60 60)
// IN operands: i8 (-90 60 120 90 -30 30 0 -120)  (60 -30 60 60 -30 60 60 -30)
// IN operands: i8 (-60 -120 0 30 -30 90 120 60)  (90 60 -60 0 -30 120 -90 -120)
// IN operands: i8 (-30 -30 -120 -30 -30 -120 -30 -30)  (120 -120 90 -60 -30 -90 30 60)
// IN operands: i8 (-125 -25 75 -100 0 100 -75 25)  (-100 50 -75 75 -50 100 -25 125)
// IN operands: i8 (-25 -100 100 25 -50 -125 75 0)  (100 75 50 25 0 -25 -50 -75)
// IN operands: i8 (0 25 50 75 100 125 -125 -100)  (-50 25 100 -100 -25 50 125 -75)
// IN operands: i8 (-50 75 -75 50 -100 25 -125 0)  (0 -100 75 -25 -125 50 -50 125)
ByteAddressBuffer operands;
RWByteAddressBuffer product;
RWByteAddressBuffer saturated;

[numthreads(8, 1, 1)]
void main() {
  Matrix<ComponentType::I32, 8, 8, MatrixUse::Accumulator, MatrixScope::Wave> sum = Multiply<ComponentType::I32>(
      Left::Load(operands, 0, 8, MatrixLayout::RowMajor), Right::Load(operands, 64, 8, MatrixLayout::RowMajor));
  sum.Store(product, 0, 32, MatrixLayout::RowMajor);
  // OUT product: i32 (14250 -12000 -13500 1500 16500 -18000 30000 3750)
  // OUT product: i32 (25500 0 15750 -18000 6000 -3000 -3750 -12750)
  // OUT product: i32 (9750 12000 -2250 16500 2250 -28500 23250 -15750)
  // OUT product: i32 (-6000 3750 13500 -9750 -8250 -6750 3000 -12000)
  // OUT product: i32 (12000 2250 9000 -9000 -18750 -12000 3000 -15000)
  // OUT product: i32 (-17250 14250 4500 -21750 18000 16500 23250 -11250)
  // OUT product: i32 (14250 6000 -27000 6000 14250 -2250 -10500 6000)
  // OUT product: i32 (-8250 -29250 15750 -13500 -9750 -14250 -10500 9750)
  sum.Cast<ComponentType::U32>().Store(saturated, 0, 32, MatrixLayout::RowMajor);
  // OUT saturated: i32 (14250 0 0 1500 16500 0 30000 3750)  (25500 0 15750 0 6000 0 0 0)
  // OUT saturated: i32 (9750 12000 0 16500 2250 0 23250 0)  (0 3750 13500 0 0 0 3000 0)
  // OUT saturated: i32 (12000 2250 9000 0 0 0 3000 0)  (0 14250 4500 0 18000 16500 23250 0)
  // OUT saturated: i32 (14250 6000 0 6000 14250 0 0 6000)  (0 0 15750 0 0 0 0 9750)
  Left::Splat(-300).Store(saturated, 256, 8, MatrixLayout::RowMajor);  // OUT saturated: i8 -128*64
}
