Texture2DMS<float4> Image;  // IN Image: size=1x1 samples=4 f32 1 2 3 4
RWStructuredBuffer<float4> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = Image.Load(int2(0, 0), 2);  // OUT: f32 1 2 3 4
  Out[1] = float4(Image.GetSamplePosition(1), Image.GetSamplePosition(4));  // OUT: f32 0.375 -0.125 0 0
  Image.GetDimensions(Out[2].x, Out[2].y, Out[2].z);  // OUT: f32 1 1 4
}
