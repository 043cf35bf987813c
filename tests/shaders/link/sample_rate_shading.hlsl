// Declaring SV_SampleIndex or a `sample` input enables sample-rate shading, whether or not it is read.
// RUN(index): dxc -T ps_6_0 -E ignoreIndex
// RUN(unread): dxc -T ps_6_0 -E ignoreInput
// RUN(read): dxc -T ps_6_0 -E readInput
// CHECK: OpCapability SampleRateShading
// CHECK(index,unread): OpEntryPoint {{.*}}%gl_SampleID
// CHECK-ANY(unread,read): %in_var_UV Sample
// CHECK-COUNT(read) 0: SampleId
float4 ignoreIndex(uint index : SV_SampleIndex) : SV_Target {
  return 1;
}

float4 ignoreInput(sample float2 uv : UV) : SV_Target {
  return 1;
}

float4 readInput(sample float2 uv : UV) : SV_Target {
  return uv.x;
}
