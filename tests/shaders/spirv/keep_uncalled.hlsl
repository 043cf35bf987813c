// RUN(unoptimized): --keep-uncalled -Od
// RUN(optimized): --keep-uncalled
// RUN(default): -Od
Texture2D image;
SamplerState linearSampler;
RWStructuredBuffer<int> Out;
static int calls = 4;

float4 sampled(float2 uv) { return image.Sample(linearSampler, uv); }
int counted() { return ++calls; }
float4 sampledFrom(Texture2D from) { return from[uint2(0, 0)]; }
void emit(inout PointStream<float4> stream) { stream.Append(0); }
[[vk::shader_record_ext]] cbuffer Record { float albedo; };
float readRecord() { return albedo; }
void setMeshCounts() { SetMeshOutputCounts(3, 1); }
void beginMesh() { setMeshCounts(); }

// CHECK-COUNT(unoptimized) 1: {{%sampled_.*}} = OpFunction
// CHECK-COUNT(unoptimized) 1: {{%counted_.*}} = OpFunction
// CHECK-COUNT(unoptimized) 4: OpFunctionEnd
// CHECK-COUNT(optimized) 1: OpFunctionEnd
// CHECK-COUNT(default) 2: OpFunctionEnd
[numthreads(1, 1, 1)]
void main() {
  Out[0] = calls;  // OUT: 4
}
