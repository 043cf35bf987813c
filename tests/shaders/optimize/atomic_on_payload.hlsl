// A payload is private to its invocation, and SPIR-V allows no atomics on it.
// RUN(payload): dxc -T lib_6_3 -fspv-target-env=vulkan1.2
// RUN(callable): dxc -T lib_6_3 -fspv-target-env=vulkan1.2 -DCALLABLE
struct Data { uint hits[2]; };

void increment(inout uint counter) { InterlockedAdd(counter, 1); }  // ERROR: atomic-on-local

#ifdef CALLABLE
[shader("callable")]
#else
[shader("miss")]
#endif
void main(inout Data data) { increment(data.hits[1]); }
