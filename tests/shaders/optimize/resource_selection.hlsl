// Resources that are selected at run time.
StructuredBuffer<int> In;          // IN: 1 0 3
StructuredBuffer<int> Left;        // IN Left: 10
StructuredBuffer<int> Right;       // IN Right: 20
StructuredBuffer<int> Buffers[2];  // IN Buffers[0]: 30  // IN Buffers[1]: 40
RWStructuredBuffer<int> Alternate;
RWStructuredBuffer<int> Out;

static StructuredBuffer<int> current;

StructuredBuffer<int> selectBuffer(int index) {
  if (index == 0) return Buffers[1];
  return Buffers[0];
}

[numthreads(1, 1, 1)]
void main() {
  Out[0] = selectBuffer(In[1])[0];  // OUT: 40
  StructuredBuffer<int> list[] = {Left, Right, Buffers[1]};
  Out[1] = list[In[0]][0];  // OUT: 20
  list[In[1]] = Buffers[In[1]];
  Out[2] = list[0][0];  // OUT: 30

  current = Left;
  StructuredBuffer<int> other = Right;
  int sum = 0;
  for (int i = 0; i < In[2]; ++i) {
    sum += current[0];
    StructuredBuffer<int> last = current;
    current = other;
    other = last;
  }
  Out[3] = sum;  // OUT: 40

  RWStructuredBuffer<int> target = Alternate;
  if (In[0] == 1) target = Out;
  InterlockedAdd(target[4], 5);    // OUT: 5
}
