#pragma once

#include "support/diagnostics.h"

namespace hlspv {

inline constexpr DiagnosticKind<Text, Text> kUnreadableSource{Severity::Error, "unreadable-source",
                                                              "cannot read '{}': {}"};
inline constexpr DiagnosticKind<Text, Number, Text> kInvalidOption{Severity::Error, "invalid-option",
                                                                   "option '{}' is {}, but must be {}"};
inline constexpr DiagnosticKind<Text> kUnknownStage{
    Severity::Error, "unknown-stage",
    "cannot infer the shader stage of '{}'; specify it, as in '-S frag', or use a file name such as "
    "'sky.frag.hlsl'"};
inline constexpr DiagnosticKind<Text, Number, Text> kStackUnavailable{
    Severity::Error, "stack-unavailable",
    "'{}' is nested so deeply that it needs a thread with a {} MB stack, which cannot be started: {}"};

}  // namespace hlspv
