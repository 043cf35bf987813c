// RUN: dxc -T cs_6_5 -fspv-target-env=vulkan1.2
// NEEDS: new-tools
RaytracingAccelerationStructure Scene;
RWStructuredBuffer<float> Out;

struct Tracer {
  int steps;
  RayQuery<RAY_FLAG_NONE> query;
};

void finish(inout Tracer tracer) {
  do ++tracer.steps;
  while (tracer.query.Proceed());
}

[numthreads(1, 1, 1)]
void main() {
  Tracer tracer;
  tracer.steps = 0;
  const RayDesc ray = {float3(0, 0, -1), 0, float3(0, 0, 1), 10};
  tracer.query.TraceRayInline(Scene, 0, 0xff, ray);
  finish(tracer);
  Out[0] = tracer.query.CommittedRayT();  // OUT: 2.0
}
// CHECK-COUNT 1: Function{{$}}
