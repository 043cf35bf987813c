// `unorm` and `snorm` do not specify a channel width, so the format is Unknown unless it is explicit.
// RUN:
// RUN: dxc -T cs_6_0
typedef snorm float2 Normal;
RWTexture2D<unorm float4> colors;                                        // CHECK-ANY: OpTypeImage %float 2D {{.}} 0 0 2 Unknown
RWTexture3D<Normal> normals;                                             // CHECK-ANY: OpTypeImage %float 3D {{.}} 0 0 2 Unknown
Buffer<unorm float> weights;                                             // CHECK-ANY: OpTypeImage %float Buffer {{.}} 0 0 1 Unknown
[[vk::image_format("rgba8")]] RWTexture1D<unorm float4> explicitFormat;  // CHECK-ANY: OpTypeImage %float 1D {{.}} 0 0 2 Rgba8

[numthreads(1, 1, 1)]
void main() {
  colors[uint2(0, 0)] = weights[0];
  normals[uint3(0, 0, 0)] = explicitFormat[0].xy;
}
