#include "spirv/capabilities.h"

#include <algorithm>
#include <bit>

#include "ir/ops.h"
#include "spirv/diagnostic_kinds.h"
#include "support/hash.h"
#include "target/extensions.h"
#include "target/extra_enumerants.h"
#include "target/volatile_built_ins.h"

namespace hlspv::spirv {
namespace {

using spv::Capability;

// A fixed-size `name` avoids a pointer, and so a load-time relocation, in each row.
struct ExtensionRow {
  Capability capability;
  char name[40];
  uint8_t coreMinor = 0xFF;
};

constexpr ExtensionRow kCapabilityExtensions[] = {
    {Capability::StorageBuffer16BitAccess, "SPV_KHR_16bit_storage", 3},
    {Capability::UniformAndStorageBuffer16BitAccess, "SPV_KHR_16bit_storage", 3},
    {Capability::StoragePushConstant16, "SPV_KHR_16bit_storage", 3},
    {Capability::StorageInputOutput16, "SPV_KHR_16bit_storage", 3},
    {Capability::DrawParameters, "SPV_KHR_shader_draw_parameters", 3},
    {Capability::DeviceGroup, "SPV_KHR_device_group", 3},
    {Capability::MultiView, "SPV_KHR_multiview", 3},
    {Capability::SignedZeroInfNanPreserve, "SPV_KHR_float_controls", 4},
    {Capability::DenormPreserve, "SPV_KHR_float_controls", 4},
    {Capability::DenormFlushToZero, "SPV_KHR_float_controls", 4},
    {Capability::RoundingModeRTE, "SPV_KHR_float_controls", 4},
    {Capability::RoundingModeRTZ, "SPV_KHR_float_controls", 4},
    {Capability::ShaderNonUniform, "SPV_EXT_descriptor_indexing", 5},
    {Capability::RuntimeDescriptorArray, "SPV_EXT_descriptor_indexing", 5},
    {Capability::InputAttachmentArrayDynamicIndexing, "SPV_EXT_descriptor_indexing", 5},
    {Capability::UniformTexelBufferArrayDynamicIndexing, "SPV_EXT_descriptor_indexing", 5},
    {Capability::StorageTexelBufferArrayDynamicIndexing, "SPV_EXT_descriptor_indexing", 5},
    {Capability::PhysicalStorageBufferAddresses, "SPV_KHR_physical_storage_buffer", 5},

    {Capability::DemoteToHelperInvocation, "SPV_EXT_demote_to_helper_invocation", 6},
    {Capability::DotProduct, "SPV_KHR_integer_dot_product", 6},
    {Capability::ShaderViewportIndexLayerEXT, "SPV_EXT_shader_viewport_index_layer"},
    {Capability::ShaderViewportMaskNV, "SPV_NV_viewport_array2"},
    {Capability::StencilExportEXT, "SPV_EXT_shader_stencil_export"},
    {Capability::SampleMaskPostDepthCoverage, "SPV_KHR_post_depth_coverage"},
    {Capability::FragmentFullyCoveredEXT, "SPV_EXT_fragment_fully_covered"},
    {Capability::FragmentBarycentricKHR, "SPV_KHR_fragment_shader_barycentric"},
    {Capability::FragmentShadingRateKHR, "SPV_KHR_fragment_shading_rate"},
    {Capability::FragmentDensityEXT, "SPV_EXT_fragment_invocation_density"},
    {Capability::FragmentShaderPixelInterlockEXT, "SPV_EXT_fragment_shader_interlock"},
    {Capability::FragmentShaderSampleInterlockEXT, "SPV_EXT_fragment_shader_interlock"},
    {Capability::FragmentShaderShadingRateInterlockEXT, "SPV_EXT_fragment_shader_interlock"},
    {Capability::Int64ImageEXT, "SPV_EXT_shader_image_int64"},
    {Capability::AtomicFloat32AddEXT, "SPV_EXT_shader_atomic_float_add"},
    {Capability::AtomicFloat64AddEXT, "SPV_EXT_shader_atomic_float_add"},
    {Capability::ShaderClockKHR, "SPV_KHR_shader_clock"},

    {extra_enumerants::kCapabilityQuadControlKHR, "SPV_KHR_quad_control"},
    {Capability::MeshShadingNV, "SPV_NV_mesh_shader"},
    {Capability::MeshShadingEXT, "SPV_EXT_mesh_shader"},
    {Capability::RayTracingNV, "SPV_NV_ray_tracing"},
    {Capability::RayTracingKHR, "SPV_KHR_ray_tracing"},
    {Capability::RayQueryKHR, "SPV_KHR_ray_query"},
    {Capability::RayTracingOpacityMicromapEXT, "SPV_EXT_opacity_micromap"},
    {extra_enumerants::kCapabilityRayTracingPositionFetchKHR, "SPV_KHR_ray_tracing_position_fetch"},
    {extra_enumerants::kCapabilityRayQueryPositionFetchKHR, "SPV_KHR_ray_tracing_position_fetch"},
    {extra_enumerants::kCapabilityShaderInvocationReorderEXT, "SPV_EXT_shader_invocation_reorder"},
    {extra_enumerants::kCapabilityUntypedPointersKHR, "SPV_KHR_untyped_pointers"},
    {extra_enumerants::kCapabilityDescriptorHeapEXT, "SPV_EXT_descriptor_heap"},
};

template <typename Enum>
struct CapabilityRow {
  Enum enumerant;
  Capability capability;
};

constexpr CapabilityRow<spv::BuiltIn> kBuiltInCapabilities[] = {
    {spv::BuiltIn::ClipDistance, Capability::ClipDistance},
    {spv::BuiltIn::CullDistance, Capability::CullDistance},
    {spv::BuiltIn::SampleId, Capability::SampleRateShading},
    {spv::BuiltIn::SamplePosition, Capability::SampleRateShading},
    {spv::BuiltIn::SubgroupSize, Capability::GroupNonUniform},
    {spv::BuiltIn::SubgroupLocalInvocationId, Capability::GroupNonUniform},
    {spv::BuiltIn::NumSubgroups, Capability::GroupNonUniform},
    {spv::BuiltIn::SubgroupId, Capability::GroupNonUniform},
    {spv::BuiltIn::SubgroupEqMask, Capability::GroupNonUniformBallot},
    {spv::BuiltIn::SubgroupGeMask, Capability::GroupNonUniformBallot},
    {spv::BuiltIn::SubgroupGtMask, Capability::GroupNonUniformBallot},
    {spv::BuiltIn::SubgroupLeMask, Capability::GroupNonUniformBallot},
    {spv::BuiltIn::SubgroupLtMask, Capability::GroupNonUniformBallot},
    {spv::BuiltIn::BaseVertex, Capability::DrawParameters},
    {spv::BuiltIn::BaseInstance, Capability::DrawParameters},
    {spv::BuiltIn::DrawIndex, Capability::DrawParameters},
    {spv::BuiltIn::DeviceIndex, Capability::DeviceGroup},
    {spv::BuiltIn::ViewIndex, Capability::MultiView},
    {spv::BuiltIn::ViewportMaskNV, Capability::ShaderViewportMaskNV},
    {spv::BuiltIn::FragStencilRefEXT, Capability::StencilExportEXT},
    {spv::BuiltIn::FullyCoveredEXT, Capability::FragmentFullyCoveredEXT},
    {spv::BuiltIn::BaryCoordKHR, Capability::FragmentBarycentricKHR},
    {spv::BuiltIn::BaryCoordNoPerspKHR, Capability::FragmentBarycentricKHR},
    {spv::BuiltIn::PrimitiveShadingRateKHR, Capability::FragmentShadingRateKHR},
    {spv::BuiltIn::ShadingRateKHR, Capability::FragmentShadingRateKHR},
    {spv::BuiltIn::FragSizeEXT, Capability::FragmentDensityEXT},
    {spv::BuiltIn::FragInvocationCountEXT, Capability::FragmentDensityEXT},
    {spv::BuiltIn::RayGeometryIndexKHR, Capability::RayTracingKHR},
    {extra_enumerants::kBuiltInHitTriangleVertexPositionsKHR,
     extra_enumerants::kCapabilityRayTracingPositionFetchKHR},
};

constexpr CapabilityRow<spv::Decoration> kDecorationCapabilities[] = {
    {spv::Decoration::Sample, Capability::SampleRateShading},
    {spv::Decoration::PerVertexKHR, Capability::FragmentBarycentricKHR},
    {spv::Decoration::Stream, Capability::GeometryStreams},
    {spv::Decoration::InputAttachmentIndex, Capability::InputAttachment},
    {spv::Decoration::NonUniform, Capability::ShaderNonUniform},
    {spv::Decoration::LinkageAttributes, Capability::Linkage},
};

constexpr CapabilityRow<spv::ExecutionMode> kExecutionModeCapabilities[] = {
    {spv::ExecutionMode::PostDepthCoverage, Capability::SampleMaskPostDepthCoverage},
    {spv::ExecutionMode::StencilRefReplacingEXT, Capability::StencilExportEXT},
    {spv::ExecutionMode::SignedZeroInfNanPreserve, Capability::SignedZeroInfNanPreserve},
    {spv::ExecutionMode::DenormPreserve, Capability::DenormPreserve},
    {spv::ExecutionMode::DenormFlushToZero, Capability::DenormFlushToZero},
    {spv::ExecutionMode::RoundingModeRTE, Capability::RoundingModeRTE},
    {spv::ExecutionMode::RoundingModeRTZ, Capability::RoundingModeRTZ},
    {spv::ExecutionMode::PixelInterlockOrderedEXT, Capability::FragmentShaderPixelInterlockEXT},
    {spv::ExecutionMode::SampleInterlockOrderedEXT, Capability::FragmentShaderSampleInterlockEXT},
    {spv::ExecutionMode::ShadingRateInterlockOrderedEXT, Capability::FragmentShaderShadingRateInterlockEXT},
    {spv::ExecutionMode::DerivativeGroupQuadsNV, Capability::ComputeDerivativeGroupQuadsNV},
    {spv::ExecutionMode::DerivativeGroupLinearNV, Capability::ComputeDerivativeGroupLinearNV},
    {extra_enumerants::kExecutionModeRequireFullQuadsKHR, extra_enumerants::kCapabilityQuadControlKHR},
    {extra_enumerants::kExecutionModeQuadDerivativesKHR, extra_enumerants::kCapabilityQuadControlKHR},
};

// An inclusive opcode range: SPIR-V assigns consecutive opcodes to related instructions.
struct InstructionRow {
  spv::Op first;
  spv::Op last;
  Capability capability;
};

constexpr InstructionRow kInstructionCapabilities[] = {
    {spv::Op::OpImageQuerySizeLod, spv::Op::OpImageQuerySamples, Capability::ImageQuery},
    {spv::Op::OpDPdxFine, spv::Op::OpFwidthCoarse, Capability::DerivativeControl},
    {spv::Op::OpEmitStreamVertex, spv::Op::OpEndStreamPrimitive, Capability::GeometryStreams},
    {spv::Op::OpImageSparseSampleImplicitLod, spv::Op::OpImageSparseRead, Capability::SparseResidency},
    {spv::Op::OpGroupNonUniformElect, spv::Op::OpGroupNonUniformQuadSwap, Capability::GroupNonUniform},
    {spv::Op::OpGroupNonUniformAll, spv::Op::OpGroupNonUniformAllEqual, Capability::GroupNonUniformVote},
    {spv::Op::OpGroupNonUniformBroadcast, spv::Op::OpGroupNonUniformBallotFindMSB,
     Capability::GroupNonUniformBallot},
    {spv::Op::OpGroupNonUniformShuffle, spv::Op::OpGroupNonUniformShuffleXor,
     Capability::GroupNonUniformShuffle},
    {spv::Op::OpGroupNonUniformIAdd, spv::Op::OpGroupNonUniformLogicalXor,
     Capability::GroupNonUniformArithmetic},
    {spv::Op::OpGroupNonUniformQuadBroadcast, spv::Op::OpGroupNonUniformQuadSwap,
     Capability::GroupNonUniformQuad},
    {spv::Op::OpSDot, spv::Op::OpSUDotAccSat, Capability::DotProduct},
    {spv::Op::OpReadClockKHR, spv::Op::OpReadClockKHR, Capability::ShaderClockKHR},
    {spv::Op::OpEmitMeshTasksEXT, spv::Op::OpSetMeshOutputsEXT, Capability::MeshShadingEXT},
    {spv::Op::OpDemoteToHelperInvocation, spv::Op::OpIsHelperInvocationEXT,
     Capability::DemoteToHelperInvocation},
    {ir::toSpirvOp(ir::Op::RayQueryGetIntersectionTriangleVertexPositionsKHR),
     ir::toSpirvOp(ir::Op::RayQueryGetIntersectionTriangleVertexPositionsKHR),
     extra_enumerants::kCapabilityRayQueryPositionFetchKHR},
};

template <typename Enum, size_t Count>
void requireMatchingCapabilities(CapabilityTracker& capabilities, const CapabilityRow<Enum> (&rows)[Count],
                                 Enum enumerant) {
  for (const CapabilityRow<Enum>& row : rows) {
    if (row.enumerant == enumerant) capabilities.require(row.capability);
  }
}

}  // namespace

bool CapabilityTracker::hasCapability(Capability capability) const {
  return std::ranges::contains(declaredCapabilities_, capability);
}

// `stages` is empty in an exported or uncalled function.
bool CapabilityTracker::isVolatile(spv::BuiltIn builtIn) const {
  if (builtIn == spv::BuiltIn::HelperInvocation) return isSpirvAtLeast(6);
  if (builtIn == spv::BuiltIn::RayTmaxKHR) return stages.empty() || stages.has(Stage::Intersection);
  return isSubgroupDependent(builtIn) && (stages.empty() ? moduleStages_ : stages).hasAny(kRayTracingStages);
}

void CapabilityTracker::addCapability(Capability capability) {
  if (hasCapability(capability)) return;
  declaredCapabilities_.push_back(capability);
  writer_.capabilities.add(spv::Op::OpCapability, {toWord(capability)});
  if (capability == extra_enumerants::kCapabilityCooperativeMatrixKHR)
    addCapability(Capability::VulkanMemoryModel);
  hasVulkanMemoryModel_ = hasVulkanMemoryModel_ || capability == Capability::VulkanMemoryModel;
}

void CapabilityTracker::addExtension(std::string_view name) {
  if (std::ranges::contains(declaredExtensions_, name)) return;
  declaredExtensions_.push_back(name);
  writer_.extensions.addWithString(spv::Op::OpExtension, {}, name);
}

void CapabilityTracker::require(Capability capability) {
  if (hasCapability(capability)) return;
  addCapability(capability);
  if (capability == Capability::GroupNonUniform) requireVersion(3, "wave and quad operations");
  if (capability == Capability::RayTracingKHR) requireVersion(4, "ray-tracing shaders");
  if (capability == extra_enumerants::kCapabilityDescriptorHeapEXT)
    requireVersion(6, "native descriptor heaps");
  for (const ExtensionRow& row : kCapabilityExtensions) {
    if (row.capability == capability) requireExtension(row.name, row.coreMinor);
  }
}

void CapabilityTracker::requireIfAllowed(Capability capability) {
  if (hasCapability(capability)) return;
  const auto* row = std::ranges::find(kCapabilityExtensions, capability, &ExtensionRow::capability);
  if (row == std::end(kCapabilityExtensions) || isSpirvAtLeast(row->coreMinor) ||
      isExtensionAllowed(context_.options.target, row->name)) {
    require(capability);
  }
}

void CapabilityTracker::requireExtension(std::string_view name, uint8_t coreMinor) {
  if (isSpirvAtLeast(coreMinor) || std::ranges::contains(declaredExtensions_, name)) return;
  if (!isExtensionAllowed(context_.options.target, name)) report(kExtensionNotAllowed, name);
  addExtension(name);
}

void CapabilityTracker::requireVersion(uint8_t minor, std::string_view description) {
  if (!isSpirvAtLeast(minor))
    report(kTargetTooOld, description, minor,
           minor <= 3   ? "vulkan1.1"
           : minor <= 5 ? "vulkan1.2"
                        : "vulkan1.3");
}

bool CapabilityTracker::markReported(std::string_view code) {
  const uint32_t key[] = {0, hashText(code), toIndex(location)};
  return writer_.findMemoized(std::span(key)) == 0 && writer_.addMemoized(std::span(key), 1) != 0;
}

void CapabilityTracker::checkLimit(size_t count, uint32_t limit, std::string_view description) {
  if (count > limit) report(kSpirvLimitExceeded, limit, description);
}

void CapabilityTracker::useStage(Stage stage) {
  moduleStages_.add(stage);
  const TargetOptions& target = context_.options.target;
  if (kTessellationStages.has(stage)) require(Capability::Tessellation);
  if (stage == Stage::Geometry) require(Capability::Geometry);
  if (kMeshPipelineStages.has(stage)) {
    require(usesNvMeshShaders(target) ? Capability::MeshShadingNV : Capability::MeshShadingEXT);
  }
  if (kRayTracingStages.has(stage)) {
    require(usesNvRayTracing(target) ? Capability::RayTracingNV : Capability::RayTracingKHR);
  }
}

void CapabilityTracker::requireInstructionCapabilities(spv::Op op) {
  for (const InstructionRow& row : kInstructionCapabilities) {
    if (op >= row.first && op <= row.last) require(row.capability);
  }
}

void CapabilityTracker::useBuiltIn(spv::BuiltIn builtIn) {
  if (builtIn == spv::BuiltIn::DrawIndex && stages.hasAny(kMeshPipelineStages)) return;
  if (builtIn >= spv::BuiltIn::SubgroupEqMask && builtIn <= spv::BuiltIn::SubgroupLtMask) {
    require(Capability::GroupNonUniform);
  }
  requireMatchingCapabilities(*this, kBuiltInCapabilities, builtIn);
  if (stages.has(Stage::Mesh) && usesNvMeshShaders(context_.options.target)) {
    if (builtIn == spv::BuiltIn::CullPrimitiveEXT) report(kNotInNvMesh, "SV_CullPrimitive");
    if (builtIn == spv::BuiltIn::PrimitiveShadingRateKHR) report(kNotInNvMesh, "SV_ShadingRate");
  }
  if (builtIn == spv::BuiltIn::Layer || builtIn == spv::BuiltIn::ViewportIndex) useLayerOrViewport(builtIn);
  if (builtIn == spv::BuiltIn::PrimitiveId && stages.has(Stage::Pixel)) require(Capability::Geometry);
  if (builtIn == spv::BuiltIn::PointSize) {
    if (stages.has(Stage::Geometry)) require(Capability::GeometryPointSize);
    if (stages.hasAny(kTessellationStages)) require(Capability::TessellationPointSize);
  }
  if (builtIn >= spv::BuiltIn::BaryCoordNoPerspAMD && builtIn <= spv::BuiltIn::BaryCoordPullModelAMD) {
    requireExtension("SPV_AMD_shader_explicit_vertex_parameter");
  }
}

// The capability for Layer and ViewportIndex depends on the stage. Mesh shaders need none.
void CapabilityTracker::useLayerOrViewport(spv::BuiltIn builtIn) {
  const bool isLayer = builtIn == spv::BuiltIn::Layer;
  // `stages` is empty in an uncalled function.
  const Stages activeStages = stages.empty() ? moduleStages_ : stages;
  if (activeStages.hasAny({Stage::Geometry, Stage::Pixel})) {
    require(isLayer ? Capability::Geometry : Capability::MultiViewport);
  }
  if (!activeStages.hasAny(kTessellationStages | Stage::Vertex)) return;
  const Capability coreCapability = isLayer ? Capability::ShaderLayer : Capability::ShaderViewportIndex;
  require(isSpirvAtLeast(5) ? coreCapability : Capability::ShaderViewportIndexLayerEXT);
}

void CapabilityTracker::useDecoration(spv::Decoration kind, WordSpan literals) {
  requireMatchingCapabilities(*this, kDecorationCapabilities, kind);
  if (kind == spv::Decoration::BuiltIn && !literals.empty())
    useBuiltIn(static_cast<spv::BuiltIn>(literals[0]));
  if (kind == spv::Decoration::UniformId) requireVersion(4, "UniformId decorations");
  if (kind == spv::Decoration::PerPrimitiveEXT) useStage(Stage::Mesh);
  if (kind == spv::Decoration::ExplicitInterpAMD)
    requireExtension("SPV_AMD_shader_explicit_vertex_parameter");
  // Tools that read these decorations check for the extension, even in versions where it is core.
  if (kind == spv::Decoration::UserSemantic || kind == spv::Decoration::CounterBuffer) {
    addExtension("SPV_GOOGLE_hlsl_functionality1");
  }
  if (kind == spv::Decoration::UserTypeGOOGLE) {
    if (!isSpirvAtLeast(4)) addExtension("SPV_GOOGLE_hlsl_functionality1");  // For OpDecorateString.
    addExtension("SPV_GOOGLE_user_type");
  }
}

void CapabilityTracker::useRayFlags(uint64_t flags) {
  if ((flags & kPrimitiveCullingRayFlags) != 0) require(Capability::RayTraversalPrimitiveCullingKHR);
  if ((flags & kOpacityMicromapRayFlag) != 0) require(Capability::RayTracingOpacityMicromapEXT);
}

void CapabilityTracker::checkRayFlags(uint64_t flags) {
  using enum spv::RayFlagsMask;
  const auto checkAtMostOne = [&](spv::RayFlagsMask group, std::string_view names) {
    if (std::popcount(flags & toWord(group)) > 1) report(kConflictingRayFlags, names);
  };
  checkAtMostOne(OpaqueKHR | NoOpaqueKHR | CullOpaqueKHR | CullNoOpaqueKHR,
                 "FORCE_OPAQUE, FORCE_NON_OPAQUE, CULL_OPAQUE and CULL_NON_OPAQUE");
  checkAtMostOne(SkipTrianglesKHR | CullBackFacingTrianglesKHR | CullFrontFacingTrianglesKHR,
                 "SKIP_TRIANGLES, CULL_BACK_FACING_TRIANGLES and CULL_FRONT_FACING_TRIANGLES");
  checkAtMostOne(SkipTrianglesKHR | SkipAABBsKHR, "SKIP_TRIANGLES and SKIP_PROCEDURAL_PRIMITIVES");
}

void CapabilityTracker::useExecutionMode(spv::ExecutionMode mode) {
  requireMatchingCapabilities(*this, kExecutionModeCapabilities, mode);
  if (mode == extra_enumerants::kExecutionModeMaximallyReconvergesKHR) {
    requireExtension("SPV_KHR_maximal_reconvergence");
  }
  const bool isStencil = mode >= spv::ExecutionMode::StencilRefUnchangedFrontAMD &&
                         mode <= spv::ExecutionMode::StencilRefLessBackAMD;
  if (isStencil) require(Capability::StencilExportEXT);
  if (isStencil || mode == spv::ExecutionMode::EarlyAndLateFragmentTestsAMD) {
    requireExtension("SPV_AMD_shader_early_and_late_fragment_tests");
  }
  if (mode == spv::ExecutionMode::DerivativeGroupQuadsNV ||
      mode == spv::ExecutionMode::DerivativeGroupLinearNV) {
    constexpr std::string_view kKhronos = "SPV_KHR_compute_shader_derivatives";
    constexpr std::string_view kNvidia = "SPV_NV_compute_shader_derivatives";
    const TargetOptions& target = context_.options.target;
    const bool prefersNvidia = isExtensionListed(target, kNvidia) && !isExtensionListed(target, kKhronos);
    requireExtension(prefersNvidia && !stages.hasAny(kMeshPipelineStages) ? kNvidia : kKhronos);
  }
}

}  // namespace hlspv::spirv
