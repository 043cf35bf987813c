StructuredBuffer<int> In;  // IN: 5 1
RWStructuredBuffer<int> Out;
static int Global;

int addBoth(inout int a, inout int b) { a += 10; int observed = b; b += 10; return observed; }
int addAndReadGlobal(inout int a) { a += 100; return Global; }
void halve(float x, out float result) { result = x / 2; }
void swap(inout int2 v) { v = v.yx; }
void setIf(bool condition, out int result) { if (condition) result = 1; }

struct Accumulator {
  int total;
  int add(int amount) { total += amount; return total; }
};
Accumulator makeAccumulator(int total) { Accumulator t = {total}; return t; }

[numthreads(1, 1, 1)]
void main() {
  int v = In[0];
  Out[0] = addBoth(v, v);              // OUT: 5
  Out[1] = v;                          // OUT: 15
  Global = In[0];
  Out[2] = addAndReadGlobal(Global);   // OUT: 5
  Out[3] = Global;                     // OUT: 105
  halve(In[0], Out[4]);                // OUT: 2

  int3 triple = int3(1, 2, In[0]);
  swap(triple.zx);
  Out[5] = triple.x * 10 + triple.z;  // OUT: 51

  // The argument's lvalue is evaluated once, before the call.
  int list[2] = {0, 0};
  int i = In[1] - 1;
  addAndReadGlobal(list[i++]);
  Out[6] = list[0] + i;                // OUT: 101
  setIf(In[0] == 0, list[0]);
  Out[7] = list[0];                    // OUT: 100

  Accumulator accumulators[2] = {makeAccumulator(1), makeAccumulator(2)};
  accumulators[In[1]].add(3);
  Out[8] = accumulators[1].total;      // OUT: 5
  Out[9] = makeAccumulator(4).add(3);  // OUT: 7
}
