// A long vector of 16-bit scalars is loaded from and stored to a byte buffer through a 16-bit alias.
// RUN: dxc -T cs_6_9 -enable-16bit-types
// NEEDS: new-tools
ByteAddressBuffer In;      // IN: size=10 f16 1 2 3 4 5
RWByteAddressBuffer Out;

// CHECK-ANY: OpDecorate %Out_narrow Aliased
// CHECK-COUNT 1: OpDecorate %Out Aliased
// CHECK-COUNT 0: OpAtomicAnd
[numthreads(1, 1, 1)]
void main() {
  Out.Store(0, 0x00070006);
  Out.Store(2, (vector<int16_t, 5>)In.Load<vector<half, 5> >(0));  // OUT: i16 6 1 2 3 4 5
  Out.Store(12, Out.Load(0));                                      // OUT: 0x00010006
  Out.InterlockedAdd64(16, 9);                                     // OUT: i64 9
  Out.Store(24, Out.Load<vector<uint16_t, 5> >(8));                // OUT: i16 4 5 6 1 9
}
