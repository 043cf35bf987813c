// An uninitialized offset must not become an image operand.

Texture2D Image;
SamplerState Sampler;
RWStructuredBuffer<float4> Out;

// CHECK-NOT: Offset %
[numthreads(1, 1, 1)]
void main() {
  int2 offset;
  Out[0] = Image.SampleLevel(Sampler, 0, 0, offset);
}
