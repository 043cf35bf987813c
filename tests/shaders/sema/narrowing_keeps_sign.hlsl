// RUN: dxc -T cs_6_0

RWStructuredBuffer<int> Out;

int getOverloadId(int value) { return 1; }
int getOverloadId(uint value) { return 2; }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = getOverloadId(int64_t(0));   // OUT: 1
  Out[1] = getOverloadId(uint64_t(0));  // OUT: 2
}
