// In DXC a shifted literal has the signedness of a 32-bit count. In glslang, and from HLSL 202x, it is an int.
// RUN(dxc): dxc -T cs_6_0 -Wno-ambig-lit-shift
// RUN(conforming): dxc -T cs_6_0 -HV 202x
// RUN(glslang): -S comp
RWStructuredBuffer<uint> Out;
StructuredBuffer<uint> In;  // IN: 28 31

[numthreads(1, 1, 1)]
void main() {
  const uint count = In[0];
  Out[0] = -1 >> count;                     // OUT(dxc): 15 // OUT(conforming,glslang): -1
  Out[1] = -1 >> int(count);                // OUT: -1
  Out[2] = 1 << In[1] < 0;                  // OUT(dxc): 0 // OUT(conforming,glslang): 1
  Out[3] = (count > 0 ? -1 : 1) >> count;   // OUT(dxc): 15 // OUT(conforming,glslang): -1
  Out[4] = (-1 >> uint2(count, 30)).y;      // OUT(dxc): 3 // OUT(conforming,glslang): -1
  Out[5] = 0x80000000 >> int(count);        // OUT(dxc): -8 // OUT(conforming,glslang): 8
  // A typed count makes the literal 32 bits wide even if both are constants.
  Out[6] = 1 << 34u;                        // OUT: 4
  Out[7] = ~0 >> 28u;                       // OUT(dxc): 15 // OUT(conforming,glslang): -1
}
