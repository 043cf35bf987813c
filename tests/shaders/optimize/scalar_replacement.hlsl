// Only the array that is written at a dynamic index stays in memory, and a constant table is not copied.
StructuredBuffer<int> In;  // IN: 2 1
RWStructuredBuffer<int> Out;

struct State {
  int scale;
  int slots[3];
  StructuredBuffer<int> source;
};

static const int kPrimes[] = {2, 3, 5, 7};

void storeSlot(inout State state, int index) {
  state.slots[index] = kPrimes[state.source[index % 2]] * state.scale;
}

[numthreads(1, 1, 1)]
void main() {
  State state;
  state.scale = 10;
  state.source = In;
  for (int i = 0; i < 3; ++i) state.slots[i] = -1;
  for (int j = 0; j < In[0]; ++j) storeSlot(state, j);
  Out[0] = state.slots[0];      // OUT: 50
  Out[1] = state.slots[In[1]];  // OUT: 30
  Out[2] = state.slots[2];      // OUT: -1
}
// CHECK-COUNT 0: OpTypePointer Function %State
// CHECK-COUNT 1: OpConstantComposite
// CHECK: OpIMul %int {{%[0-9]+}} %int_10
