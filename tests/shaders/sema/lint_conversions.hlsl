// RUN(dxc): dxc -T cs_6_0
// RUN(glslang): -S comp
RWStructuredBuffer<float> Data;
#define HALF 0.5

[numthreads(1, 1, 1)]
void main() {
  int integer = 2.5;  // WARNING: literal-conversion "'int'"
  integer = -0.25f;   // WARNING: literal-conversion
  integer = HALF;     // WARNING: literal-conversion
  integer = int2(1.5, 1).x;  // WARNING: literal-conversion
  integer = 2.0;
  integer = (int)2.5;
  integer = 3.5 - 1;
  integer *= 0.5;
  uint mask = 0x100000001;  // WARNING: constant-conversion "from 4294967297 to 1"
  mask = -1;
  integer = 0xFFFFFFFF;

  uint64_t wide = Data[0];
  mask = wide;                    // WARNING(dxc): precision-loss "'uint64_t' to the narrower 'uint'"
  min16float narrow = Data[1];    // WARNING(dxc): precision-loss
  mask = uint2(wide, 0).x << wide;
  narrow += 0.1f;
  Data[2] = 1e39f;    // WARNING: literal-range "too large"
  Data[3] = 1e-50f;   // WARNING: literal-range "too small"
  Data[4] = 0.0e5f + integer + mask + narrow;
}
