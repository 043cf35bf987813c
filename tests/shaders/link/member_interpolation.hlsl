// A member's interpolation modifiers replace those of its struct.
// RUN: dxc -T ps_6_0
struct Inner {
  float inherited : B;  // CHECK-ANY: %in_var_B Centroid
  linear float overridden : C;
};
struct Input {
  float flat : A;  // CHECK-ANY: %in_var_A Flat
  centroid Inner inner;
  noperspective float screen : D;  // CHECK-ANY: %in_var_D NoPerspective
};
// CHECK-COUNT 1: Flat // CHECK-COUNT 1: Centroid

float4 main(nointerpolation Input input) : SV_Target {
  return float4(input.flat, input.inner.inherited, input.inner.overridden, input.screen);
}
