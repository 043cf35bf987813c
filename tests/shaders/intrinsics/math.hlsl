// Each value is computed at run time and from constants, so that folding must agree with the device.
// RUN(device): -S comp -DVALUE(x)=(x+In[0])
// RUN(folded): -S comp -DVALUE(x)=(x)
// RUN(dxc): dxc -T cs_6_0 -DVALUE(x)=(x+In[0])
StructuredBuffer<int> In;
RWStructuredBuffer<float4> Out;

[numthreads(1, 1, 1)]
void main() {
  float h = VALUE(0.5f), n = VALUE(-2.5f), t = VALUE(3.0f);
  Out[0] = float4(abs(n), sign(n), floor(n), ceil(n));                 // OUT: f32 2.5 -1 -3 -2
  Out[1] = float4(round(n), round(t + h), trunc(n), frac(n - 0.25));   // OUT: f32 -2 4 -2 0.25
  Out[2] = float4(min(n, h), max(n, h), clamp(t, n, h), saturate(n));  // OUT: f32 -2.5 0.5 0.5 0
  Out[3] = float4(sin(h), cos(h), tan(h), atan2(h, n));                // OUT: ~1e-3 0.47943 0.87758 0.54630 2.94420
  Out[4] = float4(asin(h), acos(h), atan(h), tanh(h));                 // OUT: ~1e-3 0.52360 1.04720 0.46365 0.46212
  Out[5] = float4(sinh(h), cosh(h), degrees(h), radians(t));           // OUT: ~1e-3 0.52110 1.12763 28.6479 0.05236
  Out[6] = float4(exp(h), exp2(t), log(t), log2(h));                   // OUT: ~1e-3 f32 1.64872 8 1.09861 -1
  Out[7] = float4(log10(t), pow(t, h), sqrt(t), rsqrt(h));             // OUT: ~1e-3 0.47712 1.73205 1.73205 1.41421
  Out[8] = float4(rcp(h), ldexp(n, t), fmod(n, 2), fmod(t, n));        // OUT: f32 2 -20 -0.5 0.5
  Out[9] = float4(lerp(n, t, h), step(h, h), step(t, h), mad(n, t, h));  // OUT: f32 0.25 1 0 -7
  Out[10] = float4(smoothstep(0, 2, h), smoothstep(0, 2, t), 0, 0);    // OUT: f32 0.15625 1 0 0

  float4 parts;
  parts.x = modf(n, parts.y);
  parts.z = frexp(t * 4, parts.w);
  Out[11] = parts;                                                     // OUT: f32 -0.5 -2 0.75 4
  sincos(float2(0, h), parts.xy, parts.zw);
  Out[12] = parts;                                                     // OUT: ~1e-3 f32 0 0.47943 1 0.87758

  int i = VALUE(-7);
  uint u = VALUE(7u);
  Out[13] = float4(abs(i), abs(u), sign(i), sign(u));                  // OUT: f32 7 7 -1 1
  Out[14] = float4(min(i, 2), min((uint)i, u), clamp(i, -3, 3), mad(i, 2, 1));  // OUT: f32 -7 7 -3 -13
  // The common type of mixed arguments is float.
  Out[15] = float4(max(i, h), clamp(u, 0, 2.5), pow(2, u), fmod(u, 4));  // OUT: ~1e-3 f32 0.5 2.5 128 3
  Out[16] = float4(abs(float2x2(n, h, i, t)));                         // OUT: f32 2.5 0.5 7 3

  float4 specialValues = asfloat(uint4(0x7FC00000, 0xFF800000, 1, 0x3F800000) + VALUE(0u));
  Out[17] = isnan(specialValues);                                      // OUT: f32 1 0 0 0
  Out[18] = isinf(specialValues);                                      // OUT: f32 0 1 0 0
  Out[19] = isfinite(specialValues);                                   // OUT: f32 0 0 1 1
  Out[20] = isnormal(specialValues);                                   // OUT: f32 0 0 0 1
}
