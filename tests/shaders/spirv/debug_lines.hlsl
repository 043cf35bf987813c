// RUN: -g
// RUN: dxc -T cs_6_0 -Zi
// CHECK: %{{:main}} = OpString "{{.*debug_lines.hlsl}}"
// CHECK: %{{:helper}} = OpString "{{.*debug_helper.hlsli}}"
// CHECK: float brightness(Light light, inout uint calls) {
// CHECK: %main = OpFunction
// CHECK: OpLine %{{:helper}} 10
// CHECK: OpLine %{{:main}} 17
#include "debug_helper.hlsli"

StructuredBuffer<Light> In;  // IN: 1.0 2.0 3.0
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  uint calls = 0;
  Out[0] = brightness(In[0], calls);  // OUT: 6.0
}
