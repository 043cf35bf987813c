// A vk::ext_type may be used before the call that defines it.
// RUN: dxc -T cs_6_0
[[vk::ext_capability(/* Int16 */ 22), vk::ext_type_def(0, /* OpTypeInt */ 21)]]
void defineInteger([[vk::ext_literal]] int width, [[vk::ext_literal]] int isSigned);
[[vk::ext_type_def(1, /* OpTypeVector */ 23)]]
void defineVector([[vk::ext_reference]] vk::ext_type<0> component, [[vk::ext_literal]] int size);

[[vk::ext_instruction(/* OpBitcast */ 124)]] vk::ext_type<1> splitWord(uint word);
[[vk::ext_instruction(/* OpIAdd */ 128)]] vk::ext_type<1> addHalves(vk::ext_type<1> left, vk::ext_type<1> right);
[[vk::ext_instruction(/* OpBitcast */ 124)]] uint joinHalves(vk::ext_type<1> halves);

StructuredBuffer<uint> In;  // IN: 0x0001ffff
RWStructuredBuffer<uint> Out;

// CHECK: OpCapability Int16
// CHECK: {{:integer}} = OpTypeInt 16 0
// CHECK: OpTypeVector {{:integer}} 2
[numthreads(1, 1, 1)]
void main() {
  vk::ext_type<0> component;
  defineInteger(16, 0);
  defineVector(component, 2);
  vk::ext_type<1> halves = splitWord(In[0]);
  Out[0] = joinHalves(addHalves(halves, halves));  // OUT: 0x0002fffe
}
