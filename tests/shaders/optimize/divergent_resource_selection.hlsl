// A resource index that the compiler derives from a branch is NonUniform unless the branch is known to be uniform.
// RUN(optimized): dxc -T cs_6_0
// RUN(unoptimized): dxc -T cs_6_0 -Od
Texture2D<uint> Images[3];          // IN Images[0]: 1  // IN Images[1]: 2  // IN Images[2]: 3
StructuredBuffer<uint> Buffers[3];  // IN Buffers[0]: 10  // IN Buffers[1]: 20  // IN Buffers[2]: 30
Buffer<uint> Texels[2];             // IN Texels[0]: 100  // IN Texels[1]: 200
RWTexture2D<uint> Left[2];          // IN Left[1]: 1000
RWTexture2D<uint> Right[2];         // IN Right[0]: 2000
cbuffer Settings {                  // IN Settings: 1
  uint useSecond;
};
RWStructuredBuffer<uint> Out;

Texture2D<uint> selectImage(uint lane) {
  if (lane == 0) return Images[2];
  if (lane == 1) return Images[0];
  return Images[1];
}

// The counter is uniform in each iteration, but the lanes exit in different iterations.
StructuredBuffer<uint> findBuffer(uint lane) {
  StructuredBuffer<uint> buffer;
  for (uint i = 0;; ++i) {
    buffer = Buffers[i];
    if (i == lane) return buffer;
  }
}

[numthreads(3, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  Buffer<uint> texels = Texels[0];
  if (useSecond != 0) texels = Texels[1];
  // Each array has only one index here.
  RWTexture2D<uint> storage = Left[1];
  if (lane == 2) storage = Right[0];
  const uint2 origin = 0;
  Out[lane] = selectImage(lane)[origin] + findBuffer(lane)[0] + texels[0] + storage[origin];  // OUT: 1213 1221 2232
}
// CHECK-ANY: OpCapability SampledImageArrayNonUniformIndexing
// CHECK-ANY: OpCapability StorageBufferArrayNonUniformIndexing
// CHECK-COUNT 0: UniformTexelBufferArrayNonUniformIndexing
// CHECK-COUNT 0: StorageImageArrayNonUniformIndexing
