// RUN(loop): dxc -T lib_6_10 -fspv-target-env=vulkan1.3 -DLOOP
// RUN(stage): dxc -T lib_6_10 -fspv-target-env=vulkan1.3 -DSTAGE
// RUN(types): dxc -T lib_6_10 -fspv-target-env=vulkan1.3 -DTYPES
// RUN(missing): dxc -T lib_6_10 -fspv-target-env=vulkan1.3 -DMISSING
RWStructuredBuffer<uint> results;
RayDesc ray;

struct Payload {
  uint value;
};

[shader("miss")]
void main(inout Payload payload) {
  dx::HitObject hit;
#if defined(LOOP)
  for (uint i = 0; i < results[0]; ++i) {
    const dx::HitObject previous = hit;
    hit = dx::HitObject::MakeMiss(0, i, ray);  // ERROR(loop): hit-object-overwritten
    dx::HitObject::Invoke(previous, payload);
  }
#elif defined(STAGE)
  dx::MaybeReorderThread(hit);  // ERROR(stage): not-in-this-stage "'MaybeReorderThread'"
#elif defined(TYPES)
  dx::MaybeReorderThread(payload);  // ERROR(types): intrinsic-argument-kind "dx::HitObject"
  results[0] = hit.recordIndex;     // ERROR(types): no-member
  dx::linalg::Multiply();           // ERROR(types): unsupported-feature "linear algebra"
#else
  results[0] = hit.GetClusterID();        // ERROR(missing): no-vulkan-equivalent "GetClusterID"
  results[1] = dx::IsDebuggingEnabled();  // ERROR(missing): no-vulkan-equivalent "IsDebuggingEnabled"
#endif
}
