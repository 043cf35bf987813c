Texture2D<float4> Colors;  // IN Colors: size=2x2 mips=2 f32 (1 10 0 0) (2 20 0 0) (3 30 0 0) (4 40 0 0) (5 50 0 0)
Texture2DArray<int2> Layers;  // IN Layers: size=2x1 layers=3 (1 0 0 0) (2 0 0 0) (3 0 0 0) (4 0 0 0) (5 0 0 0) (6 7 0 0)
Texture2D<float> Depths;   // IN Depths: size=2x2 format=d32f 0.1 0.2 0.7 0.8
Buffer<uint> Typed;        // IN Typed: size=12 format=r32ui 7 8 9
SamplerState Nearest;
SamplerComparisonState Less;  // IN Less: compare=less
StructuredBuffer<int> In;     // IN: 1
RWStructuredBuffer<float4> Out;

[numthreads(1, 1, 1)]
void main() {
  float2 corner = 0.25, center = 0.5;
  int one = In[0];
  Out[0] = float4(Colors.SampleLevel(Nearest, corner, 0).x, Colors.SampleLevel(Nearest, corner, 1).x,
                  Colors.SampleLevel(Nearest, corner, 0, int2(0, 1)).x,
                  Colors.SampleGrad(Nearest, corner, float2(1, 0), float2(0, 1)).x);  // OUT: f32 1 5 3 5
  Out[1] = float4(Colors.Load(int3(1, 0, 0)).x, Colors.Load(int3(0, 0, 1)).x,
                  Colors.Load(0, int2(1, 1)).x, Colors.Load(0, int2(0, one)).x);      // OUT: f32 2 5 4 3
  Out[2] = float4(Layers.Load(int4(0, 0, 2, 0), int2(one, 0)), Colors.mips[1][uint2(0, 0)].y, Typed.Load(2));
  // OUT: f32 6 7 50 9
  Out[3] = Colors.Gather(Nearest, center);       // OUT: f32 3 4 2 1
  Out[4] = Colors.GatherGreen(Nearest, center, int2(one, 0));  // OUT: f32 40 40 20 20
  Out[5] = Depths.GatherCmp(Less, center, 0.5);  // OUT: f32 1 1 0 0
  Out[6] = float4(Depths.SampleCmpLevelZero(Less, corner, 0.5), Depths.SampleCmpLevelZero(Less, corner, 0.5, int2(0, 1)), 0, 0);
  // OUT: f32 0 1 0 0

  float4 size;
  Colors.GetDimensions(1, size.x, size.y, size.z);
  Typed.GetDimensions(size.w);
  Out[7] = size;                                 // OUT: f32 1 1 2 3
  uint3 layered;
  Layers.GetDimensions(layered.x, layered.y, layered.z);
  Out[8] = float4(layered, 0);                   // OUT: f32 2 1 3 0
}
