// RUN(used): dxc -T ps_6_1
// RUN(unreachable): dxc -T ps_6_1 -E readFlat
float getLastVertexValue(nointerpolation float value) {
  return GetAttributeAtVertex(value, 2);
}
float4 main(float smooth : SMOOTH, nointerpolation float corners : CORNERS) : SV_Target {
  return float4(smooth, corners, getLastVertexValue(corners), 1);
}
float4 readFlat(nointerpolation float corners : CORNERS) : SV_Target {
  return corners;
}
// CHECK-ANY(used): OpDecorate %in_var_CORNERS PerVertexKHR
// CHECK-ANY(used): OpDecorate %in_var_CORNERS Location 1
// CHECK-ANY(used): %in_var_CORNERS %{{u?int}}_0
// CHECK-ANY(used): %in_var_CORNERS %{{u?int}}_2
// CHECK-COUNT(unreachable) 0: PerVertexKHR
