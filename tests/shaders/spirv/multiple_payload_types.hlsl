// RUN: dxc -T lib_6_6 -fspv-target-env=vulkan1.3
struct Sphere { float3 normal; };
struct Box { uint face; };

[shader("intersection")]
void intersect() {
  const Sphere sphere = {0, 0, 1};
  const Box box = {2};
  ReportHit(1, 0, sphere);
  ReportHit(2, 0, sphere);
  ReportHit(3, 1, box);  // ERROR: second-hit-attributes
}

[shader("amplification")]
[numthreads(1, 1, 1)]
void amplify(uint group : SV_GroupID) {
  const Sphere sphere = {0, 0, 1};
  const Box box = {2};
  if (group == 0) DispatchMesh(1, 1, 1, sphere);
  DispatchMesh(1, 1, 1, box);  // ERROR: second-mesh-payload
}

[shader("mesh")]
[numthreads(1, 1, 1)]
[outputtopology("triangle")]
void draw(in payload Sphere sphere,
          in payload Box box) {  // ERROR: second-mesh-payload
  SetMeshOutputCounts(0, 0);
}
