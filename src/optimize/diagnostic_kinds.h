#pragma once

#include "support/diagnostics.h"

namespace hlspv {

inline constexpr DiagnosticKind<Number> kTooMuchCode{
    Severity::Error, "too-much-code",
    "inlining and unrolling exceed the limit of {} steps; use "
    "[noinline] or [loop] on the largest functions or loops"};
inline constexpr DiagnosticKind<Text> kInlinedFrom{Severity::Note, "inlined-from",
                                                   "while inlining '{}' here"};
inline constexpr DiagnosticKind<Number> kControlFlowTooDeep{
    Severity::Error, "control-flow-too-deep",
    "control flow nesting depth exceeds the SPIR-V limit of {} after inlining"};
inline constexpr DiagnosticKind<> kResourceNotAssigned{Severity::Error, "resource-not-assigned",
                                                       "use of a resource variable that is never assigned"};
inline constexpr DiagnosticKind<Text> kObjectNotKnown{
    Severity::Error, "object-not-known",
    "object of type '{}' is selected at run time, but Vulkan requires it to be known at compile time"};
inline constexpr DiagnosticKind<> kHitObjectOverwritten{
    Severity::Error, "hit-object-overwritten",
    "this call overwrites its result from an earlier loop iteration, which is still in use; Vulkan cannot "
    "copy "
    "a hit object, so read its properties before this call"};
inline constexpr DiagnosticKind<> kFloatBitwiseTarget{
    Severity::Error, "float-bitwise-target",
    "Vulkan compares and exchanges only integers, so a FloatBitwise atomic requires groupshared memory or a "
    "RWByteAddressBuffer"};
inline constexpr DiagnosticKind<Text> kFloatBitwiseConflict{
    Severity::Error, "float-bitwise-conflict",
    "'{}' is stored as integers for a FloatBitwise atomic, but this operation requires it to be stored as "
    "floats"};
inline constexpr DiagnosticKind<> kAtomicOnLocal{
    Severity::Error, "atomic-on-local",
    "the destination of an atomic operation must be groupshared or in a writable resource"};
inline constexpr DiagnosticKind<> kInterpolantNotInput{
    Severity::Error, "interpolant-not-input",
    "the value to interpolate must be an unmodified input of the pixel shader"};

}  // namespace hlspv
