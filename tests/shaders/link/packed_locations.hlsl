// Packing uses the first location with enough free components and the same interpolation, in both stages.
// RUN(draw): dxc -T vs_6_0 -E VS -pack-optimized | -T ps_6_0 -E PS -pack-optimized
// RUN(vertex): dxc -T vs_6_0 -E VS -pack-optimized
// RUN(alphabetical): dxc -T vs_6_0 -E VS -pack-optimized -fvk-stage-io-order=alpha
// RUN(wide): dxc -T vs_6_0 -E writeWide -pack-optimized
// CHECK-COUNT(alphabetical) 0: Component
struct Varyings {
  float4 position : SV_Position;
  float2 a : A;                 // CHECK-ANY(vertex): %out_var_A Location 0
  nointerpolation float b : B;  // CHECK-ANY(vertex): %out_var_B Location 1
  uint c : C;                   // CHECK-ANY(vertex): %out_var_C Location 1 // CHECK-ANY(vertex): %out_var_C Component 1
  float2 d[2] : D;              // CHECK-ANY(vertex): %out_var_D Location 2 // CHECK-ANY(vertex): %out_var_D1 Location 3
  float2x2 e : E;               // CHECK-ANY(vertex): %out_var_E1 Location 3 // CHECK-ANY(vertex): %out_var_E1 Component 2
  float f : F;                  // CHECK-ANY(vertex): %out_var_F Location 0 // CHECK-ANY(vertex): %out_var_F Component 2
  centroid float g : G;         // CHECK-ANY(vertex): %out_var_G Location 4
};

Varyings VS(uint id : SV_VertexID) {
  Varyings result = {id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14};
  return result;
}

void PS(Varyings input, out float4 first : SV_Target0, out float4 second : SV_Target1,
        out float4 third : SV_Target2, out float2 fourth : SV_Target3) {
  first = float4(input.a, input.b, input.c);  // OUT(draw) target0: 1.0 2.0 3.0 4.0
  second = float4(input.d[0], input.d[1]);    // OUT(draw) target1: 5.0 6.0 7.0 8.0
  third = float4(input.e[0], input.e[1]);     // OUT(draw) target2: 9.0 10.0 11.0 12.0
  fourth = float2(input.f, input.g);          // OUT(draw) target3: 13.0 14.0
}

// Vertex attributes are not packed, and a 64-bit value starts at an even component.
// CHECK-ANY(wide): %in_var_Y Location 1
// CHECK-ANY(wide): %out_var_B Location 0 // CHECK-ANY(wide): %out_var_B Component 2
// CHECK-ANY(wide): %out_var_C Location 1 // CHECK-ANY(wide): %out_var_D Location 3
void writeWide(float x : X, float y : Y, out uint a : A, out double b : B, out double3 c : C, out uint d : D) {
  a = d = x;
  c = b = y;
}
