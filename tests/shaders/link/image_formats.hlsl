// RUN(glslang):
// RUN(dxc): dxc -T cs_6_0
// RUN(no_storage_format): --nsf
// RUN(unknown): dxc -T cs_6_0 -fspv-use-unknown-image-format
// RUN(invalid): -DINVALID
RWTexture2D<float3> threeChannels;
RWTexture1D<int2> twoChannels;
[[vk::image_format("r11g11b10f")]] RWTexture3D<float3> packed;
[[vk::image_format("rgba8")]] RWTexture2D<uint4> unused;  // WARNING: unused-image-format-mismatch
#ifdef INVALID
[[vk::image_format("r32i")]] RWTexture2D<float> mismatched;     // ERROR(invalid): image-format-mismatch
[[vk::image_format("rgb9")]] RWTexture2D<float> unknownFormat;  // ERROR(invalid): unknown-image-format
#endif

[numthreads(1, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  threeChannels[id.xy] = packed[id];
  twoChannels[id.x] = 1;
#ifdef INVALID
  mismatched[id.xy] = 1;
#endif
}
// CHECK-ANY(glslang): 2D {{[02]}} 0 0 2 Rgba32f
// CHECK-ANY(dxc,no_storage_format): 2D {{[02]}} 0 0 2 Unknown
// CHECK-ANY(glslang,dxc): 1D {{[02]}} 0 0 2 Rg32i
// CHECK-ANY(glslang,dxc,no_storage_format): 3D {{[02]}} 0 0 2 R11fG11fB10f
// CHECK-ANY(no_storage_format,unknown): 1D {{[02]}} 0 0 2 Unknown
