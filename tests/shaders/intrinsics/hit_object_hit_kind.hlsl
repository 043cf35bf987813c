// SPIRV-Tools 2026.2 predates the Hit Kind operand, so this checks the compiler's IR.
// RUN: dxc -T lib_6_9 -fspv-target-env=vulkan1.3 --print-ir
// VALIDATE: none
// CHECK: HitObjectRecordFromQueryEXT @hitObject{{.*}}, 77u
// CHECK: HitObjectExecuteShaderEXT
RaytracingAccelerationStructure scene;
RayDesc ray;

struct Payload {
  float value;
};

[shader("raygeneration")]
void main() {
  RayQuery<RAY_FLAG_NONE> query;
  query.TraceRayInline(scene, 0, 0xFF, ray);
  while (query.Proceed()) query.CommitProceduralPrimitiveHit(1);
  Payload payload = {2};
  dx::HitObject hit = dx::HitObject::FromRayQuery(query, 77, payload);
  hit.SetShaderTableIndex(3);
  dx::HitObject::Invoke(hit, payload);
}
