// glslang's layout(...), and the longer forms of register and packoffset.
layout(set = 2, binding = 5) cbuffer ExplicitLayout {
  layout(offset = 32) float4 offsetMember;
};
cbuffer Packed : register(cs_5_0, b1[2], space3) {
  unsigned int second : packoffset(c1.z);
};
layout(constant_id = 7) const int kCount = 2;
RWStructuredBuffer<float> Result : layout(binding = 9);

[numthreads(1, 1, 1)]
void main() { Result[0] = offsetMember.x + second + kCount; }
// CHECK-ANY: OpMemberDecorate %ExplicitLayout 0 Offset 32
// CHECK-ANY: OpMemberDecorate %Packed 0 Offset 24
// CHECK-ANY: DescriptorSet 2
// CHECK-ANY: Binding 5
// CHECK-ANY: DescriptorSet 3
// CHECK-ANY: Binding 3
// CHECK-ANY: SpecId 7
// CHECK-ANY: Binding 9
