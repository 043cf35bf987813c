#pragma once

#include "support/diagnostics.h"

namespace hlspv {

inline constexpr DiagnosticKind<Text> kExpandedFromMacro{Severity::Note, "macro-trail",
                                                         "expanded from macro '{}'"};
inline constexpr DiagnosticKind<> kIncludedFrom{Severity::Note, "include-trail",
                                                "in the file included from here"};
inline constexpr DiagnosticKind<Number> kTooManyErrors{Severity::Error, "too-many-errors",
                                                       "more than {} errors; the rest are not shown"};

}  // namespace hlspv
