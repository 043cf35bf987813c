// NonUniform propagates to `Tables` along the loop's back edge, but not to `Steps`.
// RUN: --target-env vulkan1.2
// CHECK-COUNT 1: {{OpDecorate .* NonUniform$}}
// CHECK-ANY: OpCapability StorageBufferArrayNonUniformIndexing
StructuredBuffer<uint> Tables[2];  // IN Tables[0]: 1  // IN Tables[1]: 20
StructuredBuffer<uint> Steps[2];   // IN Steps[0]: 2  // IN Steps[1]: 300
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  uint table = 0;
  uint total = 0;
  for (uint step = 0; step < Steps[0][0]; ++step) {
    total += Tables[table][0] + Steps[step][0];
    table = NonUniformResourceIndex(lane + 1);
  }
  Out[0] = total;  // OUT: 323
}
