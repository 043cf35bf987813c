// RUN: dxc -T cs_6_0
RWStructuredBuffer<uint64_t> Results;
using namespace vk;

[numthreads(1, 1, 1)]
void main() {
  // CHECK: OpReadClockKHR
  Results[0] = ReadClock(DeviceScope);
  // CHECK: OpConvertUToPtr
  Results[1] = RawBufferLoad<uint2>(Results[2]).y;
}
