// Template instantiation: binds the parameters in a new scope, and has the parser replay the template's
// tokens.

#include <algorithm>

#include "ast/constant_fold.h"
#include "sema/diagnostic_kinds.h"
#include "sema/inline_spirv.h"
#include "sema/limits.h"
#include "sema/lookup_diagnostic_kinds.h"
#include "sema/sema.h"
#include "support/hash.h"
#include "support/intern_set.h"

namespace hlspv {
namespace {

uint32_t hashInstanceKey(const TemplateDecl& templateDecl, std::span<const TypeId> arguments) {
  uint64_t hash = toIndex(templateDecl.location);
  for (const TypeId argument : arguments) hash = mixHash(hash, toIndex(argument));
  return static_cast<uint32_t>(hash);
}

// Rejects most of a long list of partial specializations without parsing their arguments.
bool contradictsLiterals(const TypeTable& types, const TemplateDecl& specialization,
                         const TemplateInstantiation& instance) {
  for (size_t i = 0; i < std::min(specialization.patterns.size(), instance.arguments.size()); ++i) {
    const std::optional<uint64_t> literal = specialization.patterns[i].literal;
    const TypeId argument = instance.arguments[i];
    if (literal && types[argument].kind == TypeKind::Constant && isInteger(types[argument].scalar) &&
        types.getConstant(argument).bits != *literal)
      return true;
  }
  return false;
}

const Symbol* makeTypeParameter(Scopes& scopes, QualifiedType argument, SourceLocation location) {
  const Symbol* symbol = scopes.makeType(argument.type, location, argument.modifiers);
  symbol->to<TypeSymbol>().isReference = argument.isReference;
  return symbol;
}

}  // namespace

// Completes `arguments` with defaults, converts the constants, and declares the parameters in a new scope.
// Returns that scope, or null if an argument is invalid.
Scope* Sema::bindArguments(const TemplateDecl& templateDecl, TypeList& arguments, SourceLocation location) {
  packArguments(templateDecl, arguments);
  if (arguments.size() > templateDecl.parameters.size()) {
    report(sema::kBadTemplateArguments, location, getText(templateDecl.name),
           formatText("has too many arguments: expected at most {}, found {}", templateDecl.parameters.size(),
                      arguments.size()));
    return nullptr;
  }
  arguments.resize(templateDecl.parameters.size());
  const auto scopeGuard = scopes_.enterIsolatedScope(templateDecl.scope);
  Scope* bindings = scopes_.makeScope(ScopeKind::TemplateArguments, Name::None);
  bindings->isDependent = bindings->isDependent || !templateDecl.parameters.empty();
  for (size_t i = 0; i < arguments.size(); ++i) {
    const TemplateParameter& parameter = templateDecl.parameters[i];
    const Symbol* symbol = parameter.isPack
                               ? bindPack(templateDecl, parameter, arguments[i], bindings, location)
                               : bindArgument(templateDecl, parameter, arguments[i], bindings, location);
    if (symbol == nullptr) return nullptr;
    if (parameter.name != Name::None) scopes_.declareInScope(bindings, parameter.name, symbol);
  }
  return bindings;
}

// Converts `argument` in place, and returns the symbol that `parameter` then denotes, or null if it is
// invalid.
const Symbol* Sema::bindArgument(const TemplateDecl& templateDecl, const TemplateParameter& parameter,
                                 TypeId& argument, Scope* bindings, SourceLocation location) {
  argument = convertTemplateArgument(templateDecl, parameter, argument, bindings, location);
  if (argument == TypeId::None) return nullptr;
  if (parameter.isTemplate) return templatePlaceholders_.get(argument);
  if (parameter.type.token == nullptr)
    return makeTypeParameter(scopes_, splitQualifiers(argument), parameter.location);
  return scopes_.makeValue(
      builder_.makeConstant(types_[argument].element, types_.getConstant(argument).bits, parameter.location));
}

TypeId Sema::convertTemplateArgument(const TemplateDecl& templateDecl, const TemplateParameter& parameter,
                                     TypeId written, Scope* bindings, SourceLocation location) {
  const auto reportMismatch = [&](std::string_view expected) {
    report(sema::kBadTemplateArguments, location, getText(templateDecl.name),
           formatText("needs {} for '{}'", expected, getText(parameter.name)));
    return TypeId::None;
  };
  if (written == TypeId::None) {
    if (parameter.defaultArgument.token == nullptr) return reportMismatch("an argument");
    written = parser_->replayTemplateArgument(parameter.defaultArgument, bindings);
  }
  if (written != TypeId::None && parameter.isTemplate != (templatePlaceholders_.get(written) != nullptr)) {
    return reportMismatch(parameter.isTemplate ? "a template" : "a type or value");
  }
  // A type parameter accepts a constant, because vk::integral_constant is represented as one.
  if (parameter.type.token == nullptr || written == TypeId::None) return written;
  const TypeId type = parser_->replayType(parameter.type, bindings);
  if (type == TypeId::None) return type;
  if (types_[written].kind != TypeKind::Constant || types_[type].getComponentCount() != 1)
    return reportMismatch("a constant scalar");
  return types_.getConstantType(
      type, {convertScalar(types_[written].scalar, types_.getConstant(written).bits, types_[type].scalar)});
}

TemplateInstantiation* Sema::findInstance(const TemplateDecl& templateDecl,
                                          std::span<const TypeId> arguments) const {
  const auto matches = [&](InstanceId id) {
    return instances_[id].templateDecl == &templateDecl &&
           std::ranges::equal(instances_[id].arguments, arguments);
  };
  return instances_[instanceIndex_->find(hashInstanceKey(templateDecl, arguments), matches)].instance;
}

void Sema::registerInstance(const TemplateDecl& templateDecl, std::span<const TypeId> arguments,
                            TemplateInstantiation* instance) {
  if (instances_.getIdBound() > limits::kMaxInstantiationCount)
    parser_->abortAtLimit("the number of template instances", limits::kMaxInstantiationCount);
  instanceIndex_->add(hashInstanceKey(templateDecl, arguments),
                      instances_.add({&templateDecl, context_.arena.copy(arguments), instance}));
}

// Finds or adds the instance, without parsing its definition. Returns null if an argument is invalid.
TemplateInstantiation* Sema::declareInstance(TemplateDecl& templateDecl, std::span<const TypeId> written,
                                             SourceLocation location) {
  if (TemplateInstantiation* instance = findInstance(templateDecl, written)) return instance;
  TypeList arguments(written);
  Scope* bindings = bindArguments(templateDecl, arguments, location);
  if (bindings == nullptr) return nullptr;
  TemplateInstantiation* instance = findInstance(templateDecl, arguments);
  if (instance == nullptr) {
    instance = context_.arena.make(TemplateInstantiation{.origin = &templateDecl,
                                                         .arguments = context_.arena.copy(arguments),
                                                         .next = templateDecl.instances,
                                                         .bindings = bindings});
    templateDecl.instances = instance;
    registerInstance(templateDecl, arguments, instance);
    if (templateDecl.kind == TemplateKind::Struct) declareInstanceType(*instance);
  }
  if (!std::ranges::equal(written, arguments)) registerInstance(templateDecl, written, instance);
  return instance;
}

void Sema::declareInstanceType(TemplateInstantiation& instance) {
  instance.type =
      types_.declareStruct({.name = instance.origin->name,
                            .location = instance.origin->location,
                            .templateArguments = context_.arena.copy(unpackArguments(instance.arguments))});
  structInstances_[instance.type] = &instance;
}

// Returns null if an argument is invalid. As in C++, a struct's definition is deferred until completeType().
TemplateInstantiation* Sema::instantiateTemplate(TemplateDecl& templateDecl, std::span<const TypeId> written,
                                                 SourceLocation location) {
  TemplateInstantiation* instance = declareInstance(templateDecl, written, location);
  if (instance != nullptr && !instance->isReady() && templateDecl.kind != TemplateKind::Struct)
    instantiateDefinition(*instance, location);
  return instance;
}

// Parses the definition of a struct that is a member of a template's instance.
void Sema::completeMemberStruct(TypeId type) {
  if (parser_ == nullptr) return;
  const DeferredDefinition* definition = std::exchange(memberStructs_[type], nullptr);
  const uint32_t errorCount = context_.diagnostics.getErrorCount();
  parser_->replayStructDefinition(definition->start, definition->scope, type);
  // After an error that SFINAE suppressed, a later use must parse the definition again and report it.
  if (isSubstituting_ && context_.diagnostics.getErrorCount() > errorCount) memberStructs_[type] = definition;
}

// A declaration may use incomplete instances. A call or a body requires complete ones.
void Sema::completeSignature(FunctionId function, SourceLocation location) {
  if (instances_.getIdBound() == 1) return;
  completeType(unit_.functions[function].returnType, location);
  for (const VariableId parameter : getExplicitParameters(unit_.functions[function]))
    completeType(unit_.variables[parameter].type, location);
}

// Returns the template that defines `instance`, and sets `bindings` to the scope of its parameters.
const TemplateDecl* Sema::selectSpecialization(const TemplateInstantiation& instance, Scope*& bindings) {
  const TemplateDecl* selected = instance.explicitSpecialization;
  if (selected == nullptr) {
    for (const TemplateDecl* candidate = instance.origin->specializations; candidate != nullptr;
         candidate = candidate->next) {
      if (contradictsLiterals(types_, *candidate, instance)) continue;
      if (selected != nullptr && computeSpecificity(*candidate) <= computeSpecificity(*selected)) continue;
      if (Scope* matched = matchSpecialization(*candidate, instance)) {
        selected = candidate;
        bindings = matched;
      }
    }
    if (selected != nullptr) return selected;
    selected = instance.origin;
    bindings = instance.bindings;
  }
  TypeList arguments(selected->parameters.empty() ? std::span<const TypeId>() : instance.arguments);
  if (bindings == nullptr) bindings = bindArguments(*selected, arguments, selected->location);
  return selected;
}

void Sema::instantiateDefinition(TemplateInstantiation& instance, SourceLocation location) {
  if (parser_ == nullptr) return;
  TemplateDecl& primary = *instance.origin;
  Scope* bindings = nullptr;
  const TemplateDecl* selected = selectSpecialization(instance, bindings);
  if (bindings == nullptr || (primary.kind == TemplateKind::Struct && !selected->isDefined)) return;
  if (primary.kind == TemplateKind::Struct && instance.hasSuppressedError) declareInstanceType(instance);

  // An alias or variable may instantiate a struct that uses it, and is then parsed again.
  instance.isStarted = primary.kind == TemplateKind::Struct || primary.kind == TemplateKind::Function;
  instance.definition = selected;
  instance.hasSuppressedError = false;
  const uint32_t errorCount = context_.diagnostics.getErrorCount();
  if (const TemplateDecl* prototype = primary.prototype;
      prototype != nullptr && instance.function == FunctionId::None) {
    TypeList arguments(instance.arguments);
    if (Scope* earlier = bindArguments(*prototype, arguments, location))
      parser_->replayPrototype(*prototype, earlier, instance);
  }
  parser_->replayInstance(*selected, bindings, instance);
  instance.isStarted = true;
  if (instance.function != FunctionId::None && !primary.isDefined)
    defineBuiltinInstruction(converter_, instance.function, primary.name, instance.arguments);
  for (const TemplateDecl* member = primary.memberDefinitions; member != nullptr; member = member->next)
    instantiateMember(*member, instance);
  if (context_.diagnostics.getErrorCount() == errorCount) return;
  // An error that SFINAE suppressed must be reported when the instance is next required.
  instance.hasSuppressedError = isSubstituting_;
  report(sema::kInInstance, location,
         primary.kind == TemplateKind::Struct ? types_.formatType(instance.type)
                                              : std::string(getText(primary.name)));
}

// Instantiates `template <typename T> void Owner<T>::member() {...}` for one instance of `Owner`.
void Sema::instantiateMember(const TemplateDecl& definition, const TemplateInstantiation& instance) {
  const bool isOfOtherSpecialization =
      instance.definition != instance.origin &&
      !std::ranges::equal(instance.definition->patterns, definition.patterns, areEquivalentPatterns);
  if (Scope* bindings = isOfOtherSpecialization ? nullptr : matchSpecialization(definition, instance)) {
    parser_->replayDeclaration(definition.declaration, bindings);
  }
}

// Defines the instances that were created before the template's definition.
void Sema::defineFunctionInstances(TemplateDecl& templateDecl) {
  for (TemplateInstantiation* instance = templateDecl.instances; instance != nullptr;
       instance = instance->next) {
    if (instance->function == FunctionId::None || unit_.functions[instance->function].body != nullptr)
      continue;
    instantiateDefinition(*instance, templateDecl.location);
  }
}

void Sema::resolveTemplateId(LookupResult& result, TemplateDecl& templateDecl) {
  TypeList arguments;
  for (const TemplateArgument& argument : result.arguments) {
    arguments.push_back(argument.type);
    result.isInvalid = result.isInvalid || argument.type == TypeId::None;
  }
  const TemplateInstantiation* instance = result.isInvalid || getParserStatus().isInPanicMode
                                              ? nullptr
                                              : instantiateTemplate(templateDecl, arguments, result.location);
  result.isType = templateDecl.kind != TemplateKind::Variable;
  const QualifiedType qualified = splitQualifiers(instance != nullptr ? instance->type : TypeId::None);
  result.type = qualified.type;
  result.modifiers = qualified.modifiers;
  result.isReference = qualified.isReference;
  if (!result.isType) result.symbol = instance != nullptr ? instance->variable : nullptr;
  result.isInvalid = instance == nullptr || result.symbol == nullptr;
}

// Every template argument is a TypeId, so a template template argument is represented by an incomplete struct
// with the template's name.
TypeId Sema::getPlaceholderType(TemplateDecl& templateDecl) {
  if (templateDecl.placeholderType == TypeId::None) {
    templateDecl.placeholderType =
        types_.declareStruct({.name = templateDecl.name, .location = templateDecl.location});
    auto* symbol = scopes_.makeSymbol<TemplateSymbol>(templateDecl.location);
    symbol->templateDecl = &templateDecl;
    templatePlaceholders_[templateDecl.placeholderType] = symbol;
  }
  return templateDecl.placeholderType;
}

void Sema::deferMemberStruct(TypeId type, TokenPosition start) {
  memberStructs_[type] = context_.arena.make(DeferredDefinition{start, scopes_.getCurrentScope()});
}

// Records a call of `function`, whose body may have to be instantiated from a template.
void Sema::queueInstantiation(FunctionId function, SourceLocation callLocation) {
  if (unit_.functions[function].body != nullptr || instances_.getIdBound() == 1 ||
      !functionContext_.isEvaluated)
    return;
  if (std::exchange(isQueued_[function], 1) == 0)
    pendingInstantiations_.push_back({function, callLocation, functionContext_.templateDepth + 1});
}

// As in C++, function bodies are instantiated at the end of the file. The worklist avoids recursion, however
// deep the call chain is.
void Sema::instantiatePendingFunctions() {
  for (size_t next = 0; next < pendingInstantiations_.size() && !getParserStatus().isAborted;
       ++next) {  // NOLINT(modernize-loop-convert): it grows.
    const PendingInstantiation pending = pendingInstantiations_[next];
    if (pending.templateDepth > limits::kMaxTemplateDepth) {
      return context_.diagnostics.report(sema::kLimitExceeded, pending.callLocation,
                                         "the template instantiation depth", limits::kMaxTemplateDepth);
    }
    const uint32_t errorCount = context_.diagnostics.getErrorCount();
    parser_->replayFunctionBody(pending.function, pending.templateDepth);
    if (context_.diagnostics.getErrorCount() > errorCount) {
      report(sema::kInInstance, pending.callLocation,
             formatSignature(converter_, unit_.functions[pending.function]));
    }
  }
}

}  // namespace hlspv
