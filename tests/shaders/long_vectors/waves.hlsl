// RUN: dxc -T cs_6_9 -fspv-target-env=vulkan1.1
typedef vector<uint, 5> Values;
StructuredBuffer<Values> In;  // IN: 1 2 3 4 5
RWStructuredBuffer<Values> Out;

[numthreads(4, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  const Values x = In[0] * (lane + 1);
  Values mixed = In[0];
  mixed[4] = lane / 2;
  const Values results[] = {
      WaveActiveSum(x),                         // OUT: 10 20 30 40 50
      WaveActiveMin(x),                         // OUT: 1..5
      WaveActiveBitOr(x),                       // OUT: 7 14 15 28 31
      WavePrefixSum(x),                         // OUT: 6 12 18 24 30
      WaveReadLaneAt(x, 1),                     // OUT: 2 4 6 8 10
      WaveReadLaneFirst(x),                     // OUT: 1..5
      QuadReadAcrossX(x),                       // OUT: 3 6 9 12 15
      WaveActiveAllEqual(mixed),                // OUT: 1 1 1 1 0
      (Values)WaveMatch(mixed).x,               // OUT: 12*5
      WaveMultiPrefixProduct(x, WaveMatch(mixed)),  // OUT: 3 6 9 12 15
  };
  if (lane == 3) {
    for (uint i = 0; i < 10; ++i) Out[i] = results[i];
  }
}
