// Each entry point has its own stage variables and modes.
// RUN: dxc -T lib_6_6
[shader("vertex")]
float4 vertex(float4 position : POSITION, uint view : SV_ViewID) : SV_Position {
  return position + view;
}
[shader("pixel")] [earlydepthstencil]
float4 pixel(float4 color : COLOR, uint view : SV_ViewID) : SV_Target {
  return color + view;
}
[shader("compute")] [numthreads(2, 3, 4)]
void compute() {}
struct Vertex {
  float4 position : SV_Position;
};
[shader("geometry")] [maxvertexcount(1)]
void first(line Vertex endpoints[2], inout PointStream<Vertex> stream) {
  stream.Append(endpoints[0]);
}
[shader("geometry")] [maxvertexcount(1)]
void last(line Vertex endpoints[2], inout PointStream<Vertex> stream) {
  stream.Append(endpoints[1]);
}
// CHECK: OpEntryPoint Vertex %vertex "vertex"
// CHECK: OpEntryPoint Fragment %pixel "pixel"
// CHECK: OpEntryPoint GLCompute %compute "compute"
// CHECK-ANY: OpExecutionMode %pixel EarlyFragmentTests
// CHECK-ANY: OpExecutionMode %compute LocalSize 2 3 4
// CHECK-ANY: OpDecorate %in_var_POSITION Location 0
// CHECK-ANY: OpDecorate %in_var_COLOR Location 0
