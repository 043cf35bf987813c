// RUN(valid):
// RUN(invalid): -DINVALID
// CHECK-ANY(valid): OpCapability ImageGatherExtended
// CHECK-ANY(valid): {{OpImageSampleImplicitLod .* ConstOffset}}
// CHECK-ANY(valid): {{OpImageGather .* Offset}}
Texture2D image;
SamplerState pointSampler;

float4 main(float2 uv : UV, nointerpolation int2 offset : OFFSET) : SV_Target {
#ifdef INVALID
  return image.Sample(pointSampler, uv, offset);  // ERROR(invalid): variable-texel-offset
#else
  return image.Sample(pointSampler, uv, int2(1, -1)) + image.GatherRed(pointSampler, uv, offset);
#endif
}
