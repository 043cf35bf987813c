// Before SPIR-V 1.4 mesh shaders use NVIDIA's extension.
// RUN(mesh): dxc -T ms_6_5 -E MS
// RUN(task): dxc -T as_6_5 -E AS
struct Payload {
  float scale;
  float4 offset;
};
groupshared Payload shared_payload;
struct Vertex {
  float4 position : SV_Position;
};

[numthreads(1, 1, 1)]
void AS() {
  shared_payload.scale = 2;
  shared_payload.offset = 1;
  DispatchMesh(2, 3, 4, shared_payload);
}
// CHECK(task): OpEntryPoint TaskNV
// CHECK(task): OpDecorate %out_var_offset Offset 16
// CHECK(task): OpStore {{%[0-9a-zA-Z_]+}} %uint_24

[numthreads(1, 1, 1)] [outputtopology("line")]
void MS(in payload Payload inputPayload, out vertices Vertex endpoints[2], out indices uint2 lines[4]) {
  SetMeshOutputCounts(2, 4);
  endpoints[0].position = inputPayload.offset * inputPayload.scale;
  lines[3].y = 1;
}
// CHECK(mesh): OpEntryPoint MeshNV
// CHECK(mesh): OpDecorate {{:indices}} BuiltIn PrimitiveIndicesNV
// CHECK(mesh): OpAccessChain %_ptr_Output_uint {{:indices}} %uint_7
