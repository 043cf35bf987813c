// RUN: dxc -T cs_6_6
StructuredBuffer<float> In;  // IN: -0.0 nan
RWStructuredBuffer<float> Out;

struct Cell {
  int tag;
  float2 position;
  float2x2 transform;
};

groupshared float values[3];
groupshared Cell cell;

void replace(inout float original) { InterlockedCompareExchangeFloatBitwise(values[0], 1.5, 2.5, original); }

[numthreads(1, 1, 1)]
void main() {
  const float initial[3] = {1.5, 0.0, In[1]};
  values = initial;
  replace(Out[0]);     // OUT: 1.5
  Out[1] = values[0];  // OUT: 2.5
  // The comparison is of bits, so the two zeros differ and a NaN equals itself.
  InterlockedCompareStoreFloatBitwise(values[1], In[0], 3);
  InterlockedCompareStoreFloatBitwise(values[2], In[1], 4);
  Out[2] = values[1];                         // OUT: 0.0
  InterlockedExchange(values[2], 5, Out[3]);  // OUT: 4.0

  const Cell source = {6, 7, 8, 9, 10, 11, 12};
  cell = source;
  InterlockedCompareStoreFloatBitwise(cell.position.y, 8, 13);
  InterlockedAdd(cell.tag, 1);
  const Cell copy = cell;
  Out[4] = copy.tag;              // OUT: 7.0
  Out[5] = copy.position.y;       // OUT: 13.0
  Out[6] = copy.transform[1][0];  // OUT: 11.0
}
