// RUN: -i
static float total = 2;
cbuffer Settings : register(b1) {
  int count;
};
float4 main(nointerpolation float2 uv : UV) : SV_Target {
  [loop] for (int i = 0; i < count; i++) {
    if (uv.x > 1) discard;
    total += uv[i];
  }
  return total;
}
// CHECK: Shader version: 500
// CHECK-NEXT: gl_FragCoord origin is upper left
// CHECK: 0:2 'total' ( global float)
// CHECK: 0:6 Function Definition: @main(vf2; ( temp 4-component vector of float)
// CHECK: 0:7 Loop with condition tested first: DontUnroll
// CHECK-NEXT: 0:7 Loop Condition
// CHECK-NEXT: 0:7 Compare Less Than ( temp bool)
// CHECK-NEXT: 0:7 'i' ( temp int)
// CHECK-NEXT: 0:7 count: direct index for structure ( uniform int)
// CHECK-NEXT: 0:7 'anon@0' (layout( binding=1 row_major std140) uniform block{ uniform int count})
// CHECK: 0:8 Branch: Kill
// CHECK-NEXT: 0:9 add second child into first child ( temp float)
// CHECK: 0:7 Post-Increment ( temp int)
// CHECK: 0:11 Construct vec4 ( temp 4-component vector of float)
// CHECK: 0:? Linker Objects
// CHECK: 0:? 'uv' (layout( location=0) flat in 2-component vector of float)
// CHECK: Linked fragment stage:
