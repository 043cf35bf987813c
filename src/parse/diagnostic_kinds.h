#pragma once

#include "support/diagnostics.h"

namespace hlspv::syntax {

inline constexpr DiagnosticKind<Text, Text> kExpected{Severity::Error, "expected", "expected {}, found {}"};
inline constexpr DiagnosticKind<> kMissingSemicolon{Severity::Error, "missing-semicolon",
                                                    "expected ';' after this token"};
inline constexpr DiagnosticKind<Text> kUnclosed{Severity::Error, "unclosed",
                                                "'{}' has no matching closing bracket"};
inline constexpr DiagnosticKind<Text> kBadNumber{Severity::Error, "bad-number", "'{}' is not a valid number"};
inline constexpr DiagnosticKind<Text> kTruncatedLiteral{
    Severity::Warning, "truncated-literal",
    "the suffix of '{}' selects a 32-bit type, which truncates the value; use 'll' or 'ull'", true};
inline constexpr DiagnosticKind<Text> kBadRegister{
    Severity::Error, "bad-register", "'{}' is not a register, such as 't0', or a space, such as 'space1'"};
inline constexpr DiagnosticKind<Text> kBadPackOffset{
    Severity::Error, "bad-packoffset",
    "'{}' is not valid in 'packoffset'; expected an offset such as 'c1' or 'c1.y'"};

inline constexpr DiagnosticKind<Text> kArrayOfReferences{
    Severity::Error, "array-of-references", "the element type of an array cannot be a reference to '{}'"};
inline constexpr DiagnosticKind<Text> kAutoNeedsValue{
    Severity::Error, "auto-needs-value",
    "'{}' is declared 'auto', but has no initializer to deduce its type from"};
inline constexpr DiagnosticKind<Text> kBadPackExpansion{Severity::Error, "bad-pack-expansion",
                                                        "the pattern of this expansion names {}"};
inline constexpr DiagnosticKind<Text> kEmptyFold{
    Severity::Error, "empty-fold", "a fold of an empty pack with operator '{}' requires an initial value"};
inline constexpr DiagnosticKind<Text> kStaticAssertion{Severity::Error, "static-assertion",
                                                       "static assertion failed{}"};

inline constexpr DiagnosticKind<Text, Text> kMisplaced{Severity::Error, "misplaced", "{} is allowed only {}"};
inline constexpr DiagnosticKind<> kDuplicateCase{Severity::Error, "duplicate-case",
                                                 "duplicate case label in this switch"};
inline constexpr DiagnosticKind<Text> kBadSelector{Severity::Error, "bad-selector",
                                                   "a switch selector must be an integer scalar, not '{}'"};
inline constexpr DiagnosticKind<Text, Text> kReturnNeedsValue{Severity::Error, "return-needs-value",
                                                              "'{}' must return a value of type '{}'"};
inline constexpr DiagnosticKind<Text> kReturnHasValue{Severity::Error, "return-has-value",
                                                      "'{}' returns void, so it cannot return a value"};

}  // namespace hlspv::syntax
