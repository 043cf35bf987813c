// A `?:` of unsuffixed literals stays untyped through operators and intrinsics.
// RUN: dxc -T cs_6_2 -enable-16bit-types
RWStructuredBuffer<uint> Out;
StructuredBuffer<uint> In;  // IN: 1 0

static uint callCount = 0;
bool countCall() { return ++callCount > 0; }

[numthreads(1, 1, 1)]
void main() {
  const bool trueValue = In[0], falseValue = In[1];
  const half scale = half(In[0]);
  Out[0] = sizeof((trueValue ? 1.0 : 2.0) * 3.0 * scale);                    // OUT: 2
  Out[1] = sizeof(-(trueValue ? 1.0 : 2.0) * (falseValue ? 1 : 4) * scale);  // OUT: 2
  Out[2] = sizeof(abs(trueValue ? -1.0 : 2.0) * scale);                      // OUT: 2
  Out[3] = sizeof(select(trueValue, 1.0, 2.0) * scale);                      // OUT: 2
  Out[4] = ((trueValue ? 3 : 1) << 40) >> 39;                                // OUT: 6
  Out[5] = (trueValue ? 10 : 20) - (falseValue ? 1 : 2);                     // OUT: 8
  Out[6] = max(trueValue ? -1 : 5, 0x80000000);                              // OUT: 0x80000000
  Out[7] = (trueValue ? (falseValue ? 1 : 2) : 3.xx).y;                      // OUT: 2
  // Each condition is evaluated once, and not at all in the arm that is skipped.
  Out[8] = (trueValue ? 1 : 2) + (countCall() ? 10 : 20);                    // OUT: 11
  Out[9] = trueValue ? 7 : (countCall() ? 8 : 9);                            // OUT: 7
  Out[10] = 2 * (countCall() ? 3 : 4);                                       // OUT: 6
  Out[11] = callCount;                                                       // OUT: 2
}
