#include "sema/overloads.h"

#include <algorithm>

#include "ast/traversal.h"
#include "sema/diagnostic_kinds.h"
#include "sema/operators.h"
#include "support/small_vector.h"

namespace hlspv {
namespace {

std::optional<ConversionCost> computeArgumentCost(const Converter& converter, const Expr& argument,
                                                  const Variable& parameter) {
  const auto in = converter.getConversionCost(argument.type, parameter.type);
  // A groupshared parameter accepts other storage, at a higher cost.
  if (in && parameter.annotations->has(Modifier::GroupShared) &&
      converter.unit.variables[findRootVariable(argument)].storage != Storage::GroupShared) {
    return *in + 1;
  }
  if (parameter.direction == ParameterDirection::In || argument.type == parameter.type) return in;
  // The base of a derived struct is passed by reference, so there is no copy-out conversion.
  if (!converter.types[parameter.type].isNumeric() || parameter.direction == ParameterDirection::Reference)
    return in;
  const auto out = converter.getConversionCost(parameter.type, argument.type);
  if (parameter.direction == ParameterDirection::Out) return out;
  return in && out ? std::optional(*in + *out) : std::nullopt;
}

bool acceptsArgumentCount(const TranslationUnit& unit, std::span<const VariableId> parameters, size_t count) {
  return count == parameters.size() ||
         (count < parameters.size() && unit.variables[parameters[count]].initializer != nullptr);
}

Expr* convertArgument(Converter& converter, Expr* argument, const Variable& parameter) {
  // A resource cannot be written, but programs mark one `inout` when they write through it.
  const bool isReadOnlyHandle = argument->category != ValueCategory::ModifiableLValue &&
                                converter.types.containsObjects(parameter.type);
  const bool writesShared =
      parameter.annotations->has(Modifier::GroupShared) && !parameter.annotations->has(Modifier::Const);
  const bool writes = parameter.direction == ParameterDirection::Out ||
                      parameter.direction == ParameterDirection::InOut || writesShared;
  return writes && !isReadOnlyHandle ? converter.checkOutputArgument(argument, parameter.type)
                                     : converter.convertImplicitly(argument, parameter.type);
}

std::string formatMismatch(const Converter& converter, const Function& function,
                           std::span<Expr* const> arguments) {
  const std::span<const VariableId> parameters = getExplicitParameters(function);
  if (!acceptsArgumentCount(converter.unit, parameters, arguments.size())) {
    return formatText(" takes {} argument{}, not {}", parameters.size(), parameters.size() == 1 ? "" : "s",
                      arguments.size());
  }
  for (size_t i = 0; i < arguments.size(); ++i) {
    const Variable& parameter = converter.unit.variables[parameters[i]];
    if (!computeArgumentCost(converter, *arguments[i], parameter)) {
      return formatText(" cannot convert argument {} from '{}' to '{}'", i + 1,
                        converter.types.formatType(arguments[i]->type),
                        converter.types.formatType(parameter.type));
    }
  }
  return {};
}

}  // namespace

std::optional<ConversionCost> computeCallCost(const Converter& converter, FunctionId function,
                                              std::span<Expr* const> arguments) {
  const TranslationUnit& unit = converter.unit;
  const std::span<const VariableId> parameters = getExplicitParameters(unit.functions[function]);
  if (!acceptsArgumentCount(unit, parameters, arguments.size())) return std::nullopt;
  ConversionCost total = 0;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const auto cost = computeArgumentCost(converter, *arguments[i], unit.variables[parameters[i]]);
    if (!cost) return std::nullopt;
    total += *cost;
  }
  return total;
}

Expr* checkCall(Converter& converter, FunctionId function, const Call& call) {
  const Function callee = converter.unit.functions[function];
  SmallVector<Expr*> arguments;
  Expr* assignments = nullptr;  // Assignments whose targets are `out` arguments.
  if (callee.isMethod) {
    const TypeId owner = converter.unit.variables[callee.parameters[0]].type;
    Expr* object = call.object == nullptr ? nullptr : converter.convertToBase(call.object, owner);
    if (object == nullptr) {
      converter.context.diagnostics.report(sema::kNeedsObject, call.location,
                                           converter.context.names[call.name]);
      return converter.builder.makeError(call.location);
    }
    arguments.push_back(object);
  }
  const std::span<const VariableId> parameters = getExplicitParameters(callee);
  for (size_t i = 0; i < parameters.size(); ++i) {
    const Variable parameter = converter.unit.variables[parameters[i]];
    Expr* argument = i < call.arguments.size() ? call.arguments[i] : parameter.initializer;
    if (Expr* lvalue = parameter.direction == ParameterDirection::In ? nullptr : findLValue(*argument)) {
      assignments = assignments == nullptr ? argument : converter.builder.makeComma(assignments, argument);
      argument = lvalue;
    }
    arguments.push_back(convertArgument(converter, argument, parameter));
    if (arguments.back()->type == TypeId::None) return arguments.back();
  }
  Expr* result = converter.builder.makeCall(function, arguments, call.location);
  return assignments == nullptr ? result : converter.builder.makeComma(assignments, result);
}

void reportCandidate(Converter& converter, FunctionId function, std::span<Expr* const> arguments) {
  const Function& candidate = converter.unit.functions[function];
  converter.context.diagnostics.report(sema::kCandidate, candidate.location,
                                       formatSignature(converter, candidate),
                                       formatMismatch(converter, candidate, arguments));
}

std::string formatSignature(const Converter& converter, const Function& function) {
  constexpr std::string_view kDirectionPrefixes[] = {"", "out ", "inout ", ""};
  std::string parameters;
  for (const VariableId id : getExplicitParameters(function)) {
    const Variable& parameter = converter.unit.variables[id];
    appendText(parameters, "{}{}{}", parameters.empty() ? "" : ", ",
               kDirectionPrefixes[toIndex(parameter.direction)], converter.types.formatType(parameter.type));
  }
  return formatText("{} {}({})", converter.types.formatType(function.returnType),
                    converter.context.names[function.name], parameters);
}

std::string formatArgumentTypes(const TypeTable& types, std::span<Expr* const> arguments) {
  std::string text;
  for (const Expr* argument : arguments)
    appendText(text, "{}{}", text.empty() ? "" : ", ", types.formatType(argument->type));
  return text;
}

}  // namespace hlspv
