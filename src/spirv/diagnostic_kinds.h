#pragma once

#include "support/diagnostics.h"

namespace hlspv::spirv {

inline constexpr DiagnosticKind<Text, Number, Text> kTargetTooOld{
    Severity::Error, "target-too-old", "{} require SPIR-V 1.{}; set the target environment to {} or later"};
inline constexpr DiagnosticKind<Text> kExtensionNotAllowed{
    Severity::Error, "extension-not-allowed",
    "extension {} is required, but is not in the list of allowed extensions"};
inline constexpr DiagnosticKind<Text, Text> kWrongStage{Severity::Error, "not-in-this-stage",
                                                        "{} shader cannot use {}"};
inline constexpr DiagnosticKind<Text> kNoDerivatives{
    Severity::Error, "no-derivatives",
    "{} shader has no derivatives for an implicit level of detail; use SampleLevel or SampleGrad"};
inline constexpr DiagnosticKind<> kDerivativeGroupSize{
    Severity::Error, "derivative-group-size",
    "derivatives require numthreads(x, y, z) with x and y even, or (x, 1, 1) with x a multiple of 4"};
inline constexpr DiagnosticKind<> kSharedWorkgroupSize{
    Severity::Error, "shared-group-size",
    "before Vulkan 1.3, a specialization constant in numthreads sets the workgroup size of every entry "
    "point; target vulkan1.3, or compile this entry point separately"};
inline constexpr DiagnosticKind<> kCannotReconverge{
    Severity::Warning, "cannot-reconverge",
    "maximal reconvergence is ignored: Vulkan does not allow it in a shader that calls TraceRay, CallShader "
    "or ReportHit",
    true};
inline constexpr DiagnosticKind<> kClockScope{
    Severity::Error, "clock-scope", "the scope of a clock read must be vk::SubgroupScope or vk::DeviceScope"};
inline constexpr DiagnosticKind<> kHalfInterpolant{
    Severity::Error, "half-interpolant",
    "Vulkan does not support the EvaluateAttribute functions on a 16-bit input; declare the input as float"};
inline constexpr DiagnosticKind<Text> kNotInNvMesh{
    Severity::Error, "not-in-nv-mesh",
    "SPV_NV_mesh_shader does not support {}; target vulkan1.2 or later, with SPV_EXT_mesh_shader"};
inline constexpr DiagnosticKind<> kVariableOffset{Severity::Error, "variable-texel-offset",
                                                  "a texel offset must be a constant; if it depends on a "
                                                  "loop's induction variable, mark the loop [unroll]"};

inline constexpr DiagnosticKind<Number> kTexelOffsetRange{
    Severity::Warning, "texel-offset-range",
    "texel offset {} is outside the range from -8 to 7 that every Vulkan device supports", true};
inline constexpr DiagnosticKind<Text> kConflictingRayFlags{
    Severity::Warning, "conflicting-ray-flags",
    "Vulkan allows at most one of the ray flags {}; the result of this traversal is undefined", true};

inline constexpr DiagnosticKind<Text> kNotInNativeHeap{
    Severity::Error, "not-in-native-heap",
    "a native descriptor heap cannot hold {}; bind the resource, or remove -fspv-use-descriptor-heap"};
inline constexpr DiagnosticKind<> kHeapStrideTooSmall{
    Severity::Error, "heap-stride-too-small",
    "the default stride of the resource heap does not cover acceleration structures in this stage; specify "
    "-fspv-extension=SPV_KHR_ray_query or -fvk-resource-heap-stride"};

inline constexpr DiagnosticKind<Text> kAtomicImageFormat{
    Severity::Error, "atomic-image-format",
    "an atomic operation requires an image with one 32-bit or 64-bit channel, but '{}' has another format"};
inline constexpr DiagnosticKind<Text, Text> kOverlappingMembers{Severity::Error, "overlapping-members",
                                                                "'{}' overlaps '{}'; check their offsets"};
inline constexpr DiagnosticKind<Text, Number, Number> kMisalignedMember{
    Severity::Error, "misaligned-member", "'{}' is at offset {}, which is not a multiple of {}"};
inline constexpr DiagnosticKind<Text> kNeedsScalarLayout{
    Severity::Warning, "needs-scalar-layout",
    "'{}' requires Vulkan's scalarBlockLayout feature: a member is not aligned, straddles 16 bytes, "
    "or lies in the padding of an array or matrix",
    true};

inline constexpr DiagnosticKind<Text> kSpecializedArrayCopy{
    Severity::Error, "specialized-array-copy",
    "'{}' has a length that depends on a specialization constant, so SPIR-V cannot copy it as one value "
    "here; "
    "copy its elements in a loop"};
inline constexpr DiagnosticKind<Text> kUnsizedArray{
    Severity::Error, "unsized-array-here",
    "Vulkan allows the unsized array '{}' only as the last member of a storage buffer"};
inline constexpr DiagnosticKind<Text> kOpaqueInMemory{
    Severity::Error, "opaque-in-memory",
    "Vulkan cannot store the opaque type '{}' in a buffer, a struct or a variable"};
inline constexpr DiagnosticKind<Text> kVariableLiteral{Severity::Error, "variable-literal",
                                                       "the argument for '{}' must be a scalar constant"};
inline constexpr DiagnosticKind<> kSharedFlatInput{
    Severity::Error, "input-shared-by-stages",
    "a function that is not inlined cannot read this input for both a vertex and a pixel shader"};
inline constexpr DiagnosticKind<Number, Text, Number> kTooManyMeshOutputs{
    Severity::Error, "too-many-mesh-outputs",
    "SetMeshOutputCounts specifies {} {}, but the entry point declares a maximum of {}"};
inline constexpr DiagnosticKind<> kMultiplePushConstants{
    Severity::Error, "push-constants-used-twice",
    "an entry point can use only one push constant block, but this is its second"};
inline constexpr DiagnosticKind<> kMultipleMeshPayloads{
    Severity::Error, "second-mesh-payload",
    "an entry point can have only one mesh payload, but this is its second"};
inline constexpr DiagnosticKind<> kMultipleHitAttributes{
    Severity::Error, "second-hit-attributes",
    "an intersection shader can report only one hit attribute type in Vulkan, but this is its second"};
inline constexpr DiagnosticKind<Number, Text> kSpirvLimitExceeded{Severity::Error, "past-spirv-limit",
                                                                  "SPIR-V allows at most {} {}"};
inline constexpr DiagnosticKind<> kInstructionTooLong{
    Severity::Error, "instruction-too-long",
    "a SPIR-V instruction would exceed the limit of 65,535 words; use a smaller array, struct or name"};

}  // namespace hlspv::spirv
