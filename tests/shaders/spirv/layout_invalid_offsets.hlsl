cbuffer Overlap {
  float4 wide : packoffset(c0);
  float inside : packoffset(c0.z);  // ERROR: overlapping-members "'inside' overlaps 'wide'"
};
struct Misaligned {
  [[vk::offset(2)]] float f;  // ERROR: misaligned-member "multiple of 4"
};
RWStructuredBuffer<Misaligned> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0].f = wide.x + inside;
}
