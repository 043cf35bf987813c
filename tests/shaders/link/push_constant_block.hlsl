// glslang aligns a push constant vector to its size, and DXC only to its component size.
// RUN(glslang):
// RUN(dxc): dxc -T cs_6_0
struct PushConstants {
  float first;
  float2 pair;
};
[[vk::push_constant]] ConstantBuffer<PushConstants> constants;  // IN push: 1.0 2.0 3.0 4.0
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = constants.pair.x;  // OUT(glslang): 3.0 // OUT(dxc): 2.0
}
