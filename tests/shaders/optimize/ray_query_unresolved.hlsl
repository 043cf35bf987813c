// RUN: dxc -T cs_6_5 -fspv-target-env=vulkan1.2
RWStructuredBuffer<int> Out;

[numthreads(1, 1, 1)]
void main() {
  RayQuery<0> first;
  RayQuery<0> second;
  if (Out[1] == 1) first = second;
  Out[0] = first.Proceed();  // ERROR: object-not-known
}
