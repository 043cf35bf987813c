// RUN: -HV 2021
float unsized[];                         // ERROR: bad-uniform-type
[[vk::push_constant]] float4 constants;  // ERROR: bad-block-attribute
struct Pair {
  Texture2D texture;
  SamplerState state;
};
Pair pairs[30000];  // ERROR: too-many-resources

[numthreads(1, 1, 1)]
void main() {}
