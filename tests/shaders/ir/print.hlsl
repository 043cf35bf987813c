// RUN: -S comp --print-ir
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  float x = 0.5;
  while (x < Out[1]) x *= 2;
  Out[0] = x;
}
// CHECK: = Resource @Out
// CHECK: {{:loop}} = Loop
// CHECK-NEXT: {{:x}}: float = Result 0.5, %
// CHECK: Exit {{:loop}}, #0
// CHECK: float = FMul {{:x}}, 2.0
