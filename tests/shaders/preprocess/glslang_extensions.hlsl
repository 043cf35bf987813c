// RUN(glslang): -E
// RUN(dxc): dxc -P -T cs_6_0
#extension GL_GOOGLE_include_directive : enable  // ERROR(dxc): unknown-directive
#define ONE(x) x
a = ONE({1, 2});  // CHECK(glslang): a = {1, 2}; // ERROR(dxc): macro-argument-count
#define ALIAS image
#define SAMPLER(x) x##Sampler #x
SAMPLER(ALIAS)    // CHECK(glslang): imageSampler "image"
#line 40 + 2 3    // ERROR(dxc): bad-line-directive
b = __LINE__;     // CHECK(glslang): b = 42;
