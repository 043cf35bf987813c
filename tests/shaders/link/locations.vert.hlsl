// RUN(glslang): -Od
// RUN(dxc): dxc -T vs_6_0 -Od
// RUN(sorted): dxc -T vs_6_0 -Od -fvk-stage-io-order=alpha
struct Input {
  float3x4 world : WORLD;
  float2 uv[2] : TEXCOORD1;
  [[vk::location(6)]] float4 color : COLOR;
  double4 wide : BIG;
};
float4 main(Input input, uint instance : SV_InstanceID, out uint index : INDEX) : SV_Position {
  index = instance;
  return input.world[0] + input.uv[1].x + input.color + (float4)input.wide;
}
// CHECK-ANY: BuiltIn InstanceIndex
// CHECK-ANY(glslang): OpName %input_uv_1_ "input.uv[1]"
// CHECK-ANY(glslang): OpDecorate %input_world Location 0
// CHECK-ANY(glslang): OpDecorate %input_uv_0_ Location 3
// CHECK-ANY(glslang): OpDecorate %input_uv_1_ Location 4
// CHECK-ANY(glslang): OpDecorate %input_color Location 6
// Location 5 is free, but a double4 occupies two locations.
// CHECK-ANY(glslang): OpDecorate %input_wide Location 7
// CHECK-COUNT(glslang) 0: Flat
// CHECK-ANY(dxc): OpName %in_var_TEXCOORD1 "in.var.TEXCOORD1"
// CHECK-ANY(dxc): OpDecorate %in_var_TEXCOORD1 Location 3
// CHECK-ANY(dxc): OpDecorate %out_var_INDEX Location 0
// CHECK-ANY(sorted): OpDecorate %in_var_BIG Location 0
// CHECK-ANY(sorted): OpDecorate %in_var_TEXCOORD1 Location 2
// CHECK-ANY(sorted): OpDecorate %in_var_WORLD Location 7
