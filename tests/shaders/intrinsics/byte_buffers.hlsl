// RUN: dxc -T cs_6_2 -enable-16bit-types
ByteAddressBuffer In;  // IN: size=64 0..15
RWByteAddressBuffer Out;

struct Mixed { uint16_t a; uint16_t b; uint3 c; uint64_t d; bool e; };

[numthreads(1, 1, 1)]
void main() {
  uint size;
  In.GetDimensions(size);
  uint four = In.Load(16);
  Out.Store(0, size);                     // OUT: 64
  Out.Store3(4, In.Load3(four));          // OUT: 1 2 3

  Mixed m = In.Load<Mixed>(2 * four);
  Out.Store4(16, uint4(m.a, m.c.z, m.d >> 32, m.e));  // OUT: 2 5 7 1
  m.b = 1;
  Out.Store(32, m);                       // OUT: 0x10002 3 4 5 6 7 1 _

  // Matrices are stored in column-major order.
  uint2x2 square = In.Load<uint2x2>(0);
  Out.Store2(64, square[0]);              // OUT: 0 2
  Out.Store(72, float2x2(1, 2, 3, 4));    // OUT: f32 1 3 2 4

  // A 16-bit store may begin in the middle of a word, and preserves the word's other half.
  Out.Store3(88, 0xAAAAAAAA);
  Out.Store(86 + four, uint16_t4(1, 2, 3, In.Load<uint16_t2>(four + 2).y));  // OUT: 0x0001AAAA 0x00030002 0xAAAA0002
}
