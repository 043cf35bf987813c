// Convert rounds to nearest and saturates, unlike a cast.
// RUN: dxc -T cs_6_10 -enable-16bit-types
#include <dx/linalg.h>
using namespace dx::linalg;

StructuredBuffer<float4> floats;  // IN floats: f32 (1.75 -1.75 2147483648 -3e9) (nan inf -inf 255.75)
StructuredBuffer<int4> integers;  // IN integers: (16777217 16777219 -16777219 -2147483648) (2049 2051 65519 -65520)
RWByteAddressBuffer Out;

[numthreads(1, 1, 1)]
void main() {
  Out.Store(0, Convert<ComponentType::I32, ComponentType::F32>(floats[0]).Data);   // OUT: 2 -2 2147483647 -2147483648
  Out.Store(16, Convert<ComponentType::U32, ComponentType::F32>(floats[1]).Data);  // OUT: 0 0xffffffff 0 256
  Out.Store(32, Convert<ComponentType::F32, ComponentType::I32>(integers[0]).Data);
  // OUT: ~0 f32 16777216 16777220 -16777220 -2147483648
  Out.Store(48, Convert<ComponentType::F16, ComponentType::I32>(integers[1]).Data);  // OUT: ~0 f16 2048 2052 65504 -inf
  Out.Store(56, Convert<ComponentType::I16, ComponentType::I32>(integers[1]).Data);  // OUT: i16 2049 2051 32767 -32768
  Out.Store(64, Convert<ComponentType::I32, ComponentType::U32>((uint4)integers[0]).Data);
  // OUT: 16777217 16777219 2147483647 2147483647
  Out.Store(80, Convert<ComponentType::F32, ComponentType::I64>((int64_t4)integers[0] * 65536).Data);
  // OUT: ~0 f32 1099511627776 1099511889920 -1099511889920 -140737488355328
  Out.Store(96, Convert<ComponentType::I64, ComponentType::F64>((double4)floats[1]).Data);
  // OUT: i64 0 0x7fffffffffffffff 0x8000000000000000 256

  const vector<uint, 1> packed = Convert<ComponentType::U8, ComponentType::F32>(floats[1]).Data;
  Out.Store(128, packed);                                                       // OUT: i8 0 255 0 255
  Out.Store(132, Convert<ComponentType::I32, ComponentType::I8>(packed).Data);  // OUT: 0 -1 0 -1
  Out.Store(148, Convert<ComponentType::I8, ComponentType::U8>(packed).Data);   // OUT: i8 0 127 0 127
}
