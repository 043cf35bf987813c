// One access chain leads from the variable to the scalar, and both the load and the store use it.
// CHECK-COUNT 1: OpAccessChain
struct Leaf { uint2 values[2]; };
struct Node { Leaf leaves[2]; };
RWStructuredBuffer<Node> Out;  // IN Out: 0..7

[numthreads(1, 1, 1)]
void main() {
  Out[0].leaves[1].values[0].y += 10;  // OUT: 0 1 2 3 4 15 6 7
}
