// RUN: -S comp -Od
// -Od keeps functions, variables and dead statements, but inlines a function that has a resource parameter.
RWStructuredBuffer<int> Out;

int twice(int value) {
  return value * 2;
}

void write(RWStructuredBuffer<int> target, int value) {
  target[0] = value;
}

[numthreads(1, 1, 1)]
void main() {
  int unused = Out[1] - 1;
  write(Out, twice(4));  // OUT: 8
}
// CHECK-ANY: %unused = OpVariable
// CHECK-ANY: OpISub
// CHECK-ANY: %twice{{.*}} = OpFunction
// CHECK-COUNT 0: %write
