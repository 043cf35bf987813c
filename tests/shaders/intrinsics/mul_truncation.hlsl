StructuredBuffer<float3> In;  // IN: f32 1 2 3
RWStructuredBuffer<float4> Out;

[numthreads(1, 1, 1)]
void main() {
  float4x4 m = float4x4(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
  Out[0] = mul(In[0], m);  // OUT: f32 38 44 50 56  // WARNING: conversion
  Out[1] = mul(m, In[0]);  // OUT: f32 14 38 62 86  // WARNING: conversion
}
