// A counter stays associated with its buffer through calls and copies.
// RUN:
// RUN: dxc -T cs_6_0
RWStructuredBuffer<uint> first;   // IN first.counter: 5
RWStructuredBuffer<uint> second;  // IN second.counter: 20
RWStructuredBuffer<uint> Out;

uint incrementCounter(RWStructuredBuffer<uint> buffer) {
  return buffer.IncrementCounter();
}

[numthreads(1, 1, 1)]
void main() {
  RWStructuredBuffer<uint> copy = second;
  first[0] = second[0];
  Out[0] = incrementCounter(first);  // OUT: 5  // OUT first.counter: 6
  Out[1] = incrementCounter(copy);   // OUT: 20 // OUT second.counter: 21
}
