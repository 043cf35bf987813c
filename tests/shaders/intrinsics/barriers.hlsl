// RUN: dxc -T cs_6_8
RWStructuredBuffer<uint> Out;

[numthreads(2, 1, 1)]
void main() {
  GroupMemoryBarrier();                                    // CHECK: OpMemoryBarrier %uint_2 %uint_264
  DeviceMemoryBarrier();                                   // CHECK: OpMemoryBarrier %uint_1 %uint_2120
  AllMemoryBarrierWithGroupSync();                         // CHECK: OpControlBarrier %uint_2 %uint_1 %uint_2376
  Barrier(GROUP_SHARED_MEMORY, GROUP_SCOPE | GROUP_SYNC);  // CHECK: OpControlBarrier %uint_2 %uint_2 %uint_264
  Barrier(Out, DEVICE_SCOPE);                              // CHECK: OpMemoryBarrier %uint_1 %uint_2120
}
