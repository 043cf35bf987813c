// The implicit conversion of an argument whose type the intrinsic does not accept.
// RUN(dxc): dxc -T cs_6_0 -Wno-conversion
// RUN(glslang): -S comp --target-env vulkan1.1
RWStructuredBuffer<uint> Out;
StructuredBuffer<uint> In;  // IN: 1

[numthreads(1, 1, 1)]
void main() {
  const bool trueValue = In[0];
  Out[0] = abs(trueValue) / 2 * 10;                     // OUT(dxc): 5 // OUT(glslang): 0
  Out[1] = mul(trueValue.xxx, trueValue.xxx) / 2 * 10;  // OUT(dxc): 15 // OUT(glslang): 10
  Out[2] = max(trueValue, 1) / 2 * 10;                  // OUT: 0
  Out[3] = reversebits(float(trueValue)) < 0;           // OUT(dxc): 1 // OUT(glslang): 0
  Out[4] = isinf(1e300L * In[0]);                       // OUT: 1
}
