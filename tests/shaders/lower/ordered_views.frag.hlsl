// RUN: dxc -T ps_6_0
RasterizerOrderedTexture2D<uint> Depths;

// CHECK: OpBeginInvocationInterlockEXT
// CHECK: OpImageRead
// CHECK: OpImageWrite
// CHECK: OpEndInvocationInterlockEXT
void main(float4 position : SV_Position) {
  if (position.x > 1) Depths[uint2(position.xy)] += 1;
}
