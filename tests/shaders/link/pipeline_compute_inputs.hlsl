// Every kind of input to a compute shader.
// RUN: -S comp
// RUN: dxc -T cs_6_0
// GROUPS: 2

struct Push { float scale; };
[[vk::push_constant]] Push push;               // IN push: 0.5
[[vk::constant_id(3)]] const int kBias = 1;    // IN spec3: 100
cbuffer Frame { float4 origin; float step; };  // IN Frame: @16 4.0
float globalUniform;                           // IN $Global: 7.0
StructuredBuffer<float> In;                    // IN: f32 1..2
Buffer<float4> typed;                          // IN typed: f32 0*4 10 20 30 40
Texture2D<float4> textures[2];                 // IN textures[1]: size=2x1 f32 0*4 8*4
SamplerState linearSampler;                    // IN linearSampler: filter=linear
RWTexture2D<float4> image;                     // IN image: size=2x1
AppendStructuredBuffer<uint> queue;
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Out[id.x] = In[id.x] * push.scale + kBias;  // OUT: 100.5 101.0
  Out[2] = step + globalUniform;              // OUT: 11.0
  Out[3] = typed[1].z;                        // OUT: 30.0
  Out[4] = textures[1].SampleLevel(linearSampler, float2(0.5, 0.5), 0).x;  // OUT: 4.0
  image[id.xy] = id.x + 1;                    // OUT image: 1.0*4 2.0*4
  queue.Append(9);                            // OUT queue: 9 9 0 // OUT queue.counter: 2
}
