float4 main(centroid float a : A, noperspective sample float b : B, nointerpolation float c : C,
            linear int d : D, uint primitive : SV_PrimitiveID, out float depth : SV_DepthLessEqual) : SV_Target {
  depth = a;
  return float4(b, c, d, primitive);
}
// CHECK-ANY: OpExecutionMode %main DepthReplacing
// CHECK-ANY: OpExecutionMode %main DepthLess
// CHECK-ANY: OpDecorate %a Centroid
// CHECK-ANY: OpDecorate %b NoPerspective
// CHECK-ANY: OpDecorate %b Sample
// CHECK-ANY: OpDecorate %c Flat
// CHECK-ANY: OpDecorate %d Flat
// CHECK-ANY: OpDecorate %primitive Flat
