#pragma once

#include "support/diagnostics.h"

namespace hlspv::sema {

// Names.
inline constexpr DiagnosticKind<Text> kRedefinition{Severity::Error, "redefinition",
                                                    "'{}' is already defined"};
inline constexpr DiagnosticKind<> kPreviousDeclaration{Severity::Note, "earlier-declaration",
                                                       "previous declaration is here"};
inline constexpr DiagnosticKind<Text> kDidYouMean{Severity::Note, "did-you-mean", "did you mean '{}'?"};
inline constexpr DiagnosticKind<Text, Text> kNoMember{Severity::Error, "no-member",
                                                      "'{}' has no member named '{}'"};

// Types.
inline constexpr DiagnosticKind<Text> kNeeds16BitTypes{
    Severity::Error, "needs-16-bit-types",
    "type '{}' requires 16-bit types: pass --hlsl-enable-16bit-types, or -enable-16bit-types to 'hlspv dxc'"};
inline constexpr DiagnosticKind<Text, Text> kBadTypeArguments{
    Severity::Error, "bad-type-arguments", "invalid template arguments for '{}': expected {}"};
inline constexpr DiagnosticKind<Text, Text> kUnsupportedFeature{
    Severity::Error, "unsupported-feature", "'{}' is part of {}, which hlspv does not support"};
inline constexpr DiagnosticKind<Text> kIncompleteType{Severity::Error, "incomplete-type",
                                                      "use of incomplete type '{}'"};
inline constexpr DiagnosticKind<Text> kUnsizedArray{Severity::Error, "unsized-array",
                                                    "array '{}' requires a size or an initializer list"};
inline constexpr DiagnosticKind<Number> kBadArraySize{Severity::Error, "bad-array-size",
                                                      "invalid array size {}"};
inline constexpr DiagnosticKind<Text> kSpecializedArrayElements{
    Severity::Error, "specialized-array-elements",
    "'{}' has a length that depends on a specialization constant, so it cannot be initialized, converted or "
    "compared element by element; use a loop"};
inline constexpr DiagnosticKind<> kSpecializedResourceArray{
    Severity::Error, "specialized-resource-array",
    "a resource array sized by a specialization constant must be one-dimensional and contain no structs"};
inline constexpr DiagnosticKind<Text, Number> kLimitExceeded{Severity::Error, "past-limit",
                                                             "{} exceeds the limit of {}"};
inline constexpr DiagnosticKind<Text> kBadBitField{Severity::Error, "bad-bit-field", "a bit-field {}"};
inline constexpr DiagnosticKind<Text> kBadBase{Severity::Error, "bad-base", "base type '{}' is not a struct"};
inline constexpr DiagnosticKind<Text> kNoSize{Severity::Error, "no-size", "type '{}' has no size in memory"};

// Conversions.
inline constexpr DiagnosticKind<Text, Text> kNoConversion{Severity::Error, "no-conversion",
                                                          "cannot convert '{}' to '{}'"};
inline constexpr DiagnosticKind<Text, Text> kNoCast{Severity::Error, "no-cast", "cannot cast '{}' to '{}'"};
inline constexpr DiagnosticKind<Text, Text> kTruncation{Severity::Warning, "conversion",
                                                        "implicit truncation from '{}' to '{}'"};
inline constexpr DiagnosticKind<Text, Number, Number> kWrongComponentCount{
    Severity::Error, "wrong-component-count",
    "wrong number of components for type '{}': expected {}, found {}"};
inline constexpr DiagnosticKind<Text> kBadCondition{
    Severity::Error, "bad-condition",
    "a condition must be a scalar, not '{}'; use any() or all() on a vector"};
inline constexpr DiagnosticKind<Text> kNotWritable{Severity::Error, "not-writable", "cannot write to {}"};
inline constexpr DiagnosticKind<Text> kNotConstant{Severity::Error, "not-constant",
                                                   "{} must be a constant integer"};
inline constexpr DiagnosticKind<> kUntypedDescriptor{
    Severity::Error, "untyped-descriptor",
    "a descriptor heap's element must be converted to a resource type"};

// Operators.
inline constexpr DiagnosticKind<Text, Text> kBadOperand{Severity::Error, "bad-operand",
                                                        "invalid operand to operator '{}': '{}'"};
inline constexpr DiagnosticKind<Text, Text, Text> kBadOperands{
    Severity::Error, "bad-operands", "invalid operands to operator '{}': '{}' and '{}'"};
inline constexpr DiagnosticKind<Text, Text> kVectorLogic{
    Severity::Error, "vector-logic",
    "in HLSL 2021, operator '{}' requires scalar operands; use {}() for vectors"};
inline constexpr DiagnosticKind<Text> kAmbiguousLiteralShift{
    Severity::Warning, "ambig-lit-shift",
    "type '{}' of the shifted literal is inferred from the shift count; add a suffix or a cast"};
inline constexpr DiagnosticKind<Text> kNotIndexable{Severity::Error, "not-indexable",
                                                    "a value of type '{}' cannot be indexed"};
inline constexpr DiagnosticKind<Number, Text> kIndexOutOfRange{Severity::Error, "index-out-of-range",
                                                               "index {} is out of bounds for type '{}'"};
inline constexpr DiagnosticKind<Number, Text> kArrayIndexOutOfBounds{
    Severity::Warning, "array-bounds", "index {} is out of bounds for type '{}'"};
inline constexpr DiagnosticKind<Text, Text> kBadSwizzle{Severity::Error, "bad-swizzle",
                                                        "invalid swizzle '{}' for type '{}'"};

// Functions.
inline constexpr DiagnosticKind<Text, Text> kNoOverload{Severity::Error, "no-overload",
                                                        "no overload of '{}' matches argument types ({})"};
inline constexpr DiagnosticKind<Text, Text> kAmbiguousCall{
    Severity::Error, "ambiguous-call", "call to '{}' with argument types ({}) is ambiguous"};
inline constexpr DiagnosticKind<Text, Text> kCandidate{Severity::Note, "candidate", "candidate '{}'{}"};
inline constexpr DiagnosticKind<Text> kNeedsObject{Severity::Error, "needs-object",
                                                   "non-static member '{}' requires an object"};
inline constexpr DiagnosticKind<Text> kStaticDiffers{Severity::Error, "static-differs",
                                                     "'{}' was first declared without 'static'"};
inline constexpr DiagnosticKind<Text> kReturnTypeDiffers{
    Severity::Error, "return-type-differs", "'{}' was previously declared with a different return type"};
inline constexpr DiagnosticKind<Text, Text> kInconsistentReturnType{
    Severity::Error, "inconsistent-return-type",
    "this statement returns '{}', but an earlier one deduced the 'auto' return type as '{}'"};
inline constexpr DiagnosticKind<Text> kUndeducedReturnType{
    Severity::Error, "undeduced-return-type",
    "'{}' is called before a return statement determines its 'auto' return type"};
inline constexpr DiagnosticKind<Text> kNonConstMethod{
    Severity::Error, "non-const-method",
    "a const method cannot call the non-const method '{}' on its own object"};
inline constexpr DiagnosticKind<Text> kMissingDefault{
    Severity::Error, "missing-default",
    "parameter '{}' requires a default argument, because an earlier parameter has one"};
inline constexpr DiagnosticKind<Text> kNoSuchDeclaration{Severity::Error, "no-such-declaration",
                                                         "this definition of '{}' matches no declaration"};

// Flow.
inline constexpr DiagnosticKind<Text> kMissingReturn{
    Severity::Warning, "return-type", "non-void function '{}' does not return a value on every path"};
inline constexpr DiagnosticKind<Text, Text> kUninitialized{Severity::Warning, "uninitialized",
                                                           "{}'{}' is read before it is initialized", true};
inline constexpr DiagnosticKind<Text> kUnwrittenOutput{Severity::Warning, "unwritten-output",
                                                       "output '{}' is never written", true};

// Declarations.
inline constexpr DiagnosticKind<Text, Text> kMisplacedModifier{Severity::Error, "misplaced-modifier",
                                                               "{} cannot be '{}'"};
inline constexpr DiagnosticKind<Text, Text> kIgnoredInitializer{
    Severity::Warning, "ignored-initializer", "the initializer of '{}' has no effect: {}", true};
inline constexpr DiagnosticKind<Text> kMutableInReadOnlyBuffer{
    Severity::Error, "mutable-in-read-only-buffer",
    "'{}' is in a read-only buffer, so its type cannot have a 'mutable' member"};
inline constexpr DiagnosticKind<Text> kUnknownAttribute{Severity::Warning, "unknown-attributes",
                                                        "unknown attribute '{}' is ignored"};
inline constexpr DiagnosticKind<Text, Text> kBadAttributeArguments{Severity::Error, "bad-attribute-arguments",
                                                                   "attribute '{}' takes {}"};
inline constexpr DiagnosticKind<Text> kBadSpecConstant{
    Severity::Error, "bad-specialization-constant",
    "specialization constant '{}' must be a scalar with a constant initializer"};

// Inline SPIR-V.
inline constexpr DiagnosticKind<Number> kUndefinedInlineType{
    Severity::Error, "undefined-inline-type",
    "'vk::ext_type<{}>' is used, but its [[vk::ext_type_def]] function is never called"};
inline constexpr DiagnosticKind<Text> kBadInlineTypeOperand{
    Severity::Error, "bad-inline-type-operand", "this operand of a [[vk::ext_type_def]] function must be {}"};

}  // namespace hlspv::sema
