// RUN(glslang):
// RUN(dxc): dxc -T cs_6_0
cbuffer Packed {  // IN Packed: f32 0..15
  float highOffset : packoffset(c2.y);
  float2 lowOffset : packoffset(c0.z);
};

struct ExplicitOffsets {
  float a;
  [[vk::offset(20)]] float b;
  float c;
};
StructuredBuffer<ExplicitOffsets> In;  // IN: f32 0..15

// IN $Global: f32 0..31
float high : register(c4);
float low : register(c1);
float unannotated;
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = highOffset;   // OUT: 9.0
  Out[1] = lowOffset.y;  // OUT: 3.0
  Out[2] = In[0].c;      // OUT: 6.0
  Out[3] = In[1].b;      // OUT: 12.0
  Out[4] = high;         // OUT: 16.0
  Out[5] = unannotated;  // OUT(glslang): 5.0  // OUT(dxc): 17.0
}
