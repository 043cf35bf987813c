// RUN(glslang): -E -S frag -DDEFINED_BY_FLAG=5 -DUNDEFINED_BY_FLAG -UUNDEFINED_BY_FLAG "-P#define PREAMBLE DEFINED_BY_FLAG"
// RUN(dxc): dxc -P -Fi - -T cs_6_5 -HV 2018 -fspv-target-env=vulkan1.2 -DDEFINED_BY_FLAG=5 -DPREAMBLE=DEFINED_BY_FLAG
#define CURRENT_LINE __LINE__
a: __LINE__ CURRENT_LINE __COUNTER__ __COUNTER__ __INCLUDE_LEVEL__;  // CHECK: a: 4 4 0 1 0;
b: PREAMBLE UNDEFINED_BY_FLAG __hlspv__;                             // CHECK: b: 5 UNDEFINED_BY_FLAG 1;
c: VULKAN GL_FRAGMENT_SHADER __spirv__;
// CHECK(glslang): c: 100 1 __spirv__;
// CHECK(dxc): c: VULKAN GL_FRAGMENT_SHADER 1;
d: __SHADER_TARGET_MAJOR __SHADER_TARGET_MINOR __SHADER_TARGET_STAGE __SHADER_STAGE_COMPUTE;
// CHECK(dxc): d: 6 5 5 5;
e: __HLSL_VERSION __SPIRV_MINOR_VERSION__;                            // CHECK(dxc): e: 2018 5;
f: __has_feature(hlsl_vk_buffer_pointer) __has_feature(cxx_lambdas);  // CHECK: f: 1 0;
#line 70 "C:\\work\\other.hlsl"
g: __LINE__ __FILE__;  // CHECK: #line 70 "C:\\work\\other.hlsl" // CHECK-NEXT: g: 70 "C:\\work\\other.hlsl";
#line 010
h: __LINE__ __FILE__;  // CHECK: h: 10 "C:\\work\\other.hlsl";
# 5 "marker.hlsl" 2
i: __LINE__ __FILE__;  // CHECK: i: 5 "marker.hlsl";
