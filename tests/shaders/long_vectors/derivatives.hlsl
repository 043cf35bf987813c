// RUN: dxc -T ps_6_9
// DRAW: size=2x2
// OUT target0: f32 (1 4 5 6) (1 4 5 6) (1 4 5 6) (1 4 5 6)
float4 main(float4 position : SV_Position) : SV_Target {
  const vector<float, 6> v = vector<float, 6>(1, 2, 3, 4, 5, 6) * position.x;
  clip(v);
  const vector<float, 6> slope = ddx(v) + ddy_fine(v);
  return float4(slope[0], slope[3], slope[4], fwidth(v)[5]);
}
