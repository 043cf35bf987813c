// `precise` propagates to the arithmetic that computes results, references, statics and branch conditions.
// RUN(optimized): dxc -T cs_6_0
// RUN(unoptimized): dxc -T cs_6_0 -Od
StructuredBuffer<float> In;  // IN: 2.0 3.0 4.0
RWStructuredBuffer<float> Out;

static float shift;

[noinline] float multiply(float x, float y) { return x * y; }
[noinline] void divide(float x, float y, out float quotient) { quotient = x / y; }
void setShift() { shift = In[2] - In[0]; }

[numthreads(1, 1, 1)]
void main() {
  setShift();
  float quotient;
  divide(multiply(In[0], In[1]), In[2], quotient);
  precise float result = shift;
  [branch] if (In[0] + In[1] > 1) result = quotient;
  Out[0] = result;         // OUT: 1.5
  Out[1] = In[1] + In[2];  // OUT: 7.0
}
// CHECK-COUNT 4: NoContraction
