// RUN(device): -S comp -DVALUE(x)=(x+In[0])
// RUN(folded): -S comp -DVALUE(x)=(x)
StructuredBuffer<int> In;
RWStructuredBuffer<float4> Out;

[numthreads(1, 1, 1)]
void main() {
  float3 a = VALUE(float3(1, 2, 2)), b = VALUE(float3(4, 6, 2)), up = VALUE(float3(0, 1, 0));
  Out[0] = float4(dot(a, b), length(a), distance(a, b), dot(a.y, b.y));  // OUT: f32 20 3 5 12
  Out[1] = float4(cross(a, b), dot((int3)a, (int3)b));                   // OUT: f32 -8 6 -2 20
  Out[2] = float4(normalize(a) * 3, length(-a.y));                       // OUT: ~1e-3 f32 1 2 2 2
  Out[3] = float4(reflect(a, up), 0);                                    // OUT: f32 1 -2 2 0
  Out[4] = float4(refract(-up, up, 0.5), 0);                             // OUT: f32 0 -1 0 0
  Out[5] = float4(faceforward(a, b, up), 0);                             // OUT: f32 -1 -2 -2 0
  Out[6] = lit(a.x, a.y, 3);                                             // OUT: ~1e-3 f32 1 1 8 1
  Out[7] = lit(-a.x, a.y, 3);                                            // OUT: f32 1 0 0 1
  Out[8] = dst(a.xyzx, b.xyzx);                                          // OUT: f32 1 12 2 4
  Out[9] = D3DCOLORtoUBYTE4(float4(a.x, 0.5, 0, a.x));                   // OUT: f32 0 127 255 255
  Out[10] = float4(any(up), all(up), all(float2x2(a, 1)), any(float2x2(up.xxzz)));  // OUT: f32 1 0 1 0
  Out[11] = float4(select(up > 0, a, b), or(up.x, up.y));                // OUT: f32 4 2 2 1
}
