// RUN(hlsl2018): dxc -T cs_6_0 -HV 2018 -Wno-for-redefinition
// RUN(hlsl2021): dxc -T cs_6_0 -HV 2021
// RUN(glslang):
RWStructuredBuffer<int> Out;
static int i = 9;

[numthreads(1, 1, 1)]
void main() {
  for (int i = 0; i < 2; ++i) {}
  for (int i = 0; i < 3; ++i) {}
  Out[0] = i;  // OUT(hlsl2018): 3 // OUT(hlsl2021,glslang): 9
}
