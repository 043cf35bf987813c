// Each invocation stores its own half of a shared vector, so neither may store the entire vector.
RWStructuredBuffer<uint4> Out;  // OUT: 1 2 3 4
groupshared uint4 Shared;

// CHECK-COUNT 0: OpVectorShuffle
[numthreads(2, 1, 1)]
void main(uint id : SV_GroupIndex) {
  if (id == 0) Shared.xy = uint2(1, 2);
  else Shared.zw = uint2(3, 4);
  GroupMemoryBarrierWithGroupSync();
  Out[0] = Shared;
}
