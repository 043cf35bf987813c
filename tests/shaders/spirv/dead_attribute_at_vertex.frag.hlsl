// RUN(dead): dxc -T ps_6_1 -DSHOWS_EDGES=false
// RUN(live): dxc -T ps_6_1 -DSHOWS_EDGES=true
// RUN(first): dxc -T ps_6_1 -DSHOWS_EDGES=false -DREADS_FIRST_VERTEX
// CHECK-COUNT(dead) 0: {{Barycentric|barycentric|PerVertex|OpTypeArray}}
// CHECK-COUNT(dead) 2: Flat
// CHECK-COUNT(live,first) 1: OpCapability FragmentBarycentric
// CHECK-COUNT(live,first) 1: PerVertex
struct Inputs {
  nointerpolation float3 normal : NORMAL;
  nointerpolation uint material : MATERIAL;
};

float3 main(Inputs inputs, float3 weights : SV_Barycentrics) : SV_Target {
  if (SHOWS_EDGES) return GetAttributeAtVertex(inputs.normal, 2) * weights;
#ifdef READS_FIRST_VERTEX
  return GetAttributeAtVertex(inputs.normal, 0);
#endif
  return inputs.normal.y * inputs.material;
}
