// $Global has binding 0 unless a cbuffer uses that binding or bindings are mapped automatically.
// RUN(default):
// RUN(mapped): --amb
// RUN(glslc): glslc -fauto-bind-uniforms
// RUN(cbuffer): -DCBUFFER
// RUN(texture): -DTEXTURE -Werror
Texture2D image;
float4 tint;
// CHECK-ANY(default): OpDecorate %image Binding 1
// CHECK-ANY(mapped,glslc): OpDecorate %image Binding 0

#ifdef CBUFFER
// CHECK-ANY(cbuffer): OpDecorate %image Binding 1
// CHECK-COUNT(cbuffer) 1: Binding 0 // CHECK-COUNT(cbuffer) 1: Binding 2
cbuffer Frame : register(b0) {
  float4 extra;
};
#elif defined(TEXTURE)
// CHECK-COUNT(texture) 2: Binding 0
Texture2D other : register(t0);  // WARNING(texture): binding-collision "'$Global' and 'other'"
#define extra other[uint2(0, 0)]
#else
#define extra 0
#endif

float4 main() : SV_Target {
  return image[uint2(0, 0)] * tint + extra;
}
