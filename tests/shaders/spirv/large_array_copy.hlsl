// Before SPIR-V 1.4 a copy between layouts has an operand for every element.
// RUN(vulkan1.1): --target-env vulkan1.1
// RUN(vulkan1.2): --target-env vulkan1.2
// CHECK(vulkan1.2): OpCopyLogical
struct Table { uint entries[70000]; };
ConstantBuffer<Table> source;
RWStructuredBuffer<Table> target;

[numthreads(1, 1, 1)]
void main() {
  target[0] = source;  // ERROR(vulkan1.1): instruction-too-long
}
