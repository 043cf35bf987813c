// RUN(float): -S comp -DT=float -DVALUE(x)=(x+In[0])
// RUN(int): -S comp -DT=int -DVALUE(x)=(x+In[0])
// RUN(folded): -S comp -DT=float -DVALUE(x)=(x)
StructuredBuffer<int> In;
RWStructuredBuffer<int4> Out;

[numthreads(1, 1, 1)]
void main() {
  T s = VALUE(2);
  vector<T, 2> v2 = vector<T, 2>(1, s);
  vector<T, 3> v3 = vector<T, 3>(1, s, 3);
  matrix<T, 2, 3> wide = matrix<T, 2, 3>(1, s, 3, 4, 5, 6);
  matrix<T, 3, 2> tall = transpose(wide);

  Out[0] = int4(mul(s, s), mul(s, v2), mul(v3, v3));      // OUT: 4 2 4 14
  Out[1] = int4(mul(v2, wide), mul(wide, s)[1][2]);       // OUT: 9 12 15 12
  Out[2] = int4(mul(wide, v3), tall[2]);                  // OUT: 14 32 3 6
  Out[3] = int4(mul(wide, tall));                         // OUT: 14 32 32 77
  Out[4] = int4(mul(tall, wide)[1], 0);                   // OUT: 22 29 36 0

  matrix<T, 2, 1> column = matrix<T, 2, 1>(3, 4);
  matrix<T, 1, 2> row = matrix<T, 1, 2>(v2);
  Out[5] = int4(mul(column, row));                        // OUT: 3 6 4 8
  Out[6] = int4(mul(row, column), mul(row, wide));        // OUT: 11 9 12 15
  Out[7] = int4(mul(tall, column), determinant(mul(wide, tall)) + 0.5);  // OUT: 19 26 33 54
}
