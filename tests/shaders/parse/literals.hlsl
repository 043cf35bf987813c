// RUN(glslang):
// RUN(dxc): dxc -T cs_6_0 -Wno-ambig-lit-shift
RWStructuredBuffer<uint> Out;
StructuredBuffer<uint> In;  // IN: 4 1

[numthreads(1, 1, 1)]
void main() {
  Out[0] = 0x1F + 017 + 0b101 + 'a' + '\n';  // OUT: 158
  Out[1] = 0xFFFFFFFF >> In[0];              // OUT: 0x0FFFFFFF
  Out[2] = -16 >> In[0];                     // OUT(glslang): -1 // OUT(dxc): 0x0FFFFFFF
  Out[3] = (1 << 40) >> 38;                  // OUT: 4
  Out[4] = asuint(1.5e1f + .5 + 2.);         // OUT: 17.5
  Out[5] = asuint(1.#INF);                   // OUT: inf
  Out[6] = dot(2.xxx, uint3(1, 2, 3));       // OUT: 12
  Out[7] = asuint(1.5.xx.y);                 // OUT: 1.5
  Out[8] = 7 / 2 * 2.0;                      // OUT: 6
  Out[9] = (In[1] ? 0x80000000 : 1) >> 31;   // OUT: 1
  Out[10] = In[0] * 0.75;                    // OUT: 3
}
