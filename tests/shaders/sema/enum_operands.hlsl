// An enum converts to the type of the other operand, and an operator on two values of one enum has that enum's type.
// RUN: dxc -T cs_6_0
RWStructuredBuffer<uint> Out;
StructuredBuffer<int> In;  // IN: -4

enum Mask : uint { kLow = 1, kNext = 2, kTop = 0x80000000 };
enum Wide : uint64_t { kLarge = 1ull << 40 };

uint describe(Mask value) { return 1; }
uint describe(uint value) { return 2; }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = In[0] < kLow;            // OUT: 1
  Out[1] = In[0] / kNext;           // OUT: -2
  Out[2] = max(In[0], kNext);       // OUT: 2
  Out[3] = kTop / 0x40000000u;       // OUT: 2
  Out[4] = describe(kLow | kNext);  // OUT: 1
  Out[5] = describe(kLow | 2u);     // OUT: 2
  Out[6] = kLarge > 1;              // OUT: 1
}
