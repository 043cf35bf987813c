// RUN: dxc -T cs_6_0
struct Empty {};
cbuffer Block {  // IN Block: f32 0..19
  float first;
  Empty one;
  float second;
  Empty two[2];
  float third;
};
RWStructuredBuffer<float2> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = float2(second, third);  // OUT: 4.0 16.0
  Out[1] = sizeof(Empty[2]) + 1;  // OUT: 1.0 1.0
}
