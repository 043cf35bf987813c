// RUN(default): dxc -T ps_6_0
// RUN(renamed): dxc -T ps_6_0 -fspv-entrypoint-name=shade
// RUN(preserved): dxc -T ps_6_0 -fspv-preserve-interface
// RUN(reconvergence): dxc -T ps_6_0 -fspv-enable-maximal-reconvergence
// RUN(glslang): -S frag -fhlsl_functionality1
// RUN(glslc): glslc -fshader-stage=frag -fhlsl-functionality1
// RUN(stripped): -S frag -g0
// NEEDS(reconvergence): new-tools

// CHECK(renamed): OpEntryPoint Fragment {{%[a-z]+}} "shade"
// CHECK-COUNT(default) 0: UNUSED
// CHECK(preserved): OpEntryPoint Fragment {{.*}}%in_var_UNUSED
// CHECK(reconvergence): OpExecutionMode %main MaximallyReconvergesKHR
// CHECK(glslang,glslc): UserSemantic "COLOR"
// CHECK-COUNT(stripped) 0: OpName
float4 main(float4 color : COLOR, float unused : UNUSED) : SV_Target {
  return color;
}
