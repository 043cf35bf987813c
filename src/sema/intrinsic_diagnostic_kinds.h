#pragma once

#include "support/diagnostics.h"

namespace hlspv::intrinsics {

inline constexpr DiagnosticKind<Text, Text> kNoMethod{Severity::Error, "no-such-method",
                                                      "'{}' has no method '{}'"};
inline constexpr DiagnosticKind<Text, Text, Number> kArgumentCount{
    Severity::Error, "intrinsic-argument-count", "wrong number of arguments: '{}' takes {}, but is given {}"};
inline constexpr DiagnosticKind<Text, Text> kArgumentTypes{Severity::Error, "intrinsic-argument-types",
                                                           "'{}' cannot be called with ({})"};
inline constexpr DiagnosticKind<Number, Text, Text> kArgumentKind{Severity::Error, "intrinsic-argument-kind",
                                                                  "argument {} of '{}' must be {}"};
inline constexpr DiagnosticKind<Text, Text> kTemplateArguments{
    Severity::Error, "intrinsic-template-arguments", "'{}' takes {}"};
inline constexpr DiagnosticKind<Text> kNotPlainData{
    Severity::Error, "not-plain-data",
    "'{}' cannot be loaded or stored as bytes: it must contain only numeric types"};
inline constexpr DiagnosticKind<Number> kBadAlignment{Severity::Error, "pointer-alignment",
                                                      "alignment {} is not a power of two"};
inline constexpr DiagnosticKind<Text, Text> kUnrelatedPointer{
    Severity::Error, "unrelated-pointer-cast",
    "'{}' is not a base class of '{}'; use vk::reinterpret_pointer_cast"};

}  // namespace hlspv::intrinsics
