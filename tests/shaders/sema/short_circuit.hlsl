// RUN(hlsl2018): dxc -T cs_6_0 -HV 2018
// RUN(hlsl2021): dxc -T cs_6_0 -HV 2021
RWStructuredBuffer<int> Out;
static int callCount = 0;
bool countCall() { ++callCount; return true; }

[numthreads(1, 1, 1)]
void main() {
  bool either = countCall() || countCall();
  Out[0] = callCount;  // OUT(hlsl2018): 2 // OUT(hlsl2021): 1
  bool selected = either ? countCall() : countCall();
  Out[1] = callCount;  // OUT(hlsl2018): 4 // OUT(hlsl2021): 2
}
