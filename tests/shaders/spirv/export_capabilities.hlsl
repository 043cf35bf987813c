// No entry point declares these capabilities.
// RUN(rays): dxc -T lib_6_6 -fspv-target-env=universal1.5 -DRAYS
// RUN(hit): dxc -T lib_6_6 -fspv-target-env=universal1.5 -DHIT
// RUN(mesh): dxc -T lib_6_6 -fspv-target-env=universal1.5
struct Payload { float value; };

#if defined(RAYS)
export float call(uint index) {
  Payload payload = {1};
  CallShader(index, payload);
  return payload.value;
}
#elif defined(HIT)
export uint primitive() { return PrimitiveIndex(); }
#else
export void launch(Payload payload) { DispatchMesh(1, 1, 1, payload); }
#endif
// CHECK(rays,hit): OpCapability RayTracingKHR
// CHECK(mesh): OpCapability MeshShadingEXT
// NEEDS: new-tools
