// RUN: dxc -T cs_6_0 -fspv-target-env=vulkan1.2
cbuffer Addresses { uint64_t Address; };  // IN Addresses: &data
RWStructuredBuffer<uint> Out;             // IN data: 1 2 3 4

struct Base { uint first; };
struct Derived : Base { uint second; };

[numthreads(1, 1, 1)]
void main() {
  Out[0] = vk::RawBufferLoad(Address + 4);             // OUT: 2
  Out[1] = vk::RawBufferLoad<uint2>(Address + 8, 8).y; // OUT: 4
  vk::BufferPointer<Derived> pointer = vk::BufferPointer<Derived>(Address);
  Out[2] = vk::static_pointer_cast<Base>(pointer).Get().first;        // OUT: 1
  Out[3] = vk::reinterpret_pointer_cast<uint3, 4>(pointer).Get().z;   // OUT: 3
  vk::RawBufferStore<uint>(Address + 12, 9);           // OUT data: 1 2 3 9
}
