// Argument-dependent lookup (ADL), as in C++'s [basic.lookup.argdep].

#include <algorithm>

#include "sema/sema.h"

namespace hlspv {
namespace {

template <typename List, typename T>
void appendUnique(List& list, T element) {
  if (!std::ranges::contains(list, element)) list.push_back(element);
}

void appendBases(const TypeTable& types, TypeId type, SmallVector<TypeId>& bases) {
  for (const Member& member : types.getMembers(type)) {
    if (!member.isBase) continue;
    bases.push_back(member.type);
    appendBases(types, member.type, bases);
  }
}

}  // namespace

// Returns the innermost namespace that encloses the declaration of a struct, an enum or a template template
// argument.
const Scope* Sema::findDeclaringNamespace(TypeId type) const {
  const Scope* scope = scopes_.getTypeScope(type);
  if (const DeferredDefinition* definition = memberStructs_.get(type)) scope = definition->scope;
  if (const TemplateInstantiation* instance = structInstances_.get(type)) scope = instance->origin->scope;
  if (const Symbol* symbol = templatePlaceholders_.get(type))
    scope = symbol->to<TemplateSymbol>().templateDecl->scope;
  return scope == nullptr ? nullptr : findEnclosingNamespace(scope);
}

Sema::ScopeList Sema::collectAssociatedNamespaces(std::span<Expr* const> arguments) {
  ScopeList namespaces;
  TypeList worklist;
  for (const Expr* argument : arguments) appendUnique(worklist, argument->type);
  for (size_t i = 0; i < worklist.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows.
    const TypeId type = types_.getBaseElementType(worklist[i]);
    const TypeKind kind = types_[type].kind;
    if (kind == TypeKind::Struct || kind == TypeKind::Enum) {
      TypeList classes{type};
      appendBases(types_, type, classes);
      for (const TypeId associated : classes) {
        if (const Scope* scope = findDeclaringNamespace(associated)) appendUnique(namespaces, scope);
      }
      for (const TypeId argument : types_.getNamedType(type).templateArguments)
        appendUnique(worklist, argument);
    } else if (kind == TypeKind::Vector || kind == TypeKind::Matrix || kind == TypeKind::Object) {
      // DXC declares these as templates in the global namespace. In glslang, which has no templates, they
      // are keywords.
      if (!language_.lenient || scopes_.getCurrentScope()->inTemplate)
        appendUnique(namespaces, scopes_.getGlobalScope());
      if (kind != TypeKind::Object) continue;
      appendUnique(worklist, types_[type].element);
      if (language_.version > 2021) {
        const bool isSubpassInput = types_.getObject(type)->shape == TextureShape::Subpass;
        appendUnique(namespaces, isSubpassInput ? scopes_.getVulkanScope() : scopes_.getHlslScope());
      }
    }
  }
  return namespaces;
}

// Appends the functions that the associated namespaces of `arguments` declare. A call that depends on a
// template parameter also finds those declared after the template.
void Sema::collectAssociatedOverloads(const LookupResult& callee, std::span<Expr* const> arguments,
                                      OverloadList& overloads) {
  const auto* found = callee.symbol == nullptr ? nullptr : callee.symbol->as<FunctionsSymbol>();
  if (callee.qualifier != nullptr || (found != nullptr && found->isMember())) return;
  // Outside templates, ordinary lookup has found the global functions, unless others hide them.
  if (!scopes_.getCurrentScope()->inTemplate && !scopes_.isDeclaredInNamespace(callee.name) &&
      (found == nullptr || found->scope == scopes_.getGlobalScope()))
    return;

  const uint32_t position = getParserStatus().tokenIndex;
  for (const Scope* scope : collectAssociatedNamespaces(arguments)) {
    const Symbol* symbol = scopes_.findDirectMember(scope, callee.name, LookupKind::Ordinary);
    OverloadList declared;
    collectOverloads(symbol, kEndOfInput, declared);
    for (const Overload* overload : declared) {
      const bool isAdded = overload->position <= position
                               ? symbol != found
                               : callee.firstToken == nullptr || containsDependentName(callee.firstToken);
      if (isAdded) overloads.push_back(overload);
    }
  }
}

}  // namespace hlspv
