// RUN(vulkan1.0): --target-env vulkan1.0
// RUN(vulkan1.1): --target-env vulkan1.1
// CHECK-ANY(vulkan1.1): OpCapability GroupNonUniformArithmetic
RWStructuredBuffer<uint> Data;

[numthreads(1, 1, 1)]
void main() {
  Data[0] = WaveActiveSum(Data[1]);  // ERROR(vulkan1.0): target-too-old "vulkan1.1"
}
