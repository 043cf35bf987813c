// RUN(legacy): dxc -T cs_6_0
// RUN(conforming): dxc -T cs_6_0 -HV 202x
// RUN(glslang): -S comp
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main(uint count : SV_GroupIndex) {
  Out[0] = 1 << count;       // WARNING(legacy): ambig-lit-shift "'uint'"
  Out[1] = 8 >> int(count);  // WARNING(legacy): ambig-lit-shift "'int'"
  Out[2] = (1u << count) + (1 << 4) + (count << 1);
}
