// RUN: dxc -T cs_6_0 -fspv-target-env=vulkan1.1
// Even with -Od, operands that must be constant are propagated through calls, structs and variables.
RWStructuredBuffer<uint> Out;

[[vk::ext_capability(/* GroupNonUniformClustered */ 67)]]
[[vk::ext_instruction(/* OpGroupNonUniformIAdd */ 349)]]
uint clusterSum(uint scope, [[vk::ext_literal]] uint operation, uint value, uint size);

struct Cluster {
  uint size;
  uint sum(uint value) { return clusterSum(3, 3, value, size); }
};

Cluster makeCluster(uint bits) {
  Cluster cluster = {1u << bits};
  return cluster;
}

[numthreads(4, 1, 1)]
void main(uint id : SV_GroupIndex) {
  Cluster pairs = makeCluster(1);
  Out[id] = pairs.sum(id);
}
// CHECK: ClusteredReduce {{%[0-9]+}} %uint_2
