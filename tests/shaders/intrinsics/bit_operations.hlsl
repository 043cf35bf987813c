// RUN(device): dxc -T cs_6_6 -enable-16bit-types -DVALUE(x)=(x+In[0])
// RUN(folded): dxc -T cs_6_6 -enable-16bit-types -DVALUE(x)=(x)
StructuredBuffer<int> In;
RWStructuredBuffer<uint4> Out;

[numthreads(1, 1, 1)]
void main() {
  uint u = VALUE(0x00F0u), zero = VALUE(0u);
  int negative = VALUE(-256);
  Out[0] = uint4(countbits(u), reversebits(u), firstbitlow(u), firstbithigh(u));  // OUT: 4 0x0F000000 4 7
  Out[1] = uint4(firstbithigh(negative), firstbithigh((uint)negative), firstbitlow(zero), firstbithigh(zero));
  // OUT: 7 31 -1 -1

  uint64_t wide = (uint64_t)u << 32;
  Out[2] = uint4(countbits(wide + 1), firstbitlow(wide), firstbithigh(wide + 1), firstbithigh((int64_t)negative));
  // OUT: 5 36 39 7
  Out[3] = uint4(reversebits(wide), reversebits(wide + 1) >> 32, firstbitlow((uint64_t)zero), firstbithigh((uint64_t)zero));
  // OUT: 0x0F000000 0x80000000 -1 -1
  int16_t narrow = (int16_t)negative;
  Out[4] = uint4(countbits(narrow), reversebits((uint16_t)u), firstbitlow(narrow), firstbithigh(narrow));
  // OUT: 8 0x0F00 8 7

  Out[5] = uint4(f32tof16(float2(1, -2) + zero), asuint(f16tof32(0x3800 + zero)), asuint16((half)(1 + zero)));
  // OUT: 0x3C00 0xC000 0x3F000000 0x3C00
  uint4 words;
  asuint(asdouble(uint2(u, 1), uint2(0x40000000, 0x3FF00000)), words.xy, words.zw);
  Out[6] = words;  // OUT: 0xF0 1 0x40000000 0x3FF00000
  Out[7] = AddUint64(uint4(negative, 1, u, 2), uint4(257, 1, 1, 2));  // OUT: 1 3 0xF1 4

  int4 bytes = int4(negative, 300, -1, 5);
  Out[8] = uint4(pack_s8(bytes), pack_u8(bytes), pack_clamp_s8(bytes), pack_clamp_u8(bytes));
  // OUT: 0x05FF2C00 0x05FF2C00 0x05FF7F80 0x0500FF00
  Out[9] = unpack_s8s32((int8_t4_packed)(0x05FF7F80 + zero));    // OUT: -128 127 -1 5
  Out[10] = unpack_u8u16((uint8_t4_packed)(0x05FF7F80 + zero));  // OUT: 128 127 255 5
  Out[11] = msad4(0x04000201 + zero, uint2(0x04030201, 0x08070605), uint4(0, 10, 20, 30));  // OUT: 0 13 26 39
}
