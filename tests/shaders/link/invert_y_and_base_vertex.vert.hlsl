// RUN(invert_y): --invert-y
// RUN(nonzero_base): dxc -T vs_6_0 -fvk-support-nonzero-base-vertex -fvk-support-nonzero-base-instance -fspv-target-env=vulkan1.1
// DRAW: vertices=1 topology=points first_vertex=5 first_instance=7
float4 main(uint vertex : SV_VertexID, uint instance : SV_InstanceID,
            [[vk::builtin("PointSize")]] out float size : PSIZE) : SV_Position {
  size = 1;
  return float4(vertex, 2, instance, 1);
}
// OUT(invert_y) position: 5.0 -2.0 7.0 1.0
// OUT(nonzero_base) position: 0.0 2.0 0.0 1.0
