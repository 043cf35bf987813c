// Declares templates, their specializations and their out-of-line member definitions.

#include <algorithm>

#include "sema/diagnostic_kinds.h"
#include "sema/lookup_diagnostic_kinds.h"
#include "sema/sema.h"

namespace hlspv {
namespace {

bool areSameTokens(const Token* left, const Token* right, const Token* rightEnd) {
  return std::equal(right, rightEnd, left,
                    [](const Token& a, const Token& b) { return a.kind == b.kind && a.name == b.name; });
}

// Updates `earlier` from its `definition`, which may omit the default template arguments.
void mergeTemplateDefinition(Arena& arena, TemplateDecl& earlier, const TemplateDecl& definition) {
  const std::span<TemplateParameter> parameters = arena.copy(definition.parameters);
  for (size_t i = 0; i < std::min(parameters.size(), earlier.parameters.size()); ++i) {
    if (parameters[i].defaultArgument.token == nullptr)
      parameters[i].defaultArgument = earlier.parameters[i].defaultArgument;
  }
  earlier.parameters = parameters;
  for (TemplateInstantiation* instance = earlier.instances; instance != nullptr; instance = instance->next)
    instance->bindings = nullptr;  // The definition may name the parameters differently.
  earlier.declaration = definition.declaration;
  earlier.isDefined = definition.isDefined;
  earlier.qualifiedName = definition.qualifiedName;
  if (definition.scope->kind == ScopeKind::TemplateArguments) earlier.scope = definition.scope;
}

}  // namespace

// A struct, alias or variable template, or a specialization of one.
void Sema::declareTemplate(TemplateDecl& templateDecl, const Scope* owner) {
  if (getParserStatus().isInPanicMode) return;
  const bool isSpecialization = templateDecl.argumentList.token != nullptr;
  for (const TemplateParameter& parameter : templateDecl.parameters) {
    if (parameter.isPack && !isSpecialization && &parameter != &templateDecl.parameters.back())
      report(sema::kPackNotLast, parameter.location, getText(templateDecl.name));
  }
  const Symbol* previous = owner != nullptr ? findQualified(owner, templateDecl.name)
                           : isSpecialization
                               ? findUnqualified(templateDecl.name, LookupKind::TypesAndScopes)
                               : scopes_.findInCurrentScope(templateDecl.name, LookupKind::TypesAndScopes);
  TemplateDecl* primary = previous != nullptr && previous->kind == SymbolKind::Template
                              ? previous->to<TemplateSymbol>().templateDecl
                              : nullptr;
  if (primary != nullptr && primary->kind != templateDecl.kind) primary = nullptr;
  if (isSpecialization) {
    if (primary == nullptr)
      return report(sema::kWrongKindOfName, templateDecl.location, getText(templateDecl.name),
                    "a template of this kind");
    if (templateDecl.parameters.empty()) return declareExplicitSpecialization(*primary, templateDecl);
    if (templateDecl.isDefined) templateDecl.next = std::exchange(primary->specializations, &templateDecl);
  } else if (primary == nullptr || (primary->isDefined && templateDecl.isDefined) ||
             primary->parameters.size() != templateDecl.parameters.size()) {
    auto* symbol = scopes_.makeSymbol<TemplateSymbol>(templateDecl.location);
    symbol->templateDecl = &templateDecl;
    scopes_.declareName(templateDecl.name, symbol);
  } else if (templateDecl.isDefined) {
    mergeTemplateDefinition(context_.arena, *primary, templateDecl);
  }
}

// `template <> struct Name<arguments>`, or the same for a variable.
void Sema::declareExplicitSpecialization(TemplateDecl& primary, const TemplateDecl& specialization) {
  const TypeList arguments =
      parser_->replayTemplateArguments(specialization.argumentList, specialization.scope);
  if (std::ranges::contains(arguments, TypeId::None)) return;
  TemplateInstantiation* instance = declareInstance(primary, arguments, specialization.location);
  if (instance != nullptr && (instance->explicitSpecialization == nullptr || specialization.isDefined))
    instance->explicitSpecialization = &specialization;
}

void Sema::declareMemberDefinition(TemplateDecl& templateDecl, const Scope* scope) {
  const Symbol* owner = scope != nullptr ? findQualified(scope, templateDecl.name)
                                         : findUnqualified(templateDecl.name, LookupKind::TypesAndScopes);
  if (owner == nullptr || owner->kind != SymbolKind::Template) {
    return report(sema::kWrongKindOfName, templateDecl.location, getText(templateDecl.name),
                  "a struct template");
  }
  TemplateDecl& primary = *owner->to<TemplateSymbol>().templateDecl;
  TemplateDecl* last = std::exchange(primary.lastMemberDefinition, &templateDecl);
  (last != nullptr ? last->next : primary.memberDefinitions) = &templateDecl;
  for (const TemplateInstantiation* instance = primary.instances; instance != nullptr;
       instance = instance->next) {
    if (instance->isStarted) instantiateMember(templateDecl, *instance);
  }
}

void Sema::declareFunctionTemplate(TemplateDecl& templateDecl, const Symbol* previous, TokenPosition name,
                                   uint32_t position) {
  scopes_.notifyDeclaration({templateDecl.name, templateDecl.location});
  OverloadList overloads;
  collectOverloads(previous, kEndOfInput, overloads);
  for (const Overload* overload : overloads) {
    TemplateDecl* earlier = overload->isIntroduced ? nullptr : overload->templateDecl;
    if (earlier != nullptr && !(earlier->isDefined && templateDecl.isDefined) &&
        earlier->parameters.size() == templateDecl.parameters.size() &&
        std::ranges::equal(earlier->patterns, templateDecl.patterns, areEquivalentPatterns)) {
      if (!templateDecl.isDefined &&
          (earlier->isDefined ||
           areSameTokens(earlier->declaration.token, templateDecl.declaration.token, name.token)))
        return;
      if (!templateDecl.isDefined) continue;
      earlier->prototype = context_.arena.make(*earlier);
      mergeTemplateDefinition(context_.arena, *earlier, templateDecl);
      return defineFunctionInstances(*earlier);
    }
  }
  if (templateDecl.qualifiedName.token != nullptr)
    return report(sema::kNoSuchDeclaration, templateDecl.location, getText(templateDecl.name));
  declarer_.addOverload(
      templateDecl.name,
      {.location = templateDecl.location, .position = position, .templateDecl = &templateDecl});
}

FunctionId Sema::findSpecializedFunction(const LookupResult& result, const Function& function) {
  TypeList parameterTypes;
  for (const VariableId parameter : getExplicitParameters(function))
    parameterTypes.push_back(unit_.variables[parameter].type);

  const TemplateDecl* selected = nullptr;
  FunctionId instance = FunctionId::None;
  OverloadList overloads;
  collectOverloads(result.symbol, kEndOfInput, overloads);
  for (const Overload* overload : overloads) {
    if (overload->templateDecl == nullptr ||
        (selected != nullptr && computeSpecificity(*overload->templateDecl) <= computeSpecificity(*selected)))
      continue;
    const FunctionId candidate =
        deduceFunctionInstance(*overload->templateDecl, result, parameterTypes, function.returnType);
    if (candidate != FunctionId::None && declarer_.haveSameSignature(unit_.functions[candidate], function)) {
      selected = overload->templateDecl;
      instance = candidate;
    }
  }
  return instance;
}

}  // namespace hlspv
