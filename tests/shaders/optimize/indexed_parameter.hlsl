// A member of a non-inlined function's parameter is copied to memory so that it can be indexed dynamically.
// RUN: dxc -T cs_6_0
RWStructuredBuffer<int> Out;
StructuredBuffer<int> In;  // IN: 1 2

struct Table { int first; int2 rows[3]; };
[noinline] int loadElement(Table table) {
  [branch] if (In[0] == 0) return 0;
  return table.rows[In[1]].y;
}

[numthreads(1, 1, 1)]
void main() {
  const Table table = {In[0], 2, 3, 4, 5, 6, 7};
  Out[0] = loadElement(table);  // OUT: 7
}
