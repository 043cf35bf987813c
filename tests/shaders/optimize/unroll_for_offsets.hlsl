// Only the loop that the texel offset depends on is unrolled, although it has no [unroll].
Texture2D<float> Source;  // IN Source: size=3x1 f32 (1 0 0 0) (10 0 0 0) (100 0 0 0)
StructuredBuffer<int> In;  // IN: 2
SamplerState Nearest;
RWStructuredBuffer<float> Out;

float sampleAtOffset(int2 offset) {
  return Source.SampleLevel(Nearest, 0.5, 0, offset);
}

[numthreads(1, 1, 1)]
void main() {
  float sum = 0;
  for (int pass = 0; pass < In[0]; ++pass) {
    for (int x = -1; x <= 1; ++x) sum += sampleAtOffset(int2(x, 0)) * (x + 2);
  }
  Out[0] = sum;  // OUT: 642.0
}
// CHECK-COUNT 1: OpLoopMerge
// CHECK-COUNT 3: OpImageSampleExplicitLod
