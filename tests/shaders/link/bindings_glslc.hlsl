// RUN(per_type): glslc -fshader-stage=comp -fsampler-binding-base 10 -ftexture-binding-base comp 20 -fcbuffer-binding-base 30 -fimage-binding-base 40 -fssbo-binding-base 50 -ftexture-binding-base frag 90
// RUN(per_register_class): glslc -fshader-stage=comp -fhlsl-iomap -fuav-binding-base 60 -ftexture-binding-base 20 -fsampler-binding-base 10
// RUN(by_register): glslc -fshader-stage=comp -fresource-set-binding t2 3 7
// RUN(combined): glslc -fshader-stage=comp -fauto-combined-image-sampler
struct Tint { float4 color; };
SamplerState linearSampler : register(s1);        // CHECK-ANY(per_type,per_register_class): %linearSampler Binding 11
Texture2D sampledImage : register(t2);            // CHECK-ANY(per_type,per_register_class): %sampledImage Binding 22
ConstantBuffer<Tint> tint : register(b3);  // CHECK-ANY(per_type): %tint_0 Binding 33
RWTexture2D<float4> storageImage : register(u4);  // CHECK-ANY(per_type): %storageImage Binding 44
RWStructuredBuffer<float4> log : register(u5);  // CHECK-ANY(per_type): %log_0 Binding 55

// CHECK-ANY(per_register_class): %storageImage Binding 64
// CHECK-ANY(per_register_class): %log_0 Binding 65
// CHECK-ANY(by_register): %sampledImage DescriptorSet 3
// CHECK-ANY(by_register): %sampledImage Binding 7
// CHECK-COUNT(combined) 0: OpTypeSampler
[numthreads(1, 1, 1)]
void main() {
  log[0] = storageImage[uint2(0, 0)] = sampledImage.SampleLevel(linearSampler, 0, 0) * tint.color;
}
