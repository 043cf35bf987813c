// glslang does not pack the block's own vectors, but does pack those of a nested struct.
// RUN(glslang):
// RUN(dxc): dxc -T cs_6_0
struct Inner { float first; float2 pair; };
struct Constants {
  Inner inner;
  float first;
  float2 pair;
};
[[vk::push_constant]] ConstantBuffer<Constants> constants;  // IN push: f32 0..7
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = constants.inner.pair.x;  // OUT: 1.0
  Out[1] = constants.pair.x;        // OUT(glslang): 6.0  // OUT(dxc): 5.0
}
