// RUN: dxc -T cs_6_0
// ConstOffsets needs 1 added to some offsets, which must not then exceed 7 (Vulkan) or 31 (Direct3D).
// CHECK-COUNT 1: ConstOffsets
// CHECK-COUNT 0: %int_8
// CHECK-COUNT 0: %int_32
Texture2D<float> Image;  // IN Image: size=64x1 format=r32f f32 0..63
SamplerState Nearest;
StructuredBuffer<int> In;  // IN: 3
RWStructuredBuffer<float4> Out;

[numthreads(1, 1, 1)]
void main() {
  // The footprint's columns are 1 and 2, and the components come from columns 1, 2, 2 and 1.
  const float2 uv = float2(2.0 / 64, 0.5);
  Out[0] = Image.GatherRed(Nearest, uv, int2(1, 0), int2(2, 0), int2(3, 0), int2(4, 0));    // OUT: f32 2 4 5 5
  Out[1] = Image.GatherRed(Nearest, uv, int2(1, 0), int2(7, 0), int2(3, 0), int2(4, 0));    // OUT: f32 2 9 5 5
  Out[2] = Image.GatherRed(Nearest, uv, int2(1, 0), int2(2, 0), int2(31, 0), int2(4, 0));   // OUT: f32 2 4 33 5
  Out[3] = Image.GatherRed(Nearest, uv, int2(1, 0), int2(In[0], 0), int2(3, 0), int2(4, 0));  // OUT: f32 2 5 5 5
  Out[4] = Image.GatherRed(Nearest, uv, int2(31, 0), int2(31, 0), int2(31, 0), int2(31, 0));  // OUT: f32 32 33 33 32
}
