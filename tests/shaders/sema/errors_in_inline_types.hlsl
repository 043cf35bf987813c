// RUN(calls): dxc -T cs_6_0 -DHAS_CALLS
// RUN(undefined): dxc -T cs_6_0
[[vk::ext_type_def(0, /* OpTypeFloat */ 22)]] void defineFloat([[vk::ext_literal]] int width);
[[vk::ext_type_def(1, /* OpTypeVector */ 23)]]
void defineVector([[vk::ext_reference]] vk::ext_type<0> component, [[vk::ext_literal]] int size);
// ERROR(undefined) @-1: undefined-inline-type "vk::ext_type<0>"

[numthreads(1, 1, 1)]
void main(uint index : SV_GroupIndex) {
#ifdef HAS_CALLS
  vk::ext_type<0> component;
  defineVector(component, 2);  // ERROR(calls): bad-inline-type-operand "an earlier call"
  defineFloat(index);          // ERROR(calls): bad-inline-type-operand "a constant scalar"
  defineFloat(32);
  defineFloat(32);
  defineFloat(64);             // ERROR(calls): redefinition "vk::ext_type<0>"
#endif
}
