#pragma once

// The enumerators have the values that they have in glslang.

namespace hlspv::glslang_api {

// Contains the names that glslang declares in the global namespace.
inline namespace global_scope {

enum EShLanguage {
  EShLangVertex,
  EShLangTessControl,
  EShLangTessEvaluation,
  EShLangGeometry,
  EShLangFragment,
  EShLangCompute,
  EShLangRayGen,
  EShLangIntersect,
  EShLangAnyHit,
  EShLangClosestHit,
  EShLangMiss,
  EShLangCallable,
  EShLangTask,
  EShLangMesh,
  EShLangCount,
  EShLangRayGenNV = EShLangRayGen,
  EShLangIntersectNV = EShLangIntersect,
  EShLangAnyHitNV = EShLangAnyHit,
  EShLangClosestHitNV = EShLangClosestHit,
  EShLangMissNV = EShLangMiss,
  EShLangCallableNV = EShLangCallable,
  EShLangTaskNV = EShLangTask,
  EShLangMeshNV = EShLangMesh,
};

enum EShLanguageMask : unsigned {
  EShLangVertexMask = 1 << EShLangVertex,
  EShLangTessControlMask = 1 << EShLangTessControl,
  EShLangTessEvaluationMask = 1 << EShLangTessEvaluation,
  EShLangGeometryMask = 1 << EShLangGeometry,
  EShLangFragmentMask = 1 << EShLangFragment,
  EShLangComputeMask = 1 << EShLangCompute,
  EShLangRayGenMask = 1 << EShLangRayGen,
  EShLangIntersectMask = 1 << EShLangIntersect,
  EShLangAnyHitMask = 1 << EShLangAnyHit,
  EShLangClosestHitMask = 1 << EShLangClosestHit,
  EShLangMissMask = 1 << EShLangMiss,
  EShLangCallableMask = 1 << EShLangCallable,
  EShLangTaskMask = 1 << EShLangTask,
  EShLangMeshMask = 1 << EShLangMesh,
  EShLangRayGenNVMask = EShLangRayGenMask,
  EShLangIntersectNVMask = EShLangIntersectMask,
  EShLangAnyHitNVMask = EShLangAnyHitMask,
  EShLangClosestHitNVMask = EShLangClosestHitMask,
  EShLangMissNVMask = EShLangMissMask,
  EShLangCallableNVMask = EShLangCallableMask,
  EShLangTaskNVMask = EShLangTaskMask,
  EShLangMeshNVMask = EShLangMeshMask,
};

enum EProfile : unsigned {
  EBadProfile = 0,
  ENoProfile = 1 << 0,
  ECoreProfile = 1 << 1,
  ECompatibilityProfile = 1 << 2,
  EEsProfile = 1 << 3,
};

enum EShMessages : unsigned {
  EShMsgDefault = 0,
  EShMsgRelaxedErrors = 1 << 0,
  EShMsgSuppressWarnings = 1 << 1,
  EShMsgAST = 1 << 2,
  EShMsgSpvRules = 1 << 3,
  EShMsgVulkanRules = 1 << 4,
  EShMsgOnlyPreprocessor = 1 << 5,
  EShMsgReadHlsl = 1 << 6,
  EShMsgCascadingErrors = 1 << 7,
  EShMsgKeepUncalled = 1 << 8,
  EShMsgHlslOffsets = 1 << 9,
  EShMsgDebugInfo = 1 << 10,
  EShMsgHlslEnable16BitTypes = 1 << 11,
  EShMsgHlslLegalization = 1 << 12,
  EShMsgHlslDX9Compatible = 1 << 13,
  EShMsgBuiltinSymbolTable = 1 << 14,
  EShMsgEnhanced = 1 << 15,
  EShMsgAbsolutePath = 1 << 16,
  EShMsgDisplayErrorColumn = 1 << 17,
  EShMsgLinkTimeOptimization = 1 << 18,
  EShMsgValidateCrossStageIO = 1 << 19,
  EShMsgRelaxSetBindingLimits = 1 << 20,
};

enum EShReflectionOptions {
  EShReflectionDefault = 0,
  EShReflectionStrictArraySuffix = 1 << 0,
  EShReflectionBasicArraySuffix = 1 << 1,
  EShReflectionIntermediateIO = 1 << 2,
  EShReflectionSeparateBuffers = 1 << 3,
  EShReflectionAllBlockVariables = 1 << 4,
  EShReflectionUnwrapIOBlocks = 1 << 5,
  EShReflectionAllIOVariables = 1 << 6,
  EShReflectionSharedStd140SSBO = 1 << 7,
  EShReflectionSharedStd140UBO = 1 << 8,
};

enum EShTextureSamplerTransformMode {
  EShTexSampTransKeep,
  EShTexSampTransUpgradeTextureRemoveSampler,
  EShTexSampTransCount,
};

}  // namespace global_scope

enum EShSource { EShSourceNone, EShSourceGlsl, EShSourceHlsl, EShSourceCount };

enum EShClient { EShClientNone, EShClientVulkan, EShClientOpenGL, EShClientCount };

enum EShTargetLanguage { EShTargetNone, EShTargetSpv, EShTargetCount, EshTargetSpv = EShTargetSpv };

// Encoded as by VK_MAKE_API_VERSION.
enum EShTargetClientVersion {
  EShTargetVulkan_1_0 = (1 << 22) | (0 << 12),
  EShTargetVulkan_1_1 = (1 << 22) | (1 << 12),
  EShTargetVulkan_1_2 = (1 << 22) | (2 << 12),
  EShTargetVulkan_1_3 = (1 << 22) | (3 << 12),
  EShTargetVulkan_1_4 = (1 << 22) | (4 << 12),
  EShTargetOpenGL_450 = 450,
  EShTargetClientVersionCount = 6,
};
using EshTargetClientVersion = EShTargetClientVersion;

// Encoded as in the header of a module.
enum EShTargetLanguageVersion {
  EShTargetSpv_1_0 = (1 << 16) | (0 << 8),
  EShTargetSpv_1_1 = (1 << 16) | (1 << 8),
  EShTargetSpv_1_2 = (1 << 16) | (2 << 8),
  EShTargetSpv_1_3 = (1 << 16) | (3 << 8),
  EShTargetSpv_1_4 = (1 << 16) | (4 << 8),
  EShTargetSpv_1_5 = (1 << 16) | (5 << 8),
  EShTargetSpv_1_6 = (1 << 16) | (6 << 8),
  EShTargetLanguageVersionCount = 7,
};

enum TResourceType {
  EResSampler,
  EResTexture,
  EResImage,
  EResUbo,
  EResSsbo,
  EResUav,
  EResCombinedSampler,
  EResAs,
  EResTensor,
  EResCount,
};

enum TBlockStorageClass { EbsUniform, EbsStorageBuffer, EbsPushConstant, EbsNone, EbsCount };

}  // namespace hlspv::glslang_api
