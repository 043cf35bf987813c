// A vk::ext_type states no size, but two of them in a buffer must not overlap.
// RUN: dxc -T cs_6_0 -Od
// CHECK: OpMemberDecorate %type__Globals 1 Offset 32
[[vk::ext_type_def(0, /* OpTypeFloat */ 22)]] void defineFloat([[vk::ext_literal]] int width);
[[vk::ext_type_def(1, /* OpTypeVector */ 23)]]
void defineVector([[vk::ext_reference]] vk::ext_type<0> component, [[vk::ext_literal]] int size);

vk::ext_type<0> component;
vk::ext_type<1> pair;
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  defineFloat(32);
  defineVector(component, 2);
  Out[0] = 3;  // OUT: 3
}
