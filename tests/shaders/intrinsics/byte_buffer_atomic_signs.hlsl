// The value's type determines whether a byte buffer's InterlockedMin or InterlockedMax is signed.
// RUN(legacy): dxc -T cs_6_6 -enable-16bit-types
// RUN(conforming): dxc -T cs_6_6 -enable-16bit-types -HV 202x
RWByteAddressBuffer Out;  // IN Out: -2*6 i64 -2 -2

[numthreads(1, 1, 1)]
void main() {
  Out.InterlockedMin(0, 5);               // OUT(legacy): 5 // OUT(conforming): -2
  Out.InterlockedMax(4, 2 + 3);           // OUT(legacy): -2 // OUT(conforming): 5
  Out.InterlockedMax(8, -1);              // OUT: -1
  Out.InterlockedMax(12, int(5));         // OUT: 5
  Out.InterlockedMin(16, 5u);             // OUT: 5
  Out.InterlockedMax(20, uint16_t(5));    // OUT: 5
  Out.InterlockedMax64(24, 5);            // OUT: i64 5
  Out.InterlockedMin64(32, 5ull);         // OUT: i64 5
}
