// `pair.b` is at offset 12 of the buffer, under both glslang's and DXC's layout rules.
// RUN:
// RUN: dxc -T cs_6_0
// VALIDATE: none
struct Pair { uint a; uint2 b; };
struct Item { uint first; Pair pair; };
StructuredBuffer<Item> In;  // IN: 0..7  // WARNING: needs-scalar-layout "'In'"
RWStructuredBuffer<Pair> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = In[0].pair;  // OUT: 2 3 4
}
