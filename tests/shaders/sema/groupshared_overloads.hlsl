// RUN: dxc -T cs_6_0 -HV 202x

RWStructuredBuffer<int> Out;

int getOverloadId(groupshared int value) { return 1; }
int getOverloadId(inout int value) { return 2; }

[numthreads(1, 1, 1)]
void main() {
  int local = 0;
  Out[0] = getOverloadId(local);  // OUT: 2
}
