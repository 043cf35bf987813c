RWTexture2D<float4> Image;  // IN Image: size=2x1 f32 (1 2 3 4) (5 6 7 8)
RWBuffer<uint> Counts;      // IN Counts: 10 20

void twice(inout float x) { x *= 2; }

[numthreads(1, 1, 1)]
void main() {
  Image[uint2(0, 0)].zx = float2(30, 10);
  twice(Image[uint2(0, 0)].w);    // OUT Image: f32 10 2 30 8
  Image[uint2(1, 0)] += 1;        // OUT Image: f32 6 7 8 9
  Counts[0] = Counts[1]++;        // OUT Counts: 20 21
}
