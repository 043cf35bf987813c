// DXC ranks a conversion by its two steps through the common type of the argument and the parameter.
// RUN: dxc -T cs_6_2 -enable-16bit-types -Wno-conversion
RWStructuredBuffer<uint> Out;

uint selectUnsigned(uint x) { return 32; }
uint selectUnsigned(uint64_t x) { return 64; }
uint selectSigned(int16_t x) { return 16; }
uint selectSigned(int x) { return 32; }
uint selectClass(bool x) { return 1; }
uint selectClass(float x) { return 2; }
enum Mode { kFirst };

[numthreads(1, 1, 1)]
void main(uint index : SV_GroupIndex) {
  Out[0] = selectUnsigned(int(index));     // OUT: 64
  Out[1] = selectSigned(uint16_t(index));  // OUT: 16
  Out[2] = selectClass(index);             // OUT: 1
  Out[3] = selectClass(0.5);               // OUT: 2
  Out[4] = selectClass(kFirst);            // OUT: 2
}
