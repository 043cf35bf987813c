#pragma once

#include "support/diagnostics.h"

namespace hlspv::sema {

inline constexpr DiagnosticKind<Text> kLongVectorNeedsShaderModel{
    Severity::Error, "long-vector-shader-model",
    "'{}' has more than 4 components, which requires Shader Model 6.9 or later"};
inline constexpr DiagnosticKind<Text, Text> kLongVectorSwizzle{
    Severity::Error, "long-vector-swizzle",
    "invalid swizzle '{}' for type '{}': a vector of more than 4 components has no swizzles; use a "
    "subscript"};
inline constexpr DiagnosticKind<Number, Text, Text> kLongVectorArgument{
    Severity::Error, "long-vector-argument",
    "argument {} of '{}' has type '{}', but cannot be or contain a vector of more than 4 components"};

}  // namespace hlspv::sema
