// RUN: dxc -T cs_6_0
RWStructuredBuffer<int> Out;
StructuredBuffer<uint> In;  // IN: 0xF31

enum Mode : uint { Off, On };
struct Packed {
  uint low : 4;
  Mode mode : 1;
  uint : 3;
  int high : 4;
  uint overflow : 30;
};

[numthreads(1, 1, 1)]
void main() {
  Packed packed = {0x12, On, -2, 5};
  Out[0] = (uint)packed;  // OUT: 0xE12
  Out[1] = packed.high;   // OUT: -2
  packed = (Packed)In[0];
  Out[2] = packed.low + 10 * packed.mode + 100 * packed.high;  // OUT: -89
  packed.low += 17;
  Out[3] = (uint)packed;    // OUT: 0xF32
  Out[4] = sizeof(Packed);  // OUT: 8
}
