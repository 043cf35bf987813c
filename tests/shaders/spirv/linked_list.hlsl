// A struct that points to its own type needs OpTypeForwardPointer.
// RUN: dxc -T cs_6_0 -fspv-target-env=vulkan1.2
// CHECK: OpTypeForwardPointer
struct Node;
struct Node {
  vk::BufferPointer<Node> next;
  uint value;
};
struct Roots {
  vk::BufferPointer<Node> head;
  uint64_t matrix;
};
[[vk::push_constant]] Roots roots;  // IN push: &first &grid
RWStructuredBuffer<uint> Out;

// IN first: &second 5
// IN second: 0 0 7
// IN grid: 1.0 2.0 3.0 4.0
[numthreads(1, 1, 1)]
void main() {
  Out[0] = roots.head.Get().value;                           // OUT: 5
  Out[1] = roots.head.Get().next.Get().value;                // OUT: 7
  Out[2] = vk::RawBufferLoad<float2x2>(roots.matrix)[0][1];  // OUT: 3
}
