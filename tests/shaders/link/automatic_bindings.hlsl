// RUN(per_type): --bindings-per-resource-type
// RUN(flattened): --flatten-uniform-arrays
// RUN(space): dxc -T cs_6_0 -auto-binding-space 4 -fvk-s-shift 30 4 -fvk-auto-shift-bindings
// RUN(preserved): dxc -T cs_6_0 -fspv-preserve-bindings
// RUN(default): dxc -T cs_6_0
Texture2D textures[2];
SamplerState linearSampler;
RWStructuredBuffer<float4> Out;
Texture2D unused;

// CHECK-ANY(per_type): %textures Binding 0
// CHECK-ANY(per_type): %linearSampler Binding 0
// CHECK-ANY(per_type): %Out_0 Binding 0
// CHECK-COUNT(flattened) 4: Binding
// CHECK-ANY(flattened): %linearSampler Binding 2
// CHECK-COUNT(space) 3: DescriptorSet 4
// CHECK-ANY(space): %linearSampler Binding 30
// CHECK-ANY(preserved): %unused Binding 3
// CHECK-COUNT(default) 0: %unused
[numthreads(1, 1, 1)]
void main() {
  Out[0] = textures[0].SampleLevel(linearSampler, 0, 0) + textures[1].SampleLevel(linearSampler, 0, 0);
}
