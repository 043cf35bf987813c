// What has no exact equivalent in Vulkan is an error that names it.
// RUN(group): dxc -T cs_6_10 -D GROUP
// RUN(fp8): dxc -T cs_6_10 -D FP8
// RUN(layout): dxc -T cs_6_10 -D LAYOUT
// RUN(outer): dxc -T cs_6_10 -D OUTER
// RUN(coordinate): dxc -T cs_6_10 -D COORDINATE
// RUN(transpose): dxc -T cs_6_10 -D TRANSPOSE
// RUN(shared): dxc -T cs_6_10 -D SHARED
#include <dx/linalg.h>
using namespace dx::linalg;

using WaveScope = Matrix<ComponentType::F32, 8, 8, MatrixUse::Accumulator, MatrixScope::Wave>;
ByteAddressBuffer weights;
groupshared float tile[64];

[numthreads(8, 1, 1)]
void main() {
#if GROUP
  Matrix<ComponentType::F32, 8, 8, MatrixUse::A, MatrixScope::ThreadGroup>::Splat(1);
  // ERROR(group) @any: static-assertion "MatrixScope::ThreadGroup"
#elif FP8
  Convert<ComponentType::F8_E5M2, ComponentType::F32>(float4(1, 2, 3, 4));
  // ERROR(fp8) @any: static-assertion "8-bit floating-point"
#elif LAYOUT
  Matrix<ComponentType::F32, 4, 4, MatrixUse::A, MatrixScope::Thread>::Load<MatrixLayout::MulOptimal>(weights, 0, 0);
  // ERROR(layout) @any: static-assertion "MulOptimal"
#elif OUTER
  OuterProduct<ComponentType::F32>(float4(1, 2, 3, 4), float4(1, 2, 3, 4));
  // ERROR(outer) @any: static-assertion "OuterProduct"
#elif COORDINATE
  WaveScope::Splat(1).GetCoordinate(0);
  // ERROR(coordinate) @any: static-assertion "GetCoordinate"
#elif TRANSPOSE
  WaveScope::Splat(1).Cast<ComponentType::F32, MatrixUse::Accumulator, true>();
  // ERROR(transpose) @any: static-assertion "transposes"
#elif SHARED
  WaveScope::Load(tile, 0, 8, MatrixLayout::RowMajor);
  // ERROR(shared) @any: static-assertion "groupshared"
#endif
}
