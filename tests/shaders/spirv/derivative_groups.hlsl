// RUN(quads): dxc -T cs_6_6 -DX=2 -DY=2 -fspv-extension=SPV_NV_compute_shader_derivatives
// RUN(linear): dxc -T cs_6_6 -DX=4 -DY=1 -fspv-extension=SPV_NV_compute_shader_derivatives
// RUN(invalid_size): dxc -T cs_6_6 -DX=3 -DY=1
// RUN(no_extension): dxc -T cs_6_6 -DX=2 -DY=2 -fspv-extension=SPV_KHR_multiview
// CHECK(quads): OpExecutionMode %main DerivativeGroupQuads
// CHECK(linear): OpExecutionMode %main DerivativeGroupLinear
RWStructuredBuffer<float> Data;

[numthreads(X, Y, 1)]
void main(uint index : SV_GroupIndex) {
  // ERROR(no_extension) @+1: extension-not-allowed "SPV_KHR_compute_shader_derivatives"
  Data[index] = ddx(Data[index]);  // ERROR(invalid_size): derivative-group-size
}
