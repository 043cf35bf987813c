#pragma once

#include "support/diagnostics.h"

namespace hlspv {

// Entry points and calls.
inline constexpr DiagnosticKind<Text, Text> kEntryPointNotFound{
    Severity::Error, "entry-point-not-found", "entry point '{}' was not found; the file defines {}"};
inline constexpr DiagnosticKind<Text> kEntryPointOverloaded{
    Severity::Error, "entry-point-overloaded", "'{}' is overloaded, so it cannot be an entry point"};
inline constexpr DiagnosticKind<> kEmptyLibrary{
    Severity::Error, "empty-library",
    "the library has no entry point; mark one with [shader(\"...\")], or compile for a single stage"};
inline constexpr DiagnosticKind<> kExportNeedsUniversalTarget{
    Severity::Error, "export-needs-universal-target",
    "Vulkan cannot link modules, and this one only exports functions; use the target 'universal1.5'"};
inline constexpr DiagnosticKind<Text> kExportReturnsResource{
    Severity::Error, "export-returns-resource",
    "'{}' returns a resource, so it must be inlined and cannot be exported"};
inline constexpr DiagnosticKind<Text, Text> kMissingStageAttribute{Severity::Error, "missing-stage-attribute",
                                                                   "entry point '{}' needs {}"};
inline constexpr DiagnosticKind<Text, Text> kBadStageAttribute{Severity::Error, "bad-stage-attribute",
                                                               "'{}' is not {}"};
inline constexpr DiagnosticKind<Text> kConflictingAttributes{
    Severity::Error, "conflicting-attributes", "the entry point has conflicting declarations for {}"};
inline constexpr DiagnosticKind<Text> kPatchFunctionNotFound{Severity::Error, "patch-function-not-found",
                                                             "patch constant function '{}' is not defined"};
inline constexpr DiagnosticKind<> kWaveSizeIgnored{
    Severity::Warning, "wave-size-ignored",
    "SPIR-V cannot express [WaveSize]; set the pipeline's required "
    "subgroup size (VK_EXT_subgroup_size_control)"};
inline constexpr DiagnosticKind<Text> kRecursion{Severity::Error, "recursion",
                                                 "recursion is not supported: {}"};
inline constexpr DiagnosticKind<Text> kUndefinedFunction{Severity::Error, "undefined-function",
                                                         "'{}' is called but has no body"};

// Native descriptor heaps.
inline constexpr DiagnosticKind<Text, Number> kBadHeapStride{
    Severity::Error, "bad-heap-stride",
    "the {} heap's stride is {}, but must be a power of two from 8 to 256"};
inline constexpr DiagnosticKind<Text> kStrideNeedsNativeHeap{
    Severity::Error, "stride-needs-native-heap",
    "a stride for the {} heap requires -fspv-use-descriptor-heap"};

// Stage variables.
inline constexpr DiagnosticKind<Text, Text> kBadEntryParameter{Severity::Error, "bad-entry-parameter",
                                                               "'{}' {}"};
inline constexpr DiagnosticKind<Text> kMissingSemantic{Severity::Error, "missing-semantic",
                                                       "stage variable '{}' needs a semantic"};
inline constexpr DiagnosticKind<Text, Text> kSemanticNotInStage{Severity::Error, "semantic-not-in-stage",
                                                                "this stage has no {} '{}'"};
inline constexpr DiagnosticKind<Text> kUnknownSystemValue{
    Severity::Error, "unknown-system-value", "semantic '{}' starts with 'SV_' but is not a system value"};
inline constexpr DiagnosticKind<Text> kUnknownSystemValueWarning{
    Severity::Warning, "reserved-semantic-prefix",
    "semantic '{}' starts with 'SV_' but is not a system value, so it is a user-defined stage variable",
    true};
inline constexpr DiagnosticKind<Text, Text> kUnconnectedVariable{
    Severity::Warning, "unconnected-stage-variable", "this stage has no {} '{}', so it is ignored", true};
inline constexpr DiagnosticKind<Text> kPlainSystemValue{
    Severity::Warning, "plain-system-value",
    "as in glslang, '{}' is a user-defined stage variable; use [[vk::builtin]] for the built-in", true};
inline constexpr DiagnosticKind<Text, Text> kBadStageType{Severity::Error, "bad-stage-type",
                                                          "stage variable '{}' cannot have type '{}'"};
inline constexpr DiagnosticKind<Text> kDuplicateOutput{Severity::Error, "duplicate-output",
                                                       "'{}' is already an output"};
inline constexpr DiagnosticKind<Text, Text, Number> kLocationOverlap{Severity::Error, "location-overlap",
                                                                     "'{}' and '{}' overlap at location {}"};
inline constexpr DiagnosticKind<Text, Number> kTooManyLocations{
    Severity::Error, "too-many-locations", "'{}' does not fit in the first {} locations"};
inline constexpr DiagnosticKind<> kBadBlendIndex{
    Severity::Error, "bad-blend-index",
    "[[vk::index]] applies only to pixel shader outputs, and must be 0 or 1"};
inline constexpr DiagnosticKind<Text> kSpecializedStageVariable{
    Severity::Error, "specialized-stage-variable",
    "a stage input or output cannot have type '{}', whose length depends on a specialization constant"};
inline constexpr DiagnosticKind<Number> kTooManyStageVariables{
    Severity::Error, "too-many-stage-variables",
    "an entry point's inputs and outputs are limited to {} members and array elements"};
inline constexpr DiagnosticKind<Text> kMeshOutputRead{
    Severity::Error, "mesh-output-read", "mesh output '{}' can only be written; keep a local copy"};
inline constexpr DiagnosticKind<Text> kMeshOutputArgument{
    Severity::Error, "mesh-output-argument",
    "'{}' writes a mesh shader's outputs, so every call must pass it the same outputs"};

// Uniforms and resources.
inline constexpr DiagnosticKind<Text, Text> kBadUniformType{Severity::Error, "bad-uniform-type",
                                                            "uniform '{}' cannot have or contain type '{}'"};
inline constexpr DiagnosticKind<Text, Number> kTooManyResources{
    Severity::Error, "too-many-resources", "'{}' splits into more than {} members and array elements"};
inline constexpr DiagnosticKind<Text> kBadBlockAttribute{
    Severity::Error, "bad-block-attribute",
    "'{}' must be a struct or a constant buffer to be push constants or a shader record"};
inline constexpr DiagnosticKind<Text> kUnknownImageFormat{Severity::Error, "unknown-image-format",
                                                          "'{}' is not an image format"};
inline constexpr DiagnosticKind<Text, Text> kImageFormatMismatch{
    Severity::Error, "image-format-mismatch", "format '{}' is incompatible with texel type '{}'"};
inline constexpr DiagnosticKind<Text, Text> kUnusedImageFormatMismatch{
    Severity::Warning, "unused-image-format-mismatch",
    "format '{}' is incompatible with texel type '{}', and is ignored", true};
inline constexpr DiagnosticKind<Text> kUnmappedRegister{
    Severity::Error, "unmapped-register",
    "the options map registers to bindings explicitly, but have no mapping for '{}'"};
inline constexpr DiagnosticKind<Text> kBindingOutOfRange{Severity::Error, "binding-out-of-range",
                                                         "the binding of '{}' is negative or too large"};
inline constexpr DiagnosticKind<Text, Text, Number, Number> kBindingCollision{
    Severity::Warning, "binding-collision",
    "'{}' and '{}' both have binding {} in set {}; shift or change one of the bindings", true};

}  // namespace hlspv
