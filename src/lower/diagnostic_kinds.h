#pragma once

#include "support/diagnostics.h"

namespace hlspv::lowering {

inline constexpr DiagnosticKind<Text> kNoEquivalent{Severity::Error, "no-vulkan-equivalent",
                                                    "'{}' has no equivalent in Vulkan"};
inline constexpr DiagnosticKind<> kBufferStatus{
    Severity::Error, "buffer-residency",
    "Vulkan reports residency only for textures; remove the status argument"};
inline constexpr DiagnosticKind<Text> kAtomicTarget{
    Severity::Error, "atomic-target",
    "'{}' requires a destination in groupshared memory, a writable buffer or a writable texture of scalars; "
    "it cannot be a bit-field"};
inline constexpr DiagnosticKind<Text, Number> kTransferTooLarge{
    Severity::Error, "transfer-too-large",
    "'{}' is too large to load or store as bytes; the limit is {} scalars"};
inline constexpr DiagnosticKind<Text> kNeedsHullShader{
    Severity::Error, "needs-partitioning",
    "'{}' requires a hull shader with a [partitioning] attribute, and all hull shaders must use the same "
    "partitioning"};
inline constexpr DiagnosticKind<Text> kLongVectorInInlineSpirv{
    Severity::Error, "long-vector-in-inline-spirv",
    "inline SPIR-V instruction '{}' cannot take or return a vector of more than 4 components, because such a "
    "vector is emitted as an array"};
inline constexpr DiagnosticKind<Text> kBufferInInlineSpirv{
    Severity::Error, "buffer-in-inline-spirv",
    "inline SPIR-V instruction '{}' cannot take a whole buffer; pass an element by [[vk::ext_reference]]"};
inline constexpr DiagnosticKind<> kUnknownStream{
    Severity::Error, "unknown-stream", "this stream is not an output of a geometry shader's entry point"};
inline constexpr DiagnosticKind<Text, Text> kExportUsesStatic{
    Severity::Error, "export-uses-static",
    "exported function '{}' uses static variable '{}', which only an entry point can initialize; use a "
    "constant or a parameter"};

}  // namespace hlspv::lowering
