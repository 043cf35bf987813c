// Resolves a name to its declaration, builds the expression for it, and reports failed lookups.

#include <algorithm>

#include "sema/diagnostic_kinds.h"
#include "sema/lookup_diagnostic_kinds.h"
#include "sema/sema.h"

namespace hlspv {

// Sets result.symbol. After reporting an ambiguity, uses the first declaration.
void Sema::lookUpName(LookupResult& result, LookupKind lookup) {
  result.symbol = result.qualifier != nullptr ? findQualified(result.qualifier, result.name, lookup)
                                              : findUnqualified(result.name, lookup);
  if (asPack(result.symbol) != nullptr) selectPackElement(result);
  // A reference to a function is reported after overload resolution.
  if (result.symbol == nullptr || result.symbol->kind == SymbolKind::Functions) return;
  const auto* ambiguity = result.symbol->as<AmbiguousSymbol>();
  if (ambiguity == nullptr)
    return scopes_.notifyReference({result.name, result.symbol->location, result.symbol}, result.location);
  report(sema::kAmbiguousName, result.location, getText(result.name));
  report(sema::kLookupCandidate, ambiguity->first->location);
  report(sema::kLookupCandidate, ambiguity->second->location);
  result.symbol = ambiguity->first;
  result.isInvalid = true;
}

// Returns whether the tokens from `first` up to the parser's position use a name that may be dependent.
bool Sema::containsDependentName(const Token* first) const {
  if (!scopes_.getCurrentScope()->isDependent) return false;
  const Token* end = getParserStatus().token;
  for (const Token* token = first; token < end; ++token) {
    const bool isMember =
        token != first && (token[-1].kind == TokenKind::ColonColon || token[-1].kind == TokenKind::Dot);
    if (token->kind == TokenKind::Identifier && !isMember &&
        (token->name == Name::This || scopes_.isDependentName(token->name)))
      return true;
  }
  return false;
}

// Records that the type of the latest declaration of `name` depends on no template parameter.
void Sema::markIndependent(Name name) {
  const Symbol* symbol = scopes_.getCurrentScope()->isDependent ? scopes_.findInCurrentScope(name) : nullptr;
  if (symbol != nullptr) symbol->isIndependent = true;
}

Scope* Sema::resolveScope(const LookupResult& result) {
  if (result.symbol != nullptr && result.symbol->kind == SymbolKind::Namespace)
    return result.symbol->to<NamespaceSymbol>().scope;
  Scope* scope = result.isType ? scopes_.getTypeScope(completeType(result.type, result.location)) : nullptr;
  if (scope != nullptr || (result.isType && result.type == TypeId::None)) return scope;
  if (result.isType && types_[result.type].kind == TypeKind::Struct) {
    report(sema::kIncompleteType, result.location, types_.formatType(result.type));
  } else {
    reportLookupFailure(result, "a namespace, struct or enum");
  }
  return nullptr;
}

Name Sema::reportLookupFailure(const LookupResult& result, std::string_view expectedKind, LookupKind lookup) {
  if (result.isInvalid || getParserStatus().isInPanicMode) return Name::None;
  const std::string_view name = getText(result.name);
  if (result.symbol != nullptr || (result.qualifier == nullptr && findUnqualified(result.name) != nullptr)) {
    report(sema::kWrongKindOfName, result.location, name, expectedKind);
    return Name::None;
  }
  const Scope* owner = result.qualifier == scopes_.getGlobalScope() ? nullptr : result.qualifier;
  // An undeclared name is reported only at its first use.
  if (owner == nullptr && !isSubstituting_ &&
      std::exchange(undeclaredLocations_[result.name], result.location) != SourceLocation::None)
    return Name::None;
  if (reportUnavailableName(context_, name, result.location)) return Name::None;
  if (owner == nullptr) {
    report(sema::kUndeclared, result.location, name);
  } else {
    report(sema::kNoMember, result.location,
           owner->type != TypeId::None ? types_.formatType(owner->type) : std::string(getText(owner->name)),
           name);
  }

  constexpr uint32_t kMaxTypoCorrections = 10;  // Each one compares against every name in the program.
  if (isSubstituting_ || context_.diagnostics.getErrorCount() > kMaxTypoCorrections) return Name::None;
  const Name correction = scopes_.correctTypo(result.name, owner, lookup);
  if (correction != Name::None) report(sema::kDidYouMean, result.location, getText(correction));
  return correction;
}

Expr* Sema::makeNameExpr(const LookupResult& result, Expr* object) {
  switch (result.symbol == nullptr ? SymbolKind::IgnoredType : result.symbol->kind) {
    case SymbolKind::Variable:
      return makeVariableReference(result.symbol->to<VariableSymbol>().variable,
                                   {.name = result.name, .location = result.location});
    case SymbolKind::Field: return makeFieldReference(result, object);
    case SymbolKind::Value: {
      Expr* value = result.symbol->to<ValueSymbol>().value;
      const auto* constant = value->as<ConstantExpr>();
      return constant != nullptr ? builder_.makeConstant(constant->type, constant->scalars, result.location)
                                 : value;
    }
    default: reportLookupFailure(result, "a value"); return builder_.makeError(result.location);
  }
}

Expr* Sema::makeVariableReference(VariableId id, const Token& name) {
  // Enclosing locals are in scope in a local struct's method and in a default argument, but only constants
  // may be used there.
  if (id < functionContext_.firstVariable && functionContext_.isEvaluated &&
      (scopes_.getCurrentScope()->hiddenLocalCount > 0 || functionContext_.function == FunctionId::None)) {
    const Variable& variable = unit_.variables[id];
    const std::span<const VariableId> parameters = unit_.functions[functionContext_.function].parameters;
    // A specialization constant is a Uniform, whose `constant` is only its default.
    if (variable.constant != nullptr && variable.storage != Storage::Uniform)
      return builder_.makeConstant(variable.type, variable.constant->scalars, name.location);
    if (variable.storage == Storage::Local ||
        (variable.storage == Storage::Parameter && !std::ranges::contains(parameters, id))) {
      report(sema::kOuterLocal, name.location, getText(name.name));
    }
  }
  return builder_.makeVariable(id, name.location);
}

Expr* Sema::makeFieldReference(const LookupResult& result, Expr* object) {
  const auto& field = result.symbol->to<FieldSymbol>();
  if (object == nullptr) object = makeThisReference(result.location);
  Expr* owner = object == nullptr ? nullptr : converter_.convertToBase(object, field.owner);
  if (owner == nullptr || !types_.getNamedType(field.owner).isComplete) {
    report(sema::kNeedsObject, result.location, getText(result.name));
    return builder_.makeError(result.location);
  }
  Expr* member = builder_.makeMember(owner, field.member, result.location);
  if (field.isMutable) member = declarer_.removeConst(member);
  return field.bits.width == 0 ? member : builder_.makeBitField(member, field.bits, result.location);
}

// Returns null outside a non-static method.
Expr* Sema::makeThisReference(SourceLocation location) {
  return functionContext_.thisParameter == VariableId::None
             ? nullptr
             : builder_.makeVariable(functionContext_.thisParameter, location);
}

// `using a::name;` introduces the overloads that are visible at this position, for the code after it.
void Sema::declareUsing(const LookupResult& result) {
  if (result.symbol->kind != SymbolKind::Functions) return scopes_.bindName(result.name, result.symbol);
  OverloadList overloads;
  collectOverloads(result.symbol, getParserStatus().tokenIndex, overloads);
  for (const Overload* overload : overloads) {
    Overload introduced = *overload;
    introduced.position = getParserStatus().tokenIndex;
    introduced.isIntroduced = true;
    declarer_.addOverload(result.name, introduced);
  }
}

void Sema::declareAlias(const Declarator& declarator, bool isReference, const Token* firstToken) {
  const bool isIndependent = !containsDependentName(firstToken);
  declarer_.declareTypedef(declarator);
  if (isIndependent) markIndependent(declarator.name);
  const Symbol* symbol =
      isReference ? scopes_.findInCurrentScope(declarator.name, LookupKind::TypesAndScopes) : nullptr;
  if (symbol != nullptr) symbol->to<TypeSymbol>().isReference = true;
}

}  // namespace hlspv
