// RUN(glslang):
// RUN(dxc): dxc -T ps_6_0
struct Material {
  Texture2D maps[2];
  SamplerState state;
};
Texture2D before[3];
Material materials[2][2];

float4 main() : SV_Target {
  return before[2].Load(0) + materials[1][0].maps[1].Sample(materials[1][0].state, 0);
}
// glslang assigns bindings only to the members that are used, and DXC reserves them for every element.
// CHECK-ANY(glslang): OpDecorate %materials_1__0__maps Binding 1
// CHECK-ANY(glslang): OpDecorate %materials_1__0__state Binding 2
// CHECK-ANY(dxc): OpDecorate %materials_2__maps Binding 9
// CHECK-ANY(dxc): OpDecorate %materials_2__state Binding 11
