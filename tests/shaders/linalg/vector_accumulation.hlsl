// InterlockedAccumulate adds the vectors of all threads.
// RUN: dxc -T cs_6_10 -enable-16bit-types
#include <dx/linalg.h>

RWByteAddressBuffer Out;  // IN Out: size=204 f32 100

[numthreads(16, 1, 1)]
void main(uint index : SV_GroupIndex) {
  const vector<float, 5> addends = {1, index, 0.5, -2, 0};
  dx::linalg::InterlockedAccumulate(Out, 0, addends);                   // OUT: f32 116 120 8 -32 0
  dx::linalg::InterlockedAccumulate(Out, 64, half3(1, index, -0.25));   // OUT: @64 f16 16 120 -4 0
  dx::linalg::InterlockedAccumulate<128>(Out, 128, int2(-1, index));    // OUT: @128 -16 120
  dx::linalg::InterlockedAccumulate(Out, 192, uint4(1, 1, 1, 1));       // OUT: @192 0 0 0
}
