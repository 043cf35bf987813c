#pragma once

#include "support/diagnostics.h"

namespace hlspv::sema {

inline constexpr DiagnosticKind<Text> kBoolArithmeticAssignment{
    Severity::Error, "bool-arithmetic-assignment",
    "an lvalue of type '{}' cannot be incremented, decremented or updated with an arithmetic or shift "
    "operator"};
inline constexpr DiagnosticKind<Text, Text> kOutputArgumentSize{
    Severity::Error, "output-argument-size",
    "an argument of type '{}' cannot be passed to an output parameter of type '{}': their sizes differ"};

}  // namespace hlspv::sema
