#pragma once

// Properties of intrinsics, for the stages that do not need the whole table.

#include <string_view>

#include "ast/nodes.h"

namespace hlspv {

std::string_view getIntrinsicName(IntrinsicId intrinsic);
// Whether the call needs the associated counter of its buffer, which is the first argument.
bool usesCounter(IntrinsicId intrinsic);
// Whether `intrinsic` depends on the stage, built-ins or streams of an entry point.
bool needsEntryPoint(IntrinsicId intrinsic);
// Whether discarding the result deserves no warning, even if the call has no side effects.
bool allowsUnusedResult(IntrinsicId intrinsic);
// Whether any parameter of `intrinsic` is `out` or `inout`.
bool writesArguments(IntrinsicId intrinsic);
// Whether the call samples its texture with a depth comparison.
bool comparesDepth(IntrinsicId intrinsic);

}  // namespace hlspv
