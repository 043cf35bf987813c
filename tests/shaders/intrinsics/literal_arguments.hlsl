// An intrinsic of unsuffixed literals is evaluated in 64 bits and is still untyped, until HLSL 202x.
// RUN(legacy): dxc -T cs_6_2 -enable-16bit-types
// RUN(conforming): dxc -T cs_6_2 -enable-16bit-types -HV 202x
// RUN(glslang): -S comp --hlsl-enable-16bit-types
RWStructuredBuffer<uint> Out;
StructuredBuffer<uint> In;  // IN: 1

[numthreads(1, 1, 1)]
void main() {
  const half narrow = half(In[0]);
  const double wide = In[0];
  // In glslang a floating-point literal makes a half operand a float.
  Out[0] = sizeof(narrow * 2.0);                     // OUT(legacy): 2 // OUT(conforming,glslang): 4
  Out[1] = sizeof(narrow * rcp(saturate(0.5)));      // OUT(legacy): 2 // OUT(conforming,glslang): 4
  Out[2] = sizeof(narrow * lerp(1, 2, 0.5));         // OUT(legacy): 2 // OUT(conforming,glslang): 4
  // An integer literal is not a floating-point one.
  Out[3] = sizeof(narrow * sqrt(4));                 // OUT: 4
  Out[4] = rcp(3.0) * wide == 1.0L / 3;              // OUT(legacy,glslang): 1 // OUT(conforming): 0
  Out[5] = sizeof(uint16_t(In[0]) + max(1, 2));      // OUT(legacy,glslang): 2 // OUT(conforming): 4
  Out[6] = mad(65536, 65536, 0) >> 31;               // OUT(legacy,glslang): 2 // OUT(conforming): 0
#if __HLSL_VERSION <= 2021
  Out[7] = pow(-2.0, 3.0) == -8 && log10(1000.0) == 3;  // OUT(legacy,glslang): 1
#endif
}
