// RUN: dxc -T cs_6_6
// NEEDS: new-tools
RWByteAddressBuffer Bytes;         // IN Bytes: i64 0 0xFFFFFFFF 3
RWStructuredBuffer<int64_t> Out;

[numthreads(1, 1, 1)]
void main() {
  Bytes.InterlockedAdd64(8, 1, Out[0]);       // OUT: i64 0xFFFFFFFF
  Bytes.InterlockedMin64(16, (int64_t)-2);    // OUT Bytes: i64 0 0x100000000 -2
  InterlockedMax(Out[1], 0x500000000);        // OUT: i64 0x500000000
}
