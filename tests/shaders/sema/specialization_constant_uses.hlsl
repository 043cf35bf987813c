// A specialization constant keeps its specialized value in a default argument, in a local struct's method
// and as the bound of a loop with [unroll].
// RUN(glslang): -S comp
// RUN(dxc): dxc -T cs_6_0
[[vk::constant_id(3)]] const uint kLimit = 3;  // IN spec3: 6
RWStructuredBuffer<uint> Out;

uint scale(uint value, uint factor = kLimit + 1) { return value * factor; }

[numthreads(1, 1, 1)]
void main() {
  struct Local { uint getLimit() { return kLimit; } };
  Local local;
  Out[0] = scale(10);         // OUT: 70
  Out[1] = local.getLimit();  // OUT: 6
  uint total = 0;
  [unroll(kLimit)] for (uint i = 0; i < kLimit; ++i) total += i;
  Out[2] = total;             // OUT: 15
}
