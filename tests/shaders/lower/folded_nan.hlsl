// RUN: dxc -T cs_6_0
RWStructuredBuffer<uint> Out;
static const float NotANumber = 0.0 / 0.0;

[numthreads(1, 1, 1)]
void main() { Out[0] = asuint(NotANumber); }  // OUT: 0x7FC00000
