// Matrix-vector products of thread scope, which require no Vulkan extension.
// RUN: dxc -T cs_6_10 -enable-16bit-types
// RUN: dxc -T cs_6_10 -enable-16bit-types -HV 202x
// CHECK-COUNT 0: Cooperative
#include <dx/linalg.h>
using namespace dx::linalg;

using Halves = Matrix<ComponentType::F16, 5, 6, MatrixUse::A, MatrixScope::Thread>;
using Floats = Matrix<ComponentType::F32, 5, 6, MatrixUse::A, MatrixScope::Thread>;
using Bytes = Matrix<ComponentType::I8, 4, 8, MatrixUse::A, MatrixScope::Thread>;

// IN halves: f16 99*64
// IN halves: f16 (-4 -1 -1 -4 -1 -1 99 99)  (1 -4 -3 4 -1 0 99 99)
// IN halves: f16 (-3 2 4 3 -1 1 99 99)  (2 -1 2 2 -1 2 99 99)
// IN halves: f16 (-2 -4 0 1 -1 3 99 99)
ByteAddressBuffer halves;
// IN floats: size=192
// IN floats: f32 (-4 1 -3 2 -2 99*3)  (-1 -4 2 -1 -4 99*3)
// IN floats: f32 (-1 -3 4 2 0 99*3)  (-4 4 3 2 1 99*3)
// IN floats: f32 (-1 -1 -1 -1 -1 99*3)  (-1 0 1 2 3 99*3)
ByteAddressBuffer floats;
// IN bytes: i8 (-120 -30 -30 -120 -30 -30 -120 -30 99*8)  (30 -120 -90 120 -30 0 -60 60 99*8)
// IN bytes: i8 (-90 60 120 90 -30 30 0 -120 99*8)  (60 -30 60 60 -30 60 60 -30 99*8)
ByteAddressBuffer bytes;
ByteAddressBuffer biases;  // IN biases: f32 99 10 20 30 40 50  // IN biases: i8 -1 2 -3 4
RWByteAddressBuffer Out;

[numthreads(1, 1, 1)]
void main() {
  const vector<half, 6> input = {1, -2, 3, 0.5, 2, -1};
  Halves byRows = Halves::Load<MatrixLayout::RowMajor>(halves, 128, 16);
  Floats byColumns = Floats::Load<MatrixLayout::ColMajor>(floats, 0, 32);
  Out.Store(0, Multiply<float>(byRows, input));      // OUT: f32 -8 0 3.5 7 1.5
  Out.Store(20, Multiply<float>(byColumns, input));  // OUT: f32 -8 0 3.5 7 1.5

  const vector<int, 5> bias = {1, 2, 3, 4, 5};
  Out.Store(40, MultiplyAdd<float>(byRows, input, bias));  // OUT: f32 -7 2 6.5 11 6.5
  VectorRef<ComponentType::F32, 5> storedBias = {biases, 4};
  Out.Store(60, (vector<float, 5>)MultiplyAdd<half>(byRows, input, storedBias));  // OUT: f32 2 20 33.5 47 51.5

  // A matrix that exceeds its buffer is zero.
  Out.Store(80, MultiplyAdd<float>(Floats::Load<MatrixLayout::ColMajor>(floats, 128, 32), input, bias));  // OUT: f32 1..5

  const vector<float, 8> activations = {1.2, -1.7, 500, -500, 4, 0, 6, 7};
  VectorRef<ComponentType::I8, 4> packedBias = {biases, 24};
  Out.Store(100, MultiplyAdd<int>(Bytes::Load<MatrixLayout::RowMajor>(bytes, 0, 16),
                                  Convert<ComponentType::I8, ComponentType::F32>(activations), packedBias));
  // OUT: 10439 -26578 2547 94
  const vector<int8_t4_packed, 2> packed = {0x807ffe01, 0x07060004};
  Out.Store(116, Multiply<int>(Bytes::Load<MatrixLayout::RowMajor>(bytes, 0, 16),
                               MakeInterpretedVector<ComponentType::I8>(packed)));
  // OUT: 10440 -26580 2550 90
}
