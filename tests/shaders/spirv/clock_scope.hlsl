RWStructuredBuffer<uint64_t> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = vk::ReadClock(vk::DeviceScope);
  Out[1] = vk::ReadClock(vk::WorkgroupScope);  // ERROR: clock-scope
}
