// RUN: dxc -T cs_6_0
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = uint64_t(0x300000007u) == 7;  // WARNING: truncated-literal // OUT: 1
}
