// RUN: dxc -T ps_6_0
// DRAW: size=2x1
// No derivative can follow either discard, so each is an immediate OpKill and the stores need no branch.
// CHECK: OpDPdx
// CHECK: OpKill
// CHECK: OpDPdy
// CHECK: OpKill
// CHECK-COUNT 0: OpPhi %bool
// OUT target0: f32 (0 0 0 0) (1 1 1 1)
// OUT: 0 1
RWStructuredBuffer<uint> Out;
StructuredBuffer<uint> In;  // IN: 1

float4 main(float4 position : SV_Position) : SV_Target {
  if (In[0] != 0) {
    clip(position.x - ddx(position.x));
  } else {
    clip(position.y - ddy(position.y));
  }
  Out[uint(position.x)] = 1;
  return 1;
}
