// RUN(dead): dxc -T ps_6_0 -DIS_ORDERED=false
// RUN(live): dxc -T ps_6_0 -DIS_ORDERED=true
// CHECK-COUNT(dead) 0: Interlock
// Every path ends the interlock exactly once, before OpReturn or OpKill.
// CHECK-COUNT(live) 1: OpEndInvocationInterlockEXT
// CHECK(live): OpBeginInvocationInterlockEXT
// CHECK-NOT(live): {{OpKill|OpReturn}}
// CHECK(live): OpEndInvocationInterlockEXT
// CHECK(live): OpKill
RasterizerOrderedTexture2D<uint> Counts;

void countLayer(bool isOrdered, uint2 pixel) {
  if (isOrdered) Counts[pixel] += 1;
}

void main(float4 position : SV_Position) {
  if (position.x > 4) return;
  if (position.y > 4) discard;
  countLayer(IS_ORDERED, uint2(position.xy));
}
