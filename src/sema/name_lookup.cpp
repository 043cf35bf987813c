// Unqualified and qualified name lookup, as in C++'s [basic.lookup] and [namespace.udir].

#include <algorithm>

#include "sema/scopes.h"

namespace hlspv {
namespace {

// Returns whether two declarations denote the same entity, so that finding both is not ambiguous.
bool isSameEntity(const Symbol& left, const Symbol& right) {
  if (&left == &right) return true;
  if (left.kind != right.kind) return false;
  if (const auto* type = left.as<TypeSymbol>()) return type->type == right.to<TypeSymbol>().type;
  if (const auto* namespaceSymbol = left.as<NamespaceSymbol>())
    return namespaceSymbol->scope == right.to<NamespaceSymbol>().scope;
  return false;
}

const Scope* findCommonNamespace(const Scope* left, const Scope* right) {
  left = findEnclosingNamespace(left);
  while (left != right) {
    const Scope*& deeper = left->depth >= right->depth ? left : right;
    deeper = deeper->parent;
  }
  return left;
}

bool hasVisibleOverload(const FunctionsSymbol& functions, uint32_t position) {
  const Overload* overload = functions.latest;
  while (overload != nullptr && overload->position > position) overload = overload->next;
  return overload != nullptr;
}

}  // namespace

const Scope* findEnclosingNamespace(const Scope* scope) {
  while (!scope->isNamespace()) scope = scope->parent;
  return scope;
}

void collectOverloads(const Symbol* symbol, uint32_t position, OverloadList& overloads) {
  const auto* functions = symbol == nullptr ? nullptr : symbol->as<FunctionsSymbol>();
  if (functions == nullptr) return;
  for (const Overload* overload = functions->latest; overload != nullptr; overload = overload->next) {
    if (overload->position <= position || functions->isMember()) overloads.push_back(overload);
  }
  for (const Symbol* merged : functions->mergedSets) collectOverloads(merged, position, overloads);
}

// Finds a declaration in `scope` itself before query.position. A struct's members are visible at any
// position.
const Symbol* Scopes::findDeclared(const Scope* scope, const Query& query) const {
  const LookupEntry& entry = entries_[findEntryIndex(scope, query.name)];
  if (!scope->isNamespace()) return entry.getSymbol(query.lookup);
  if (entry.nonType != nullptr && query.lookup == LookupKind::Ordinary) {
    const auto* functions = entry.nonType->as<FunctionsSymbol>();
    if (functions != nullptr ? hasVisibleOverload(*functions, query.position)
                             : entry.nonTypePosition <= query.position)
      return entry.nonType;
  }
  return entry.typePosition <= query.position ? entry.type : nullptr;
}

// Merges the declarations of one name in several namespaces. `scope` is where lookup ended.
const Symbol* Scopes::mergeResults(std::span<const Symbol* const> symbols, const Scope* scope) {
  if (symbols.empty()) return nullptr;
  const Symbol* first = symbols[0];
  for (const Symbol* other : symbols.subspan(1)) {
    // A declaration in the program takes precedence over a built-in name.
    if (other->location == SourceLocation::None) continue;
    if (first->location == SourceLocation::None) first = other;
    const bool areFunctions = first->kind == SymbolKind::Functions && other->kind == SymbolKind::Functions;
    if (!areFunctions && !isSameEntity(*first, *other)) return makeAmbiguity(first, other);
  }
  const auto* functions = first->as<FunctionsSymbol>();
  if (functions == nullptr || (symbols.size() == 1 && functions->scope == scope)) return first;
  auto* merged = makeSymbol<FunctionsSymbol>(first->location);
  merged->scope = scope;
  merged->mergedSets = converter_.context.arena.copy(symbols);
  return merged;
}

const Symbol* Scopes::makeAmbiguity(const Symbol* first, const Symbol* second) {
  auto* ambiguity = makeSymbol<AmbiguousSymbol>(first->location);
  ambiguity->first = first;
  ambiguity->second = second;
  return ambiguity;
}

// Fast path that avoids traversing the directives: usually each namespace that declares the name is nominated
// directly. Returns false, and appends nothing, if the traversal is required or is cheaper.
bool Scopes::collectDirectlyNominated(const Scope* scope, const Query& query, NominatedList& results) {
  if (isVulkanNominated_ && findBuiltinIn(&vulkan_, query) != nullptr) return false;
  NominatedList found;
  uint32_t budget = scope->directives->count;
  for (const Scope::Link* link = declaringNamespaces_.get(query.name); link != nullptr; link = link->next) {
    if (link->scope == scope) continue;
    if (budget-- == 0 || !hasUsingDirective(scope, link->scope, query.position)) return false;
    if (const Symbol* symbol = findDeclared(link->scope, query)) found.push_back({link->scope, symbol});
  }
  if (found.size() > 1) return false;  // One of them may be hidden behind another in a qualified lookup.
  results.append(found);
  return true;
}

// Appends the declarations in the namespaces that the using directives of `scope` nominate, transitively.
// A qualified lookup does not follow the directives of a namespace that declares the name.
void Scopes::collectNominated(const Scope* scope, const Query& query, bool isQualified,
                              NominatedList& results) {
  if (scope->directives == nullptr || collectDirectlyNominated(scope, query, results)) return;
  scope->lastSearch = ++searchCount_;
  SmallVector<const Scope*> worklist{scope};
  for (size_t i = 0; i < worklist.size(); ++i) {
    for (const Scope::Directive* link = worklist[i]->directives; link != nullptr; link = link->next) {
      if (link->position > query.position ||
          std::exchange(link->scope->lastSearch, searchCount_) == searchCount_)
        continue;
      const Symbol* symbol = findDeclared(link->scope, query);
      if (symbol == nullptr) symbol = findBuiltinIn(link->scope, query);
      if (symbol != nullptr) results.push_back({link->scope, symbol});
      if (symbol == nullptr || !isQualified) worklist.push_back(link->scope);
    }
  }
}

// limits::kBases bounds the recursion.
const Symbol* Scopes::findMember(const Scope* scope, const Query& query, bool skipsDependentBases) {
  const Symbol* found = findDeclared(scope, query);
  if (found != nullptr) return found;
  for (const Scope::Link* base = scope->bases; base != nullptr; base = base->next) {
    const Symbol* symbol =
        base->isDependent && skipsDependentBases ? nullptr : findMember(base->scope, query, false);
    if (symbol == nullptr) continue;
    if (found != nullptr && !isSameEntity(*found, *symbol)) return makeAmbiguity(symbol, found);
    found = symbol;
  }
  return found;
}

const Symbol* Scopes::findQualified(const Scope* scope, Name name, LookupKind lookup, uint32_t position) {
  const Query query{name, lookup, position};
  if (!scope->isNamespace()) return findMember(scope, query, false);
  if (const Symbol* symbol = findDeclared(scope, query)) return symbol;
  NominatedList nominated;
  collectNominated(scope, query, true, nominated);
  SmallVector<const Symbol*, 4> symbols;
  for (const NominatedSymbol& entry : nominated) symbols.push_back(entry.symbol);
  return symbols.empty() ? findBuiltinIn(scope, query) : mergeResults(symbols, scope);
}

const Symbol* Scopes::findInScopes(const Query& query) {
  const uint32_t local = findLocal(query.name, query.lookup, state_.firstLocal);
  // A nominated name appears in the nearest namespace that encloses both its own and the directive.
  NominatedList nominated;
  for (const Scope* scope = state_.scope; scope != nullptr && local <= scope->hiddenLocalCount;
       scope = scope->parent) {
    const size_t firstNew = nominated.size();
    collectNominated(scope, query, false, nominated);
    for (NominatedSymbol& entry : std::span(nominated).subspan(firstNew))
      entry.scope = findCommonNamespace(scope, entry.scope);

    SmallVector<const Symbol*, 4> symbols;
    if (const Symbol* symbol = findMember(scope, query, !state_.searchesDependentBases)) {
      if (nominated.empty() || !scope->isNamespace()) return symbol;
      symbols.push_back(symbol);
    }
    for (const NominatedSymbol& entry : nominated) {
      if (entry.scope == scope) symbols.push_back(entry.symbol);
    }
    if (!symbols.empty()) return mergeResults(symbols, scope);
    // The global namespace has the built-in names of `hlsl` too, unless the program hides them there.
    if (const Symbol* symbol = scope == &hlsl_ ? nullptr : findBuiltinIn(scope, query)) return symbol;
  }
  return local == 0 ? nullptr : locals_[local - 1].symbol;
}

const Symbol* Scopes::findBuiltinIn(const Scope* scope, const Query& query) {
  const bool hasGlobalNames =
      scope == &global_ || (scope == &hlsl_ && converter_.context.options.language.version > 2021);
  if (!hasGlobalNames && scope != &vulkan_) return nullptr;
  NameTable& names = converter_.context.names;
  const Symbol* symbol =
      findBuiltin(hasGlobalNames ? query.name : names.intern(std::string("vk::").append(names[query.name])));
  return symbol != nullptr && (query.lookup == LookupKind::Ordinary || symbol->namesTypeOrScope()) ? symbol
                                                                                                   : nullptr;
}

bool Scopes::isDependentName(Name name) const {
  const uint32_t local = findLocal(name, LookupKind::Ordinary, state_.firstLocal);
  const Symbol* symbol = local == 0 ? nullptr : locals_[local - 1].symbol;
  for (const Scope* scope = state_.scope; symbol == nullptr && scope->isDependent; scope = scope->parent) {
    symbol = findDeclared(scope, {name});
    if (symbol == nullptr && scope->kind == ScopeKind::TemplateArguments && scope->bases != nullptr)
      symbol = findDeclared(scope->bases->scope, {name});
  }
  return symbol != nullptr && state_.scope->isDependent && !symbol->isIndependent;
}

}  // namespace hlspv
