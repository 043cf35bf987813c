StructuredBuffer<int> In;  // IN: 1 2 3 4 5 6
RWStructuredBuffer<int4> Out;

[numthreads(1, 1, 1)]
void main() {
  int2x3 wide = int2x3(In[0], In[1], In[2], In[3], In[4], In[5]);
  int2x2 square = (int2x2)wide;
  Out[0] = int4(square);                           // OUT: 1 2 4 5
  Out[1] = int4(square * square - 1);              // OUT: 0 3 15 24
  Out[2] = int4(square > 2 ? square : -square);    // OUT: -1 -2 4 5
  Out[3] = int4((float2x2)square * 2.5);           // OUT: 2 5 10 12
  Out[4] = int4(!(square == 2));                   // OUT: 1 0 1 1

  // A matrix of one row or one column.
  int2x1 column = (int2x1)wide;
  int1x3 row = (int1x3)wide;
  column[In[0]][0] += 10;
  row[0][In[1]] += 20;
  Out[5] = int4(column[0], column._m10, row._m01, row[0].z);  // OUT: 1 14 2 23

  // Constructor arguments that span two rows.
  float2x2 joined = float2x2(In[0], float2(In[1], In[2]), In[3]);
  Out[6] = int4(joined[1], joined[In[0] - 1]);     // OUT: 3 4 1 2
  Out[7] = (int4)(int2x2)In[5];                    // OUT: 6 6 6 6
}
