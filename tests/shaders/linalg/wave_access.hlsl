// Splats, element access, casts and bounds checks of wave-scope matrices.
// RUN: dxc -T cs_6_10 -fspv-target-env=vulkan1.3 -enable-16bit-types
// NEEDS: new-tools
#include <dx/linalg.h>
using namespace dx::linalg;

using Floats = Matrix<ComponentType::F32, 8, 8, MatrixUse::Accumulator, MatrixScope::Wave>;

ByteAddressBuffer source;          // IN source: size=256 f32 0..63
RWByteAddressBuffer destinations[2];
RWByteAddressBuffer bounded;       // IN bounded: size=256 f32 5*64
RWStructuredBuffer<uint> layouts;  // IN layouts: 1
RWByteAddressBuffer Out;
RWByteAddressBuffer transposed;

[numthreads(8, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  Floats values = Floats::Load(source, 0, 32, MatrixLayout::RowMajor);
  for (uint index = 0; index < values.Length(); ++index) values.Set(index, values.Get(index) + 1);
  values.Set(values.Length(), 1000);
  Out.Store<float>(0, values.Get(values.Length()) + 7);  // OUT: 7.0

  // The layout is not a constant.
  values.Store(transposed, 0, 32, (MatrixLayoutEnum)layouts[0]);  // OUT transposed: f32 1 9 17 25
  values.Cast<ComponentType::F16>().Store(destinations[layouts[0]], 0, 16, MatrixLayout::RowMajor);
  // OUT destinations[1]: f16 1..64

  // Splat takes the first lane's value.
  Floats::Splat(lane + 3).Store(Out, 32, 32, MatrixLayout::RowMajor);  // OUT: @32 f32 3*64

  Floats::Load(source, 16, 32, MatrixLayout::RowMajor).Store(Out, 288, 32, MatrixLayout::RowMajor);  // OUT: f32 0*64
  values.Store(bounded, 16, 32, MatrixLayout::RowMajor);
  values.Store(bounded, 0, 0x80000000, MatrixLayout::RowMajor);  // OUT bounded: f32 5*64
}
