// RUN: dxc -T cs_6_0
RWStructuredBuffer<uint> Out;

static const uint Size = max(3, 5) + countbits(7) + firstbithigh(16u);
static const uint Bits = asuint(1.0f) >> 28;
groupshared uint Table[Size][Bits][(uint)sqrt(16.0)];

[numthreads(min(4, 1), 1, 1)]
void main() {
  Out[0] = sizeof(Table) / 4;  // OUT: 144
}
