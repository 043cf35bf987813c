StructuredBuffer<float4> In;  // IN: f32 1 2 3 4 5 6 7 8
RWStructuredBuffer<float4> Out;

[numthreads(1, 1, 1)]
void main() {
  const float4 a = In[0];
  const float4 b = In[1];
  float4 same;
  same.zw = a.wz.yx;
  same.x = a.x;
  same.y = float3(b.x, a.xy).z;
  Out[0] = same;  // OUT: f32 1 2 3 4
  float4 mixed = a;
  mixed.y = b.w;
  mixed.xw = b.zx;
  Out[1] = mixed;  // OUT: f32 7 8 3 5
}
// CHECK-COUNT 1: OpVectorShuffle
// CHECK-COUNT 0: OpComposite
