// Before HLSL 202x only `ll` makes an integer literal 64 bits wide.
// RUN(dxc): dxc -T cs_6_0
// RUN(conforming): dxc -T cs_6_0 -HV 202x
// RUN(glslang): -S comp
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = sizeof(1l);                      // OUT(dxc,glslang): 4 // OUT(conforming): 8
  Out[1] = sizeof(1LU);                     // OUT(dxc,glslang): 4 // OUT(conforming): 8
  Out[2] = sizeof(1ll) + sizeof(1ULL);      // OUT: 16
  Out[3] = uint(1ul << 33);                 // OUT(dxc,glslang): 2 // OUT(conforming): 0
  Out[4] = 1l - 2 < 0;                      // OUT: 1
  Out[5] = 0x1l - 2 < 0;                    // OUT(dxc): 0 // OUT(conforming,glslang): 1
  Out[6] = 0xFFFFFFFFFFFFFFFF < 0;          // OUT(dxc): 1 // OUT(conforming,glslang): 0
  Out[7] = 0xFFFFFFFFFFFFFFFFull >> 60;     // OUT: 15
}
