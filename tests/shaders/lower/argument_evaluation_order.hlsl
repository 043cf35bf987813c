// An `inout` argument is copied in before the following arguments are evaluated.

StructuredBuffer<int> In;  // IN: 3
RWStructuredBuffer<int> Out;

void add(inout int sum, int amount) { sum += amount; }

[numthreads(1, 1, 1)]
void main() {
  int sum = In[0];
  add(sum, sum = 10);
  Out[0] = sum;  // OUT: 13
}
