// RUN: dxc -T cs_6_7 -fspv-target-env=vulkan1.1
// NEEDS: new-tools
RWStructuredBuffer<int4> Out;

[numthreads(8, 1, 1)]
void main(uint id : SV_GroupIndex) {
  int n = id;
  bool odd = id & 1;
  int4 rows[8];
  rows[0] = int4(WaveGetLaneIndex(), WaveIsFirstLane(), WaveActiveAnyTrue(odd), WaveActiveAllTrue(odd));
  rows[1] = int4(WaveActiveSum(n), WaveActiveProduct(odd ? 2.0 : 1.0), WaveActiveMin(n - 2), WaveActiveMax(id - 2));
  rows[2] = int4(WaveActiveBitOr(id), WaveActiveBitAnd(id | 8), WaveActiveBallot(odd).x, WaveActiveCountBits(odd));
  rows[3] = int4(WavePrefixSum(n), WavePrefixProduct(n + 1), WavePrefixCountBits(odd), WaveReadLaneAt(n, 7 - id));
  rows[4] = int4(WaveActiveAllEqual(int2(n, 1)), WaveActiveSum(int2x2(1, 2, 3, n))[1]);
  rows[5] = int4(QuadReadAcrossX(n), QuadReadAcrossY(n), QuadReadAcrossDiagonal(n), QuadReadLaneAt(n, id / 2));
  uint4 sameParity = WaveMatch(float2(odd, 1));
  rows[6] = int4(sameParity.x, WaveMultiPrefixSum(n, sameParity), WaveMultiPrefixProduct(n, sameParity),
                 WaveMultiPrefixCountBits(n > 1, sameParity));
  rows[7] = int4(QuadAny(n == 6), QuadAll(n != 6), WaveMultiPrefixBitAnd(n + 2, sameParity), WaveReadLaneFirst(n + 3));
  if (id != 5) return;
  for (int i = 0; i < 8; ++i) Out[i] = rows[i];
}
// OUT: 5 0 1 0
// OUT: 28 16 -2 -1
// OUT: 7 8 0xAA 4
// OUT: 10 120 2 2
// OUT: 0 1 24 28
// OUT: 4 7 6 6
// OUT: 0xAA 4 3 1
// OUT: 1 0 1 3
