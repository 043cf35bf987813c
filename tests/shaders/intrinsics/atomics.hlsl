RWStructuredBuffer<int> Signed;  // IN Signed: 5 5 12 12 12 7 7 7
RWByteAddressBuffer Bytes;       // IN Bytes: 5 5 5 1.0
RWTexture2D<uint> Image;         // IN Image: 40
RWStructuredBuffer<int> Out;

[numthreads(1, 1, 1)]
void main() {
  InterlockedMin(Signed[0], -1, Out[0]);                // OUT Signed: -1  // OUT: 5
  InterlockedMax(Signed[1], -1);                        // OUT Signed: 5
  InterlockedAnd(Signed[2], 10);                        // OUT Signed: 8
  InterlockedOr(Signed[3], 10);                         // OUT Signed: 14
  InterlockedXor(Signed[4], 10);                        // OUT Signed: 6
  InterlockedExchange(Signed[5], 1, Out[1]);            // OUT Signed: 1   // OUT: 7
  InterlockedCompareExchange(Signed[6], 7, 2, Out[2]);  // OUT Signed: 2   // OUT: 7
  InterlockedCompareStore(Signed[7], 6, 2);             // OUT Signed: 7

  // In a byte buffer, the value's type determines the signedness.
  Bytes.InterlockedMin(0, -1);                          // OUT Bytes: -1
  Bytes.InterlockedMin(4, 0xFFFFFFFFu);                 // OUT Bytes: 5
  Bytes.InterlockedAdd(8, 2, Out[3]);                   // OUT Bytes: 7    // OUT: 5
  float original;
  Bytes.InterlockedCompareExchangeFloatBitwise(12, 1, 2, original);  // OUT Bytes: 2.0
  Out[4] = original;                                    // OUT: 1

  InterlockedAdd(Image[uint2(0, 0)], 2, Out[5]);        // OUT Image: 42   // OUT: 40
}
