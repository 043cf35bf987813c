// `precise` propagates backward through calls and branches, and disables inexact folds.
StructuredBuffer<float> In;  // IN: 2.0 3.0
RWStructuredBuffer<float> Out;

float scaled(float x) {
  return x * In[1];
}

[numthreads(1, 1, 1)]
void main() {
  float term = 0;
  if (In[0] > 0) term = scaled(In[0]);
  precise float sum = term + In[0];
  Out[0] = sum - In[1];  // OUT: 5.0
  precise float mayBeNaN = In[2] * 0;
  Out[1] = mayBeNaN;
}
// CHECK-COUNT 3: NoContraction
