// RUN: dxc -T cs_6_5 -fspv-target-env=vulkan1.2
groupshared RayQuery<0> query;  // ERROR: opaque-in-memory
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = query.Proceed();
}
