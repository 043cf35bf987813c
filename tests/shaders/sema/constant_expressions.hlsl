// RUN: dxc -T cs_6_0
RWStructuredBuffer<uint> Out;

struct Size { uint width; uint2 tile; };
static const Size kSize = {3, {4, 5}};
static const uint kTable[] = {2, 3, 5, 7};
static const uint kCount = kTable[2] * kSize.tile.y + (kSize.width > 2 ? 1 : 0);
enum Color { Red = 2, Green, Blue = Green * 2 };
enum class Wide : uint { Top = 0x80000000 };

static_assert(kCount == 26, "members and elements of constants are constant");
_Static_assert(sizeof(Size) == 12 && sizeof(double2) == 16 && sizeof(kTable) == 16);

[numthreads(kCount / 26, 1, 1)]
void main() {
  const int local = max(Blue, 4);
  uint values[kCount + local];
  Out[0] = sizeof(values) / 4;  // OUT: 32
  switch (Out[0]) {
    case kCount + Blue: Out[1] = (uint)Wide::Top >> 31; break;  // OUT: 1
    default: Out[1] = 0;
  }
}
