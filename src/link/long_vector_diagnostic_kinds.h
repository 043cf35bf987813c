#pragma once

#include "support/diagnostics.h"

namespace hlspv {

inline constexpr DiagnosticKind<Text> kLongVectorInConstantBuffer{
    Severity::Error, "long-vector-in-constant-buffer",
    "'{}' is or contains a vector of more than 4 components, which a constant or texture buffer cannot "
    "store; "
    "use a StructuredBuffer"};
inline constexpr DiagnosticKind<Text> kLongVectorInSignature{
    Severity::Error, "long-vector-in-signature",
    "'{}' is or contains a vector of more than 4 components, which cannot be an input or output of a shader"};

}  // namespace hlspv
