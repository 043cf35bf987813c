StructuredBuffer<float> In;  // IN: 1.0 2.0 4.0 8.0 3.0
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  float weights[4];
  [unroll] for (int i = 0; i < 4; ++i) weights[i] = In[3 - i];
  float sum = 0;
  [unroll] for (float x = 0; x < 2; x += 0.5) sum += x * weights[int(x * 2)];
  Out[0] = sum;  // OUT: 5.5

  // Neither loop has a constant trip count, so neither is unrolled and each keeps its Unroll hint.
  int count = 0;
  [unroll] for (int j = 0; j < In[4]; ++j) count += 2;
  [unroll] while (true) {
    if (In[count++ % 4] == 1) break;
  }
  Out[1] = count;  // OUT: 9.0
}
// CHECK-COUNT 0: Function{{$}}
// CHECK-COUNT 2: OpLoopMerge
// CHECK-COUNT 2: Unroll
