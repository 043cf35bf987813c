StructuredBuffer<float> In;  // IN: f32 1 2 3 4
RWStructuredBuffer<float4> Out;

[numthreads(1, 1, 1)]
void main() {
  float4 v = float4(In[0], In[1], In[2], In[3]);
  int one = In[0];

  float4 a = v;
  a.wx = v.yz;
  Out[0] = a;                       // OUT: f32 3 2 3 2
  a.wzyx = v;
  Out[1] = a;                       // OUT: f32 4 3 2 1
  a.zyx.xy += float2(10, 20);
  Out[2] = a;                       // OUT: f32 4 23 12 1
  a = v;
  a.wzy[one] = 9;
  a[one - 1] = v.wzy[one + 1];
  Out[3] = a;                       // OUT: f32 2 2 9 4
  Out[4].wy = v.xy;                 // OUT: f32 0 2 0 1

  float2x3 m = float2x3(v, 5, 6);
  m._m12_m00 = m._11_23;
  Out[5] = float4(m[0], m[1][2]);   // OUT: f32 6 2 3 1
  m._m01_m10_m11[one] = 7;
  Out[6] = m._m01_m10_m11_m02;      // OUT: f32 2 7 5 3
  Out[7] = In[1].xxxx;              // OUT: f32 2 2 2 2
}
