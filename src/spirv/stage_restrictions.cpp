// The stages in which each instruction, built-in and storage class is valid.

#include <bit>

#include "spirv/capabilities.h"
#include "spirv/diagnostic_kinds.h"
#include "target/extra_enumerants.h"

namespace hlspv::spirv {
namespace {

template <typename Enum>
struct StageRestriction {
  Enum first;
  Enum last;
  Stages allowed;
  char description[28];
};

constexpr StageRestriction<spv::Op> kInstructionRestrictions[] = {
    {spv::Op::OpImageQueryLod, spv::Op::OpImageQueryLod, kWorkgroupStages | Stage::Pixel, "derivatives"},
    {spv::Op::OpDPdx, spv::Op::OpFwidthCoarse, kWorkgroupStages | Stage::Pixel, "derivatives"},
    {spv::Op::OpEmitVertex, spv::Op::OpEndStreamPrimitive, Stage::Geometry, "output streams"},
    {spv::Op::OpKill, spv::Op::OpKill, Stage::Pixel, "'discard' or 'clip'"},
    {spv::Op::OpDemoteToHelperInvocation, spv::Op::OpDemoteToHelperInvocation, Stage::Pixel,
     "'discard' or 'clip'"},
    {spv::Op::OpIsHelperInvocationEXT, spv::Op::OpIsHelperInvocationEXT, Stage::Pixel, "helper lanes"},
    {spv::Op::OpBeginInvocationInterlockEXT, spv::Op::OpBeginInvocationInterlockEXT, Stage::Pixel,
     "rasterizer-ordered views"},
    {spv::Op::OpSetMeshOutputsEXT, spv::Op::OpSetMeshOutputsEXT, Stage::Mesh, "'SetMeshOutputCounts'"},
    {spv::Op::OpEmitMeshTasksEXT, spv::Op::OpEmitMeshTasksEXT, Stage::Amplification, "'DispatchMesh'"},
    {spv::Op::OpTraceRayKHR, spv::Op::OpTraceRayKHR, kTracingStages, "'TraceRay'"},
    {spv::Op::OpExecuteCallableKHR, spv::Op::OpExecuteCallableKHR, kTracingStages | Stage::Callable,
     "'CallShader'"},
    {spv::Op::OpIgnoreIntersectionKHR, spv::Op::OpIgnoreIntersectionKHR, Stage::AnyHit, "'IgnoreHit'"},
    {spv::Op::OpTerminateRayKHR, spv::Op::OpTerminateRayKHR, Stage::AnyHit, "'AcceptHitAndEndSearch'"},
    {spv::Op::OpReportIntersectionKHR, spv::Op::OpReportIntersectionKHR, Stage::Intersection, "'ReportHit'"},
};

constexpr Stages kHitStages{Stage::AnyHit, Stage::ClosestHit};
constexpr Stages kObjectStages = kHitStages | Stage::Intersection;
constexpr Stages kActiveRayStages = kObjectStages | Stage::Miss;
constexpr Stages kPrimitiveStages{Stage::Hull, Stage::Domain, Stage::Geometry, Stage::Pixel};

// Built-ins that intrinsics read. The linker checks those that are declared with a semantic.
constexpr StageRestriction<spv::BuiltIn> kInputRestrictions[] = {
    {spv::BuiltIn::InstanceId, spv::BuiltIn::InstanceId, kObjectStages, "the instance that a ray hit"},
    {spv::BuiltIn::PrimitiveId, spv::BuiltIn::PrimitiveId, kObjectStages | kPrimitiveStages,
     "a primitive's index"},
    {spv::BuiltIn::HelperInvocation, spv::BuiltIn::HelperInvocation, Stage::Pixel, "helper lanes"},
    {spv::BuiltIn::NumSubgroups, spv::BuiltIn::SubgroupId, kWorkgroupStages, "the waves of a group"},
    {spv::BuiltIn::LaunchIdKHR, spv::BuiltIn::LaunchSizeKHR, kRayTracingStages, "the ray dispatch grid"},
    {spv::BuiltIn::WorldRayOriginKHR, spv::BuiltIn::WorldRayDirectionKHR, kActiveRayStages,
     "the current ray"},
    {spv::BuiltIn::ObjectRayOriginKHR, spv::BuiltIn::ObjectRayDirectionKHR, kObjectStages,
     "a ray in object space"},
    {spv::BuiltIn::RayTminKHR, spv::BuiltIn::RayTmaxKHR, kActiveRayStages, "the current ray"},
    {spv::BuiltIn::InstanceCustomIndexKHR, spv::BuiltIn::WorldToObjectKHR, kObjectStages,
     "the instance that a ray hit"},
    {spv::BuiltIn::HitKindKHR, spv::BuiltIn::HitKindKHR, kHitStages, "the kind of a hit"},
    {extra_enumerants::kBuiltInHitTriangleVertexPositionsKHR,
     extra_enumerants::kBuiltInHitTriangleVertexPositionsKHR, kHitStages, "'TriangleObjectPositions'"},
    {spv::BuiltIn::IncomingRayFlagsKHR, spv::BuiltIn::IncomingRayFlagsKHR, kActiveRayStages,
     "the current ray"},
    {spv::BuiltIn::RayGeometryIndexKHR, spv::BuiltIn::RayGeometryIndexKHR, kObjectStages,
     "the geometry that a ray hit"},
};

// Built-ins that intrinsics write.
constexpr StageRestriction<spv::BuiltIn> kOutputRestrictions[] = {
    {spv::BuiltIn::TaskCountNV, spv::BuiltIn::TaskCountNV, Stage::Amplification, "'DispatchMesh'"},
    {spv::BuiltIn::PrimitiveCountNV, spv::BuiltIn::PrimitiveCountNV, Stage::Mesh, "'SetMeshOutputCounts'"},
};

// A payload variable can remain after its instruction is eliminated, so storage classes are checked too.
constexpr StageRestriction<spv::StorageClass> kStorageRestrictions[] = {
    {spv::StorageClass::Workgroup, spv::StorageClass::Workgroup, kWorkgroupStages, "groupshared memory"},
    {spv::StorageClass::ShaderRecordBufferKHR, spv::StorageClass::ShaderRecordBufferKHR, kRayTracingStages,
     "shader records"},
    {spv::StorageClass::RayPayloadKHR, spv::StorageClass::RayPayloadKHR, kTracingStages, "'TraceRay'"},
    {spv::StorageClass::CallableDataKHR, spv::StorageClass::CallableDataKHR, kTracingStages | Stage::Callable,
     "'CallShader'"},
    {spv::StorageClass::HitAttributeKHR, spv::StorageClass::HitAttributeKHR, kObjectStages, "'ReportHit'"},
    {spv::StorageClass::TaskPayloadWorkgroupEXT, spv::StorageClass::TaskPayloadWorkgroupEXT,
     kMeshPipelineStages, "'DispatchMesh'"},
};

template <typename Enum, size_t Count>
void applyStageRestrictions(CapabilityTracker& capabilities, const StageRestriction<Enum> (&rows)[Count],
                            Enum enumerant) {
  for (const StageRestriction<Enum>& row : rows) {
    if (enumerant >= row.first && enumerant <= row.last)
      capabilities.restrictToStages(row.allowed, row.description);
  }
}

}  // namespace

std::string_view getFirstStageName(Stages stages) {
  return kStageInfos[std::countr_zero(stages.getBits())].diagnosticName;
}

void CapabilityTracker::restrictToStages(Stages allowed, std::string_view description) {
  // An exported function may have no entry point that declares the ray-tracing capability.
  if (stages.empty() && allowed.hasAny(kRayTracingStages)) useStage(Stage::RayGeneration);
  Stages disallowed = stages;
  disallowed.remove(allowed);
  if (!disallowed.empty()) report(kWrongStage, getFirstStageName(disallowed), description);
}

void CapabilityTracker::useInstruction(spv::Op op) {
  requireInstructionCapabilities(op);
  applyStageRestrictions(*this, kInstructionRestrictions, op);
}

void CapabilityTracker::checkVariableStage(spv::StorageClass storage, std::optional<spv::BuiltIn> builtIn) {
  applyStageRestrictions(*this, kStorageRestrictions, storage);
  if (builtIn && storage == spv::StorageClass::Input)
    applyStageRestrictions(*this, kInputRestrictions, *builtIn);
  if (builtIn && storage == spv::StorageClass::Output)
    applyStageRestrictions(*this, kOutputRestrictions, *builtIn);
}

}  // namespace hlspv::spirv
