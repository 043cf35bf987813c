// A written texel has a component for each channel of the image's format.
// RUN: dxc -T cs_6_0
// CHECK: {{:pair}} = OpVectorShuffle %v4float
// CHECK: OpImageWrite {{%[0-9a-z_]+ %[0-9a-z_]+}} {{:pair}}
// CHECK: {{:scalar}} = OpCompositeConstruct %v4float
// CHECK: OpImageWrite {{%[0-9a-z_]+ %[0-9a-z_]+}} {{:scalar}}
// CHECK-NOT: %v4float
StructuredBuffer<float2> In;  // IN: 1.0 2.0
[[vk::image_format("rgba32f")]] RWTexture2D<float2> pairs;
[[vk::image_format("rgba32f")]] RWTexture2D<float> scalars;
RWTexture2D<float> exact;

[numthreads(1, 1, 1)]
void main(uint2 id : SV_DispatchThreadID) {
  pairs[id] = In[0];      // OUT pairs: 1.0 2.0 1.0 1.0
  scalars[id] = In[0].y;  // OUT scalars: 2.0 2.0 2.0 2.0
  exact[id] = In[0].x;    // OUT exact: 1.0
}
