// Overload resolution: collects the candidates of a call or an operator, and selects the best viable one.

#include <algorithm>
#include <tuple>

#include "ast/traversal.h"
#include "sema/diagnostic_kinds.h"
#include "sema/inline_spirv.h"
#include "sema/intrinsic_calls.h"
#include "sema/lookup_diagnostic_kinds.h"
#include "sema/sema.h"

namespace hlspv {
namespace {

bool isConstObject(const Expr* object) {
  return object != nullptr && object->category == ValueCategory::ConstLValue;
}

}  // namespace

const Symbol* Sema::findHiddenFunction(const LookupResult& callee, const Expr* object) {
  if (object != nullptr || callee.qualifier != nullptr) return nullptr;
  const Symbol* hidden = findQualified(scopes_.getGlobalScope(), callee.name);
  if (hidden != nullptr && !isCallable(hidden)) hidden = scopes_.findBuiltin(callee.name);
  return isCallable(hidden) ? hidden : nullptr;
}

Expr* Sema::checkNamedCall(const LookupResult& callee, Expr* object, std::span<Expr* const> arguments,
                           bool areArgumentsValid) {
  if (callee.isType) {
    return areArgumentsValid && callee.type != TypeId::None
               ? checkConstructorCall(converter_, completeType(callee.type, callee.location), arguments,
                                      callee.location)
               : builder_.makeError(callee.location);
  }
  const OverloadList overloads = collectCandidates(callee, arguments);
  if (callee.symbol == nullptr && overloads.empty()) {
    reportLookupFailure(callee, "a function");
    return builder_.makeError(callee.location);
  }
  if (!areArgumentsValid) return builder_.makeError(callee.location);
  if (overloads.empty()) return resolveIntrinsicCall(callee, object, arguments, std::nullopt);
  return resolveOverloadedCall(callee, overloads,
                               {callee.name, object != nullptr ? object : makeThisReference(callee.location),
                                arguments, callee.location});
}

Expr* Sema::checkValueCall(Expr* value, std::span<Expr* const> arguments, SourceLocation location) {
  if (Expr* call = resolveOperatorCall(TokenKind::LeftParen, value, arguments, location)) return call;
  report(sema::kNotCallable, location, types_.formatType(value->type));
  return builder_.makeError(location);
}

OverloadList Sema::collectCandidates(const LookupResult& callee, std::span<Expr* const> arguments) {
  OverloadList overloads;
  collectOverloads(callee.symbol, getParserStatus().tokenIndex, overloads);
  collectAssociatedOverloads(callee, arguments, overloads);
  return overloads;
}

// If `bestCost` is set, returns null unless the intrinsic's conversion cost is lower.
Expr* Sema::resolveIntrinsicCall(const LookupResult& callee, Expr* receiver, std::span<Expr* const> arguments,
                                 std::optional<ConversionCost> bestCost) {
  TypeList templateArguments;
  for (const TemplateArgument& argument : callee.arguments) {
    if (argument.type == TypeId::None) return builder_.makeError(callee.location);
    templateArguments.push_back(completeType(splitQualifiers(argument.type).type, callee.location));
  }
  IntrinsicCallSite call{getText(callee.name), receiver, templateArguments, arguments, callee.location};
  completeIntrinsicCallSite(converter_, scopes_, callee.name, callee.symbol, call);
  if (bestCost && computeIntrinsicCost(converter_, call).value_or(*bestCost) >= *bestCost) return nullptr;
  return checkIntrinsicCall(converter_, call);
}

Expr* Sema::resolveOverloadedCall(const LookupResult& callee, const OverloadList& overloads,
                                  const Call& call) {
  const Candidate best = selectBestOverload(overloads, callee, call);
  const bool isViable = best.function != FunctionId::None;
  // The comma operator has a built-in meaning for any operands.
  if (!isViable && getText(call.name) == "operator,") return nullptr;

  // A global function overloads the intrinsic of the same name. Any other viable function hides it.
  const auto hasIntrinsics = [&](const Scope* scope) {
    return scope == scopes_.getGlobalScope() || (scope == scopes_.getHlslScope() && language_.version > 2021);
  };
  const auto* functions = callee.symbol == nullptr ? nullptr : callee.symbol->as<FunctionsSymbol>();
  const bool importsIntrinsic = functions != nullptr && functions->overloadsIntrinsic;
  const bool isGlobalName =
      callee.qualifier == nullptr || hasIntrinsics(callee.qualifier) || importsIntrinsic;
  const bool hidesIntrinsic =
      !importsIntrinsic && isViable && functions != nullptr && !hasIntrinsics(functions->scope);
  if (isGlobalName && (!isViable || best.cost > 0) && !hidesIntrinsic &&
      isCallable(functions != nullptr ? scopes_.findBuiltin(callee.name) : callee.symbol)) {
    if (Expr* intrinsic =
            resolveIntrinsicCall(callee, nullptr, call.arguments, isViable ? best.cost : UINT64_MAX))
      return intrinsic;
  }
  if (!isViable || best.isAmbiguous) return reportOverloadFailure(overloads, callee, call, isViable);
  scopes_.notifyReference(
      {.name = call.name, .declaration = unit_.functions[best.function].location, .function = best.function},
      call.location);
  return checkSelectedCall(best.function, call);
}

Expr* Sema::checkSelectedCall(FunctionId function, Call call) {
  if (hasAutoReturn(function) && !requireReturnType(function, call.location))
    return builder_.makeError(call.location);
  completeSignature(function, call.location);
  queueInstantiation(function, call.location);
  parser_->replayDefaultArguments(function, call.arguments.size());
  if (unit_.functions[function].isMethod && isConstObject(call.object)) {
    if (isConstMethod(unit_, unit_.functions[function])) {
      // Lowering passes a const object as a copy, which would lose the stores to its mutable members.
      if (declarer_.hasMutableMember(call.object->type)) call.object = declarer_.removeConst(call.object);
    } else if (const VariableId root = findRootVariable(*call.object);
               root != VariableId::None && root == functionContext_.thisParameter) {
      report(sema::kNonConstMethod, call.location, getText(call.name));
    }
  }
  Expr* result = checkCall(converter_, function, call);
  const bool definesType = unit_.functions[function].annotations->find(AttributeKind::ExtTypeDef) != nullptr;
  return definesType && result->kind == ExprKind::Call
             ? checkTypeDefinitionCall(converter_, result->to<CallExpr>())
             : result;
}

// Returns the function of `overload` or, for a template, its instance for `arguments`. May return None.
FunctionId Sema::getCandidateFunction(const Overload& overload, const LookupResult& callee,
                                      std::span<Expr* const> arguments) {
  if (overload.templateDecl == nullptr) return overload.function;
  TypeList argumentTypes;
  for (const Expr* argument : arguments) argumentTypes.push_back(argument->type);
  return deduceFunctionInstance(*overload.templateDecl, callee, argumentTypes);
}

Sema::Candidate Sema::selectBestOverload(const OverloadList& overloads, const LookupResult& callee,
                                         const Call& call) {
  // At equal cost, a method is preferred whose `const` matches its object. Then a non-template ranks before a
  // template, and a more specialized template before a less specialized one. A method hides the base's method
  // with the same signature that a using declaration introduces.
  const auto getRank = [](const Candidate& candidate) {
    return std::tuple(
        candidate.cost, candidate.differsInConst,
        candidate.templateDecl == nullptr ? INT32_MIN : -computeSpecificity(*candidate.templateDecl),
        candidate.isIntroduced);
  };
  Candidate best;
  for (const Overload* overload : overloads) {
    if (callee.hasArguments && overload->templateDecl == nullptr) continue;
    const FunctionId function = getCandidateFunction(*overload, callee, call.arguments);
    const std::optional<ConversionCost> cost =
        function == FunctionId::None ? std::nullopt : computeCallCost(converter_, function, call.arguments);
    if (!cost || function == best.function) continue;
    const Function& declaration = unit_.functions[function];
    const Candidate candidate{function, *cost, overload->templateDecl,
                              overload->isIntroduced && declaration.isMethod,
                              isConstMethod(unit_, declaration) != isConstObject(call.object)};
    if (best.function == FunctionId::None || getRank(candidate) < getRank(best)) {
      best = candidate;
    } else if (getRank(candidate) == getRank(best)) {
      best.isAmbiguous = true;
    }
  }
  return best;
}

Expr* Sema::reportOverloadFailure(const OverloadList& overloads, const LookupResult& callee, const Call& call,
                                  bool isAmbiguous) {
  constexpr int kMaxNotes = 8;
  report(isAmbiguous ? sema::kAmbiguousCall : sema::kNoOverload, call.location, getText(call.name),
         formatArgumentTypes(types_, call.arguments));
  int noteCount = 0;
  for (const Overload* overload : overloads) {
    if (noteCount == kMaxNotes) break;
    const FunctionId function = getCandidateFunction(*overload, callee, call.arguments);
    if (isAmbiguous &&
        (function == FunctionId::None || !computeCallCost(converter_, function, call.arguments)))
      continue;
    ++noteCount;
    if (function == FunctionId::None) {
      report(sema::kTemplateCandidate, overload->location, getText(call.name));
    } else {
      reportCandidate(converter_, function, call.arguments);
    }
  }
  return builder_.makeError(call.location);
}

Expr* Sema::resolveStructOperatorCall(TokenKind op, Expr* left, std::span<Expr* const> rest,
                                      SourceLocation location) {
  if (left->type == TypeId::None || (!rest.empty() && rest[0]->type == TypeId::None))
    return builder_.makeError(location);
  const std::string_view closing = op == TokenKind::LeftParen ? ")" : op == TokenKind::LeftBracket ? "]" : "";
  LookupResult callee{.name = context_.names.intern(formatText("operator{}{}", getSpelling(op), closing)),
                      .location = location,
                      .qualifier = scopes_.getTypeScope(left->type)};
  if (callee.qualifier != nullptr) lookUpName(callee, LookupKind::Ordinary);
  if (isCallable(callee.symbol))
    return resolveOverloadedCall(callee, collectCandidates(callee, rest),
                                 {callee.name, left, rest, location});

  ArgumentList operands{left};
  operands.append(rest);
  // Members of the enclosing struct are not candidates.
  callee.qualifier = nullptr;
  callee.symbol = findUnqualified(callee.name);
  if (isCallable(callee.symbol) && callee.symbol->to<FunctionsSymbol>().isMember()) callee.symbol = nullptr;
  const OverloadList overloads = collectCandidates(callee, operands);
  return overloads.empty()
             ? nullptr
             : resolveOverloadedCall(callee, overloads, {callee.name, nullptr, operands, location});
}

}  // namespace hlspv
