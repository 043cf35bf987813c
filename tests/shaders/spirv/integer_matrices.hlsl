// No decoration transposes an array of vectors, so a column-major one is transposed at each access.
// RUN:
// RUN: dxc -T cs_6_0 -fspv-target-env=vulkan1.2
struct Pair {
  int2x2 columns;
  row_major int2x2 rows;
};
RWStructuredBuffer<Pair> Pairs;  // IN Pairs: 1..8
StructuredBuffer<uint> In;       // IN: 1
RWStructuredBuffer<int2> Out;

[numthreads(1, 1, 1)]
void main() {
  const uint one = In[0];
  Out[0] = Pairs[0].columns[one];                               // OUT: 2 4
  Out[1] = int2(Pairs[0].columns[0][one], Pairs[0].rows[0][one]);  // OUT: 3 6
  const Pair whole = Pairs[0];
  Out[2] = whole.columns[0];                                    // OUT: 1 3

  // OUT Pairs: 1..8
  Pairs[1].columns = whole.rows;         // OUT Pairs: 5 7 6 8
  Pairs[1].rows = whole.columns;         // OUT Pairs: 1 3 2 4
  Pairs[2].columns[one] = int2(10, 20);  // OUT Pairs: 0 10 0 20
}
