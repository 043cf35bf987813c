#pragma once

// Calls of user functions: the conversion cost of a candidate, and argument conversion.

#include <span>
#include <string>

#include "sema/conversions.h"

namespace hlspv {

struct Call {
  Name name = Name::None;
  Expr* object = nullptr;  // The `this` argument, if a method is selected.
  std::span<Expr* const> arguments;
  SourceLocation location = SourceLocation::None;
};

// Returns the total conversion cost of `arguments`, or nullopt if `function` is not viable.
std::optional<ConversionCost> computeCallCost(const Converter& converter, FunctionId function,
                                              std::span<Expr* const> arguments);

// Converts the arguments for a viable `function`, and adds `this` and the default arguments.
Expr* checkCall(Converter& converter, FunctionId function, const Call& call);

// Reports a note with the signature of `function` and, if it is not viable, the reason.
void reportCandidate(Converter& converter, FunctionId function, std::span<Expr* const> arguments);

// "float f(float3, out int)"
std::string formatSignature(const Converter& converter, const Function& function);
// "float3, int"
std::string formatArgumentTypes(const TypeTable& types, std::span<Expr* const> arguments);

inline bool isConstMethod(const TranslationUnit& unit, const Function& function) {
  return function.isMethod && unit.variables[function.parameters[0]].annotations->has(Modifier::Const);
}

// Returns the parameters other than `this`.
inline std::span<const VariableId> getExplicitParameters(const Function& function) {
  return function.parameters.subspan(function.isMethod ? 1 : 0);
}

}  // namespace hlspv
