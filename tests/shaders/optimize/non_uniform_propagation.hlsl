// NonUniformResourceIndex propagates through statics, references, results and branches, but not through a wave
// operation with a uniform result. Each kind of resource has its own capability.
// RUN(optimized): dxc -T cs_6_0 -fspv-target-env=vulkan1.2
// RUN(unoptimized): dxc -T cs_6_0 -fspv-target-env=vulkan1.2 -Od
struct Value {
  uint value;
};
Texture2D<uint> Images[2];           // IN Images[0]: 1  // IN Images[1]: 2
Buffer<uint> Texels[2];              // IN Texels[0]: 10  // IN Texels[1]: 20
StructuredBuffer<uint> Buffers[2];   // IN Buffers[0]: 100  // IN Buffers[1]: 200
RWTexture2D<uint> Storage[2];        // IN Storage[0]: 1000  // IN Storage[1]: 2000
ConstantBuffer<Value> Constants[2];  // IN Constants[0]: 10000  // IN Constants[1]: 20000
RWStructuredBuffer<uint> Out;

static uint current;

void setIndex(uint lane, out uint index) { index = NonUniformResourceIndex(lane & 1); }
[noinline] uint getIndex(uint lane) { return NonUniformResourceIndex(lane & 1); }

[numthreads(2, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  current = NonUniformResourceIndex(lane);
  uint index;
  setIndex(lane, index);
  uint constantIndex = NonUniformResourceIndex(0);
  if (lane == 1) constantIndex = NonUniformResourceIndex(1);
  uint sum = Images[current][uint2(0, 0)] + Texels[index][0] + Buffers[getIndex(lane)][0];
  sum += Storage[constantIndex][uint2(0, 0)];
  sum += Constants[WaveReadLaneFirst(current)].value + Constants[WaveActiveMax(current)].value;
  Out[lane] = sum + Constants[WaveReadLaneAt(current, 1)].value;  // OUT: 51111 52222
}
// CHECK-ANY: OpCapability SampledImageArrayNonUniformIndexing
// CHECK-ANY: OpCapability UniformTexelBufferArrayNonUniformIndexing
// CHECK-ANY: OpCapability StorageBufferArrayNonUniformIndexing
// CHECK-ANY: OpCapability StorageImageArrayNonUniformIndexing
// CHECK-COUNT 0: UniformBufferArrayNonUniformIndexing
