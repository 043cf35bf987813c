// A compound assignment warns if its operand is wider than its target.
// RUN: dxc -T cs_6_0
RWStructuredBuffer<uint> Out;
StructuredBuffer<uint64_t> In;  // IN: i64 0x100000002

[numthreads(1, 1, 1)]
void main() {
  const uint64_t wide = In[0];
  uint sum = 1;
  sum += wide;  // WARNING: precision-loss
  sum <<= wide;
  sum += 1ull;
  Out[0] = sum;  // OUT: 13
}
