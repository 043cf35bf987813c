// A semantic on a struct assigns consecutive semantic indices to its members.
// RUN(glslang):
// RUN(dxc): dxc -T ps_6_0
struct Targets {
  float4 a;
  float4 b;
};
Targets main() : SV_Target1 {
  Targets result;
  result.a = 1;  // OUT target1: 1.0*4
  result.b = 2;  // OUT target2: 2.0*4
  return result;
}
// CHECK-ANY(glslang): "@entryPointOutput.b"
// CHECK-ANY(dxc): "out.var.SV_Target2"
