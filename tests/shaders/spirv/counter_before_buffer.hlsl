// SPIR-V requires the id operand of a decoration to be declared before the decoration's target.
// RUN: dxc -T cs_6_0 -fspv-reflect
// CHECK: %counter_var_queue = OpVariable
// CHECK: %queue = OpVariable
RWStructuredBuffer<uint> queue;

[numthreads(1, 1, 1)]
void main() {
  queue[0] = 1;
  queue.IncrementCounter();
}
