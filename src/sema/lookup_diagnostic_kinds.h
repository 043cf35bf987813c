#pragma once

// The diagnostics of name lookup and template instantiation.

#include "support/diagnostics.h"

namespace hlspv::sema {

inline constexpr DiagnosticKind<Text> kUndeclared{Severity::Error, "undeclared", "'{}' is not declared"};
inline constexpr DiagnosticKind<Text, Text> kWrongKindOfName{Severity::Error, "wrong-kind-of-name",
                                                             "'{}' is not {}"};
inline constexpr DiagnosticKind<Text> kAmbiguousName{Severity::Error, "ambiguous-name",
                                                     "the name '{}' is ambiguous"};
inline constexpr DiagnosticKind<> kLookupCandidate{Severity::Note, "lookup-candidate",
                                                   "name lookup found this declaration"};
inline constexpr DiagnosticKind<Text> kOuterLocal{
    Severity::Error, "outer-local",
    "'{}' is a local variable of an enclosing function, and cannot be used here"};
inline constexpr DiagnosticKind<Text> kNotCallable{Severity::Error, "not-callable",
                                                   "a value of type '{}' is not callable"};
inline constexpr DiagnosticKind<Text, Text> kBadTemplateArguments{Severity::Error, "bad-template-arguments",
                                                                  "template '{}' {}"};
inline constexpr DiagnosticKind<Text> kTemplateCandidate{
    Severity::Note, "template-candidate",
    "candidate template '{}' ignored: deduction or substitution failed"};
inline constexpr DiagnosticKind<Text> kUnexpandedPack{Severity::Error, "unexpanded-pack",
                                                      "parameter pack '{}' must be expanded with '...'"};
inline constexpr DiagnosticKind<Text> kPackNotLast{
    Severity::Error, "pack-not-last", "a parameter pack must be the last parameter of template '{}'"};
inline constexpr DiagnosticKind<Text> kInInstance{Severity::Note, "in-instance",
                                                  "in '{}', instantiated here"};

}  // namespace hlspv::sema
