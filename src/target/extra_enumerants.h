#pragma once

// Enumerants that are missing from the oldest supported SPIRV-Headers.

#include <spirv/unified1/spirv.hpp11>

namespace hlspv::extra_enumerants {

inline constexpr auto kCapabilityQuadControlKHR = static_cast<spv::Capability>(5087);

inline constexpr auto kCapabilityCooperativeMatrixKHR = static_cast<spv::Capability>(6022);

inline constexpr auto kCapabilityUntypedPointersKHR = static_cast<spv::Capability>(4473);
inline constexpr auto kOpTypeUntypedPointerKHR = static_cast<spv::Op>(4417);
inline constexpr auto kOpUntypedVariableKHR = static_cast<spv::Op>(4418);
inline constexpr auto kOpUntypedAccessChainKHR = static_cast<spv::Op>(4419);

inline constexpr auto kCapabilityDescriptorHeapEXT = static_cast<spv::Capability>(5128);
inline constexpr auto kOpTypeBufferEXT = static_cast<spv::Op>(5115);
inline constexpr auto kOpBufferPointerEXT = static_cast<spv::Op>(5119);
inline constexpr auto kOpUntypedImageTexelPointerEXT = static_cast<spv::Op>(5126);
inline constexpr auto kOpConstantSizeOfEXT = static_cast<spv::Op>(5129);
inline constexpr auto kBuiltInSamplerHeapEXT = static_cast<spv::BuiltIn>(5122);
inline constexpr auto kBuiltInResourceHeapEXT = static_cast<spv::BuiltIn>(5123);
inline constexpr auto kDecorationArrayStrideIdEXT = static_cast<spv::Decoration>(5124);

inline constexpr auto kCapabilityRayTracingPositionFetchKHR = static_cast<spv::Capability>(5336);
inline constexpr auto kCapabilityRayQueryPositionFetchKHR = static_cast<spv::Capability>(5391);
inline constexpr auto kBuiltInHitTriangleVertexPositionsKHR = static_cast<spv::BuiltIn>(5335);

inline constexpr auto kCapabilityShaderInvocationReorderEXT = static_cast<spv::Capability>(5388);
inline constexpr auto kOpTypeHitObjectEXT = static_cast<spv::Op>(5313);
inline constexpr auto kStorageClassHitObjectAttributeEXT = static_cast<spv::StorageClass>(5411);

inline constexpr auto kExecutionModeQuadDerivativesKHR = static_cast<spv::ExecutionMode>(5088);
inline constexpr auto kExecutionModeRequireFullQuadsKHR = static_cast<spv::ExecutionMode>(5089);
inline constexpr auto kExecutionModeMaximallyReconvergesKHR = static_cast<spv::ExecutionMode>(6023);

}  // namespace hlspv::extra_enumerants
