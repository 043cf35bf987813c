// Constant and dynamic indices, in either order, select one element of the flattened array.
StructuredBuffer<uint> In;  // IN: 1 2
StructuredBuffer<uint> grid[2][3];
// IN grid[2]: 12
// IN grid[3]: 13
// IN grid[4]: 14
// IN grid[5]: 15
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = grid[1][1][0];          // OUT: 14
  Out[1] = grid[1][In[1]][0];      // OUT: 15
  Out[2] = grid[In[0]][0][0];      // OUT: 13
  Out[3] = grid[0][In[1]][0];      // OUT: 12
  Out[4] = grid[In[0]][In[0]][0];  // OUT: 14
}
