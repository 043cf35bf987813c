// A sample of a minimum-precision texture is relaxed, and so is a phi of relaxed values. A select between
// a relaxed and a full-precision value is not.
// RUN: dxc -T cs_6_0
// The texture, its load, the sampled image, the sample, the phi and the multiplication.
// CHECK-COUNT 6: RelaxedPrecision
Texture2D<min16float4> albedo;  // IN albedo: f32 0.5 1.0 2.0 4.0
SamplerState pointSampler;
StructuredBuffer<uint> In;      // IN: 1
RWStructuredBuffer<float4> Out;

[numthreads(1, 1, 1)]
void main() {
  min16float4 color = albedo.SampleLevel(pointSampler, 0.5, 0);
  for (uint i = 0; i < In[0]; ++i) color *= color;
  Out[0] = color;                                 // OUT: 0.25 1.0 4.0 16.0
  Out[1] = In[0] == 0 ? float4(color) : 70000.5;  // OUT: ~0 70000.5*4
}
