// RUN: dxc -T cs_6_0
// CHECK-ANY: OpDecorate %albedo RelaxedPrecision
// CHECK-ANY: OpDecorate %cache RelaxedPrecision
// CHECK-ANY: OpMemberDecorate %type_StructuredBuffer_float 0 RelaxedPrecision
// CHECK-COUNT 0: {{OpDecorate %(heights|Out) RelaxedPrecision}}
StructuredBuffer<min16float> weights;  // IN weights: 0.5
Texture2D<min16float> albedo;          // IN albedo: f32 0.25
Texture2D<float> heights;              // IN heights: f32 2.0
RWStructuredBuffer<float> Out;
groupshared min16float cache[2];

[numthreads(1, 1, 1)]
void main(uint index : SV_GroupIndex) {
  cache[index] = weights[0];
  GroupMemoryBarrierWithGroupSync();
  Out[0] = cache[0];             // OUT: 0.5
  Out[1] = albedo[int2(0, 0)];   // OUT: 0.25
  Out[2] = heights[int2(0, 0)];  // OUT: 2.0
}
