// RUN: dxc -T cs_6_0
RWStructuredBuffer<int> Out;
static int callCount;

struct Pair {
  int first;
  int second;
};

[noinline] int increment(inout int value) {
  ++callCount;
  if (value > 1) return value;
  return ++value * 10;
}

[numthreads(1, 1, 1)]
void main() {
  Pair pair = {1, 5};
  Out[0] = increment(pair.first);   // OUT: 20
  Out[1] = increment(pair.second);  // OUT: 5
  Out[2] = pair.first;              // OUT: 2
  Out[3] = callCount;               // OUT: 2
}
// CHECK-COUNT 2: OpFunctionCall
