// RUN: dxc -T lib_6_10 -fspv-target-env=vulkan1.3
// NEEDS: new-tools
// CHECK: OpExtension "SPV_EXT_shader_invocation_reorder"
RaytracingAccelerationStructure scene;
RWStructuredBuffer<float4> results;
RayDesc ray;

struct Payload {
  float4 color;
};

// The usual sequence has no branch and no other instruction on the hit object.
// CHECK: %basic = OpFunction
// CHECK: OpHitObjectTraceRayEXT {{:hit}}
// CHECK-NOT: OpLabel
// CHECK: OpReorderThreadWithHitObjectEXT {{:hit}} %uint_5 %uint_3
// CHECK-NOT: OpLabel
// CHECK-NOT: RecordIndex
// CHECK: OpHitObjectExecuteShaderEXT {{:hit}}
// CHECK: OpReorderThreadWithHintEXT %uint_1 %uint_2
[shader("raygeneration")]
void basic() {
  Payload payload = {0, 0, 0, 0};
  dx::HitObject hit = dx::HitObject::TraceRay(scene, 0, 0xFF, 0, 1, 0, ray, payload);
  dx::MaybeReorderThread(hit, 5, 3);
  dx::HitObject::Invoke(hit, payload);
  dx::MaybeReorderThread(1, 2);
  results[0] = payload.color;
}

using namespace dx;

HitObject trace(inout Payload payload) { return HitObject::TraceRay(scene, 0, 0xFF, 0, 1, 0, ray, payload); }

// Each inlined call has its own variable, and a copy keeps its own record index.
// CHECK: %copies = OpFunction
// CHECK: OpHitObjectTraceRayEXT {{:first}}
// CHECK-NOT: OpHitObjectTraceRayEXT {{:first}} %
// CHECK: {{:index}} = OpHitObjectGetShaderBindingTableRecordIndexEXT %uint {{:first}}
// CHECK: OpHitObjectSetShaderBindingTableRecordIndexEXT {{:first}} %uint_7
// CHECK: OpHitObjectExecuteShaderEXT {{:first}}
// CHECK: OpHitObjectSetShaderBindingTableRecordIndexEXT {{:first}} {{:index}}
// CHECK: OpHitObjectExecuteShaderEXT {{:first}}
[shader("raygeneration")]
void copies() {
  Payload payload = {0, 0, 0, 0};
  const HitObject original = trace(payload);
  const HitObject other = trace(payload);
  HitObject copy = original;
  copy.SetShaderTableIndex(7);
  HitObject::Invoke(copy, payload);
  HitObject::Invoke(original, payload);
  results[0] = payload.color + other.IsHit();
}

// A variable that no iteration assigns is the empty hit object.
// CHECK: %chosen = OpFunction
// CHECK: OpHitObjectRecordMissEXT
// CHECK: OpSwitch
// CHECK: OpHitObjectRecordEmptyEXT {{:empty}}
// CHECK: OpReorderThreadWithHitObjectEXT {{:empty}}
[shader("raygeneration")]
void chosen() {
  Payload payload = {0, 0, 0, 0};
  HitObject hit;
  for (uint bounce = 0; bounce < DispatchRaysIndex().x; ++bounce) {
    if (payload.color.x > 0) {
      hit = HitObject::MakeMiss(0, 1, ray);
      break;
    }
    if (payload.color.y == 0) hit = trace(payload);
    HitObject::Invoke(hit, payload);
  }
  MaybeReorderThread(hit);
  HitObject hits[2];
  hits[DispatchRaysIndex().y] = hit;
  results[0] = hits[DispatchRaysIndex().z].GetRayTMin();
}

// A hit object from a query has no shader record, so invoking it does nothing.
// CHECK: %fromQuery = OpFunction
// CHECK: OpHitObjectRecordFromQueryEXT
// CHECK-NOT: OpHitObjectExecuteShaderEXT
// CHECK: OpFunctionEnd
[shader("miss")]
void fromQuery(inout Payload payload) {
  RayQuery<RAY_FLAG_FORCE_OPAQUE> query;
  query.TraceRayInline(scene, 0, 0xFF, ray);
  query.Proceed();
  HitObject hit = HitObject::FromRayQuery(query);
  HitObject::Invoke(hit, payload);
  payload.color = hit.GetRayTCurrent() + HitObject::MakeNop().IsNop();
}

// CHECK: %properties = OpFunction
// CHECK: OpHitObjectGetAttributesEXT
// CHECK: OpHitObjectGetInstanceCustomIndexEXT
// CHECK: OpHitObjectGetShaderRecordBufferHandleEXT
// CHECK: OpHitObjectGetIntersectionTriangleVertexPositionsEXT
[shader("closesthit")]
void properties(inout Payload payload, BuiltInTriangleIntersectionAttributes unused) {
  HitObject hit = trace(payload);
  BuiltInTriangleIntersectionAttributes attributes;
  hit.GetAttributes(attributes);
  results[0] = float4(attributes.barycentrics, hit.IsMiss(), hit.GetRayFlags());
  results[1] = uint4(hit.GetInstanceID(), hit.GetInstanceIndex(), hit.GetGeometryIndex(), hit.GetPrimitiveIndex());
  results[2] = uint4(hit.GetHitKind(), hit.GetShaderTableIndex(), hit.LoadLocalRootTableConstant(4), 0);
  results[3].xyz = hit.GetWorldRayOrigin() + hit.GetWorldRayDirection() + hit.GetObjectRayOrigin() +
                   hit.GetObjectRayDirection() + hit.TriangleObjectPositions().p1;
  results[4] = hit.GetObjectToWorld3x4()[0] + hit.GetWorldToObject3x4()[1];
  results[5].xyz = hit.GetObjectToWorld4x3()[3] + hit.GetWorldToObject4x3()[3];
  Barrier(UAV_MEMORY, REORDER_SCOPE);
}
