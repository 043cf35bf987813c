#pragma once

#include "support/diagnostics.h"

namespace hlspv::pp {

// Characters.
inline constexpr DiagnosticKind<> kBadUtf16{
    Severity::Error, "bad-utf16",
    "the file has a UTF-16 byte order mark but is not valid UTF-16; save it as UTF-8"};
inline constexpr DiagnosticKind<Text, Text> kInvalidCharacter{Severity::Error, "stray-character",
                                                              "stray {} in the source{}"};
inline constexpr DiagnosticKind<Text> kUnterminatedQuote{Severity::Error, "unterminated-quote",
                                                         "missing terminating {} character"};
inline constexpr DiagnosticKind<> kUnterminatedComment{Severity::Error, "unterminated-comment",
                                                       "unterminated comment: expected '*/'"};

// Directives.
inline constexpr DiagnosticKind<Text, Text> kUnknownDirective{Severity::Error, "unknown-directive",
                                                              "'#{}' is not a preprocessor directive{}"};
inline constexpr DiagnosticKind<> kGlslVersion{
    Severity::Error, "glsl-version", "'#version' is a GLSL directive; hlspv compiles HLSL for Vulkan"};
inline constexpr DiagnosticKind<Text> kExtraTokens{Severity::Warning, "extra-tokens",
                                                   "extra tokens at the end of '#{}' are ignored"};
inline constexpr DiagnosticKind<Text> kErrorDirective{Severity::Error, "error-directive", "#error {}"};
inline constexpr DiagnosticKind<Text> kWarningDirective{Severity::Warning, "warning-directive",
                                                        "#warning {}"};
inline constexpr DiagnosticKind<> kBadLineDirective{
    Severity::Error, "bad-line-directive",
    "'#line' takes a line number up to 2147483647, then an optional file name in quotes"};
inline constexpr DiagnosticKind<Text, Number> kLimitExceeded{Severity::Error, "preprocessor-limit",
                                                             "too many {}: the limit is {}"};

// Conditions.
inline constexpr DiagnosticKind<Text> kNoOpenCondition{Severity::Error, "no-open-condition",
                                                       "'#{}' without a matching '#if'"};
inline constexpr DiagnosticKind<Text> kBranchAfterElse{Severity::Error, "branch-after-else",
                                                       "'#{}' after '#else'"};
inline constexpr DiagnosticKind<> kUnterminatedCondition{
    Severity::Error, "unterminated-condition",
    "unterminated conditional directive: expected '#endif' before the end of the file"};
inline constexpr DiagnosticKind<Text, Text> kBadCondition{Severity::Error, "bad-if-expression",
                                                          "expected {} in the condition, but found {}"};
inline constexpr DiagnosticKind<Text> kUndefinedMacroCalled{
    Severity::Error, "undefined-macro-called",
    "'{}' is called in a condition, but is not a function-like macro"};
inline constexpr DiagnosticKind<> kConditionDividesByZero{Severity::Error, "condition-divides-by-zero",
                                                          "division by zero in the condition"};

// Includes.
inline constexpr DiagnosticKind<> kExpectedHeaderName{Severity::Error, "expected-header-name",
                                                      "expected \"file\" or <file>"};
inline constexpr DiagnosticKind<Text, Text> kIncludeNotFound{Severity::Error, "include-not-found",
                                                             "cannot find '{}'{}"};
inline constexpr DiagnosticKind<Text, Text> kIncludeUnreadable{Severity::Error, "include-unreadable",
                                                               "cannot read '{}': {}"};
inline constexpr DiagnosticKind<Text, Text> kIncludeAmbiguous{
    Severity::Error, "include-ambiguous",
    "no file is named '{}', and several match it case-insensitively: {}"};
inline constexpr DiagnosticKind<> kIncludeInArguments{
    Severity::Error, "include-in-arguments", "'#include' is not allowed in the arguments of a macro"};

// Macros.
inline constexpr DiagnosticKind<Text> kExpectedMacroName{Severity::Error, "expected-macro-name",
                                                         "expected a macro name after '{}'"};
inline constexpr DiagnosticKind<Text> kMacroRedefined{Severity::Warning, "macro-redefined",
                                                      "macro '{}' is redefined with a different definition"};
inline constexpr DiagnosticKind<Text> kMacroDefinedHere{Severity::Note, "macro-defined-here",
                                                        "macro '{}' was defined here"};
inline constexpr DiagnosticKind<Text> kBadParameterList{Severity::Error, "bad-macro-parameters",
                                                        "expected {} in the macro's parameters"};
inline constexpr DiagnosticKind<> kPasteWithoutOperand{Severity::Error, "paste-without-operand",
                                                       "'##' requires an operand on each side"};
inline constexpr DiagnosticKind<> kStringizeWithoutParameter{
    Severity::Error, "stringize-without-parameter", "'#' must be followed by a parameter of the macro"};
inline constexpr DiagnosticKind<> kBadVaOpt{
    Severity::Error, "bad-va-opt", "'__VA_OPT__' takes tokens in balanced parentheses, and cannot be nested"};
inline constexpr DiagnosticKind<Text, Text> kBadPaste{
    Severity::Warning, "invalid-token-paste",
    "pasting '{}' and '{}' does not form a valid token, so both are kept; remove the '##'"};
inline constexpr DiagnosticKind<Text> kUnterminatedMacroCall{
    Severity::Error, "unterminated-macro-call", "the arguments of macro '{}' have no closing ')'"};
inline constexpr DiagnosticKind<Text, Text, Number, Text, Number> kMacroArgumentCount{
    Severity::Error, "macro-argument-count", "macro '{}' takes {}{} argument{}, but is given {}"};
inline constexpr DiagnosticKind<Text, Text> kBadOperatorOperand{Severity::Error, "bad-preprocessor-operand",
                                                                "'{}' takes {} in parentheses"};

// Pragmas.
inline constexpr DiagnosticKind<Text, Text> kIgnoredPragma{Severity::Warning, "ignored-pragmas",
                                                           "'#pragma {}' is ignored: expected {}"};
inline constexpr DiagnosticKind<Text> kPragmaMessage{Severity::Warning, "pragma-message", "{}", true};
inline constexpr DiagnosticKind<> kBadStagePragma{
    Severity::Error, "bad-stage-pragma",
    "'#pragma shader_stage' takes a stage in parentheses, such as vertex, fragment or compute"};
inline constexpr DiagnosticKind<> kConflictingStagePragma{
    Severity::Error, "conflicting-stage-pragma",
    "an earlier '#pragma shader_stage' specifies a different stage"};

}  // namespace hlspv::pp
