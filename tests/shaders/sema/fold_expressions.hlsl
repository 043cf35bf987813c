// RUN: dxc -T cs_6_0 -HV 202x
StructuredBuffer<int> In;  // IN: 8 4 1
RWStructuredBuffer<int> Out;

static int outputCount = 0;
void append(int value) { Out[outputCount++] = value; }

template <typename... Types> void appendFolds(Types... values) {
  append((values - ...));        // OUT: 5
  append((... - values));        // OUT: 3
  append((values - ... - 100));  // OUT: -95
  append((100 - ... - values));  // OUT: 87
  append((((values + ...) * values) + ...));  // OUT: 169
}
template <typename... Types> void appendAll(Types... values) { (append(values), ...); }
template <typename... Types> bool areAllPositive(Types... values) { return ((values > 0) && ...); }
template <int... Values> struct Sum { static const int value = (0 + ... + Values); };

[numthreads(1, 1, 1)]
void main() {
  appendFolds(In[0], In[1], In[2]);
  appendAll();
  appendAll(In[2], In[0]);                 // OUT: 1 8
  append(areAllPositive());                // OUT: 1
  append(areAllPositive(In[0], -In[1]));   // OUT: 0
  static_assert(Sum<>::value == 0 && Sum<1, 2, 3>::value == 6);
}
