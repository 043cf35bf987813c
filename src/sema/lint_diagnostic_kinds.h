#pragma once

// Diagnostics for code that parses and type-checks but is probably a mistake. support/peer_warnings.cpp has
// the groups and the default severity of each warning.

#include "support/diagnostics.h"

namespace hlspv::sema {

// Operators.
inline constexpr DiagnosticKind<Text> kAssignmentAsCondition{
    Severity::Warning, "assignment-as-condition",
    "the condition is an assignment; use '{}' to compare, or add parentheses if the assignment is intended"};
inline constexpr DiagnosticKind<> kParenthesizedEquality{
    Severity::Warning, "parentheses-equality",
    "redundant parentheses around '==' suggest that an assignment is intended"};
inline constexpr DiagnosticKind<Text, Text> kLowerPrecedence{
    Severity::Warning, "parentheses",
    "'{1}' is evaluated before '{0}'; add parentheses to make the order explicit"};
inline constexpr DiagnosticKind<Text, Text> kBitwiseAndInOr{Severity::Warning, "bitwise-op-parentheses",
                                                            kLowerPrecedence.format};
inline constexpr DiagnosticKind<Text, Text> kLogicalAndInOr{Severity::Warning, "logical-op-parentheses",
                                                            kLowerPrecedence.format};
inline constexpr DiagnosticKind<Text, Text> kAdditionInShift{Severity::Warning, "shift-op-parentheses",
                                                             kLowerPrecedence.format};
inline constexpr DiagnosticKind<Text> kUnsequenced{
    Severity::Warning, "unsequenced",
    "unsequenced modification and use of '{}'; the order differs between compilers"};
inline constexpr DiagnosticKind<> kCommaInInitializer{
    Severity::Warning, "comma-in-init",
    "the comma operator discards its left operand; a constructor needs a type name before the parentheses"};

inline constexpr DiagnosticKind<Text, Number> kIntegerOverflow{
    Severity::Warning, "integer-overflow", "this constant expression overflows type '{}', and wraps to {}"};

// Conversions.
inline constexpr DiagnosticKind<Text> kLiteralConversion{
    Severity::Warning, "literal-conversion", "implicit conversion to '{}' changes the value of this literal"};
inline constexpr DiagnosticKind<Text, Number, Number> kConstantConversion{
    Severity::Warning, "constant-conversion", "implicit conversion to '{}' changes the value from {} to {}"};
inline constexpr DiagnosticKind<Text, Text> kPrecisionLoss{
    Severity::Warning, "precision-loss", "implicit conversion from '{}' to the narrower '{}' may lose data"};
inline constexpr DiagnosticKind<Text, Text> kLiteralRange{Severity::Warning, "literal-range",
                                                          "literal '{}' is too {} for type 'float'"};

// Statements.
inline constexpr DiagnosticKind<Text> kUnusedComparison{Severity::Warning, "unused-comparison",
                                                        "the result of '{}' is unused"};
inline constexpr DiagnosticKind<> kUnusedValue{Severity::Warning, "unused-value",
                                               "the value of this expression is unused"};
inline constexpr DiagnosticKind<Text> kUnusedIntrinsicResult{
    Severity::Warning, "unused-intrinsic-result",
    "'{}' does not modify its arguments, and its result is unused"};
inline constexpr DiagnosticKind<Text> kEmptyBody{
    Severity::Warning, "empty-body",
    "this ';' is the whole body of the {}; put it on its own line if that is intended"};
inline constexpr DiagnosticKind<> kDanglingElse{
    Severity::Warning, "dangling-else",
    "the 'else' belongs to this inner 'if'; add braces to make that explicit"};
inline constexpr DiagnosticKind<Text> kForRedefinition{
    Severity::Warning, "for-redefinition",
    "'{}' shadows an earlier declaration, even after the loop; HLSL 2021 scopes it to the loop"};
inline constexpr DiagnosticKind<> kBoolSelector{Severity::Warning, "switch-bool",
                                                "the selector of this switch has type 'bool'"};
inline constexpr DiagnosticKind<Text> kUnhandledEnumerator{
    Severity::Warning, "switch", "this switch has no default and no case for enumerator '{}'"};
inline constexpr DiagnosticKind<Text, Text> kCaseTypeMismatch{
    Severity::Error, "case-type-mismatch",
    "this case value has type '{}', but the selector has enum type '{}'; use an enumerator or a cast"};
inline constexpr DiagnosticKind<Number> kUnmatchedSelector{
    Severity::Warning, "unmatched-selector",
    "this switch has no default and no case for its constant selector {}"};

// Control flow.
inline constexpr DiagnosticKind<Text> kNoReturnStatement{
    Severity::Error, "no-return-statement", "'{}' must return a value, but has no return statement"};
inline constexpr DiagnosticKind<Text> kSometimesUnwritten{
    Severity::Warning, "parameter-usage", "'out' parameter '{}' is not written on every path"};

// Specifiers.
inline constexpr DiagnosticKind<Text> kDuplicateSpecifier{Severity::Warning, "duplicate-decl-specifier",
                                                          "specifier '{}' is repeated"};
inline constexpr DiagnosticKind<Text, Text> kMajornessOnNonMatrix{Severity::Error, "majorness-on-non-matrix",
                                                                  "'{}' requires a matrix type, not '{}'"};
inline constexpr DiagnosticKind<Text> kReferenceVariable{
    Severity::Error, "reference-variable",
    "'{}' has a reference type, which HLSL does not support; decltype yields one for a parenthesized lvalue "
    "or an 'out' parameter"};

// Attributes.
inline constexpr DiagnosticKind<Text, Text> kMisplacedAttribute{Severity::Error, "misplaced-attribute",
                                                                "attribute '{}' applies only to {}"};
inline constexpr DiagnosticKind<Text, Text> kIgnoredAttribute{Severity::Warning, "ignored-attributes",
                                                              kMisplacedAttribute.format};
inline constexpr DiagnosticKind<Text, Text> kIgnoredStatementAttribute{
    Severity::Warning, "attribute-statement", kMisplacedAttribute.format};
inline constexpr DiagnosticKind<Text> kSemanticOnLocal{Severity::Error, "semantic-on-local",
                                                       "local variable '{}' cannot have a semantic"};
inline constexpr DiagnosticKind<> kConflictingLoopAttributes{
    Severity::Error, "conflicting-loop-attributes", "a loop cannot have 'unroll' with 'loop' or 'fastopt'"};

}  // namespace hlspv::sema
