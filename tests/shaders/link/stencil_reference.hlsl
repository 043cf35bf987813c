// RUN: dxc -T ps_6_0
// CHECK: OpExecutionMode %main StencilRefReplacingEXT
void main(out float4 color : SV_Target, out uint stencil : SV_StencilRef) {
  color = 1;
  stencil = 2;
}
