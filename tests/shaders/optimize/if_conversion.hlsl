// Small branches become OpSelect, unless they have [branch] or might divide by zero.
StructuredBuffer<int> In;  // IN: -4 0
RWStructuredBuffer<int> Out;

int classify(int x) {
  if (x < 0) {
    if (x < -5) return 1;
    x *= 2;
  } else if (x == 0) {
    return 2;
  }
  return x;
}

[numthreads(1, 1, 1)]
void main() {
  const int x = In[0];
  const int y = In[1];
  Out[0] = classify(x);      // OUT: -8
  Out[1] = classify(x - 2);  // OUT: 1
  Out[2] = classify(y);      // OUT: 2
  int quotient = 7;
  if (y != 0) quotient = x / y;
  Out[3] = quotient;  // OUT: 7
  [branch] if (x < y) ++quotient;
  Out[4] = quotient;  // OUT: 8
}
// CHECK: OpSelectionMerge {{%[0-9]+}} None
// CHECK: OpSDiv
// CHECK: OpSelectionMerge {{%[0-9]+}} DontFlatten
