#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "sema/conversions.h"
#include "support/typo_correction.h"

namespace hlspv {

struct IntrinsicCallSite {
  std::string_view name;     // With its namespace, if it has one: "vk::RawBufferLoad".
  Expr* receiver = nullptr;  // Null for a free function.
  std::span<const TypeId> templateArguments;
  // Not yet converted, so some may be untyped literals. Contains no error node.
  std::span<Expr* const> arguments;
  SourceLocation location = SourceLocation::None;
  TypeId builtinResult = TypeId::None;  // The result type, if that is a built-in struct.
};

// Whether a free function of this name exists.
bool isIntrinsic(std::string_view name);
// Adds the name of each free intrinsic function as a candidate for typo correction.
void addIntrinsicCandidates(TypoCorrector& corrector);

// The conversion cost of the best overload, for ranking it against user functions. Reports no diagnostics.
std::optional<ConversionCost> computeIntrinsicCost(Converter& converter, const IntrinsicCallSite& call);

// Resolves the overload and converts the arguments, or reports an error and returns an error node. The result
// is an untyped literal if the arguments are untyped and the call can be constant-folded.
Expr* checkIntrinsicCall(Converter& converter, const IntrinsicCallSite& call);

// Evaluates `call` in a constant expression, such as an array size. Returns null if it cannot be evaluated.
const ConstantExpr* evaluateIntrinsic(Converter& converter, const IntrinsicExpr& call,
                                      std::span<const ConstantExpr* const> arguments);

}  // namespace hlspv
