// Dead code elimination keeps a spin-wait loop, but removes a loop whose result is unused.
globallycoherent RWStructuredBuffer<int> Flag;  // IN Flag: 1
RWStructuredBuffer<int> Out;

[numthreads(1, 1, 1)]
void main() {
  while (Flag[0] == 0) {}
  int unused = 0;
  for (int i = 0; i < Out[1]; ++i) unused += i;
  Out[0] = 4;  // OUT: 4
}
// CHECK-COUNT 1: OpLoopMerge
