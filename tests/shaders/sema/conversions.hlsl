// RUN: -w
RWStructuredBuffer<float> Out;
StructuredBuffer<int4> In;  // IN: 1 2 3 4  -5 6 7 8

[numthreads(1, 1, 1)]
void main() {
  float4 full = In[0];
  float2 truncated = full;
  Out[0] = truncated.y;  // OUT: 2.0
  float2x2 square = full;
  Out[1] = square._21;  // OUT: 3.0
  float3x3 large = {In[0], In[1], 9};
  float2x2 corner = large;
  Out[2] = corner[1].y;  // OUT: -5.0
  Out[3] = (full + truncated).y;  // OUT: 4.0
  Out[4] = In[1].x + 1u > 0;      // OUT: 1.0
  Out[5] = (In[0].x == 1) + (In[0].y == 2);  // OUT: 2.0
  int scaled = In[1].w;
  scaled *= 0.5;
  Out[6] = scaled;  // OUT: 4.0
  float3x2 reshaped = float3x2(float2x3(In[0], 5, 6));
  Out[7] = reshaped._m10;  // OUT: 3.0
  Out[8] = (bool)In[0].z;  // OUT: 1.0
}
