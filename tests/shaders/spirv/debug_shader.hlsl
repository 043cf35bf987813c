// RUN(unoptimized): -gVS -Od
// RUN(optimized): -gVS
// RUN(dxc): dxc -T cs_6_0 -fspv-debug=vulkan-with-source -fspv-target-env=vulkan1.3
// RUN(no_source): -gV
// CHECK-ANY: OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
// CHECK-ANY: {{OpString ".*debug_helper.hlsli"}}
// CHECK-ANY: {{Debug(TypeComposite)}}
// CHECK-ANY: {{Debug(LexicalBlock)}}
// CHECK-ANY: {{Debug(GlobalVariable) .* %In}}
// CHECK-ANY(unoptimized): {{Debug(Declare) %[0-9]+ %total}}
// CHECK-ANY(optimized,dxc): {{Debug(InlinedAt) %uint_22}}
// CHECK-COUNT(no_source) 0: {{return tota[l]}}
#include "debug_helper.hlsli"

StructuredBuffer<Light> In;  // IN: 1.0 2.0 3.0
RWStructuredBuffer<float> Out;
Texture2D unusedImage;

[numthreads(1, 1, 1)]
void main() {
  uint calls = 0;
  Out[0] = brightness(In[0], calls);  // OUT: 6.0
#line 5000
  Out[1] = calls;                     // OUT: 1.0
#line 7 "elsewhere.hlsl"
  Out[2] = Out[0] * 2;                // OUT: 12.0
}
