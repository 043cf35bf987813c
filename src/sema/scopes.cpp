#include "sema/scopes.h"

#include <tsl/robin_map.h>

#include <algorithm>

#include "sema/builtins.h"
#include "sema/diagnostic_kinds.h"
#include "sema/intrinsic_calls.h"
#include "support/hash.h"

namespace hlspv {

struct Scopes::MemberIndex {
  struct Key {
    const Scope* scope;
    Name name;
    bool operator==(const Key&) const = default;
  };
  struct Hash {
    size_t operator()(Key key) const {
      return mixHash(reinterpret_cast<uintptr_t>(key.scope) << 16, toIndex(key.name));
    }
  };

  tsl::robin_map<Key, uint32_t, Hash> entryIndices;
  tsl::robin_map<Key, uint32_t, Hash> directivePositions;  // By the nominated namespace's qualified name.
};

Scopes::Scopes(Converter& converter, SemaListener* listener)
    : converter_(converter),
      listener_(listener),
      vulkan_{.kind = ScopeKind::Namespace,
              .name = converter.context.names.intern("vk"),
              .depth = 1,
              .parent = &global_},
      hlsl_{.kind = ScopeKind::Namespace, .depth = 1, .parent = &global_},
      state_{.scope = &global_},
      members_(std::make_unique<MemberIndex>()) {
  nameInfos_[static_cast<Name>(converter.context.names.getIdBound())] = {};
  nameInfos_[vulkan_.name].builtin = makeNamespace(&vulkan_, SourceLocation::None);
}

Scopes::~Scopes() = default;

Scopes::ScopeGuard::ScopeGuard(Scopes& scopes, ScopeState state)
    : scopes_(scopes), savedState_(std::exchange(scopes.state_, state)), localCount_(scopes.locals_.size()) {}

Scopes::ScopeGuard::~ScopeGuard() {
  for (std::vector<Local>& locals = scopes_.locals_; locals.size() > localCount_; locals.pop_back()) {
    scopes_.nameInfos_[locals.back().name].local = locals.back().shadowed;
  }
  scopes_.state_ = savedState_;
}

Scopes::ScopeGuard Scopes::enterOwnerScope(Scope* owner) {
  Scope* enclosing = getCurrentScope();
  if (enclosing->kind != ScopeKind::TemplateArguments)
    return {*this, {owner, state_.firstLocal, getLocalCount(), false, /*searchesDependentBases=*/true}};
  Scope* bindings = nullptr;
  {
    const auto scopeGuard = enterScope(owner);
    bindings = makeScope(ScopeKind::TemplateArguments, Name::None);
  }
  bindings->isDependent = enclosing->isDependent;
  bindings->hasPacks = bindings->hasPacks || enclosing->hasPacks;
  addBaseScope(bindings, enclosing);
  return enterScope(bindings);
}

Scope* Scopes::getDeclarationScope() const {
  Scope* scope = state_.scope;
  while (scope->kind == ScopeKind::TemplateArguments) scope = scope->parent;
  return scope;
}

Scope* Scopes::makeScope(ScopeKind kind, Name name, TypeId type) {
  Scope* scope = converter_.context.arena.make(Scope{
      .kind = kind,
      .inTemplate = kind == ScopeKind::TemplateArguments || getCurrentScope()->inTemplate,
      .isDependent = getCurrentScope()->isDependent,
      .hasPacks = getCurrentScope()->hasPacks,
      .name = qualifyName(name),
      .type = type,
      .hiddenLocalCount = state_.inBlock ? getLocalCount() : getCurrentScope()->hiddenLocalCount,
      .depth = getCurrentScope()->depth + 1,
      .parent = getCurrentScope(),
  });
  if (type != TypeId::None) typeScopes_[type] = scope;
  return scope;
}

Name Scopes::qualifyName(Name name) const {
  const Name outer = getDeclarationScope()->name;
  if (outer == Name::None || name == Name::None) return name == Name::None ? outer : name;
  NameTable& names = converter_.context.names;
  return names.intern(std::string(names[outer]).append("::").append(names[name]));
}

const Symbol* Scopes::makeType(TypeId type, SourceLocation location, Modifiers modifiers) {
  auto* symbol = makeSymbol<TypeSymbol>(location);
  symbol->type = type;
  symbol->modifiers = modifiers;
  return symbol;
}

const Symbol* Scopes::makeValue(Expr* value) {
  auto* symbol = makeSymbol<ValueSymbol>(value->location);
  symbol->value = value;
  return symbol;
}

const Symbol* Scopes::makeVariable(VariableId variable) {
  auto* symbol = makeSymbol<VariableSymbol>(converter_.unit.variables[variable].location);
  symbol->variable = variable;
  return symbol;
}

const Symbol* Scopes::makeNamespace(Scope* scope, SourceLocation location) {
  auto* symbol = makeSymbol<NamespaceSymbol>(location);
  symbol->scope = scope;
  return symbol;
}

const Symbol* Scopes::makePack(std::span<const Symbol* const> elements, bool hasTypes,
                               SourceLocation location) {
  auto* symbol = makeSymbol<PackSymbol>(location);
  if (hasTypes) symbol->kind = SymbolKind::TypePack;
  symbol->elements = converter_.context.arena.copy(elements);
  return symbol;
}

SourceRange Scopes::getNameRange(Name name, SourceLocation location) const {
  constexpr std::string_view kOperator = "operator";
  const std::string_view spelling = converter_.context.names[name];
  size_t length = spelling.size();
  // The range of `operator+` is one token: the keyword where it is written, otherwise the operator.
  if (spelling.starts_with(kOperator) && spelling.find_first_of("+-*/%&|^~!<>=,([") == kOperator.size()) {
    const bool hasKeyword = converter_.context.sources.getTextFrom(location).starts_with(kOperator);
    const bool isBracket = spelling.ends_with(')') || spelling.ends_with(']');
    length = hasKeyword ? kOperator.size() : isBracket ? 1 : length - kOperator.size();
  }
  return {location, static_cast<SourceLocation>(toIndex(location) + length)};
}

void Scopes::bindName(Name name, const Symbol* symbol) {
  if (name == Name::None) return;
  const bool isType = symbol->namesTypeOrScope();
  const Symbol* earlier =
      findInCurrentScope(name, isType ? LookupKind::TypesAndScopes : LookupKind::Ordinary);
  if (isCallable(earlier) && isCallable(symbol) && earlier->kind != symbol->kind) {
    (symbol->kind == SymbolKind::Functions ? symbol : earlier)->to<FunctionsSymbol>().overloadsIntrinsic =
        true;
    if (symbol->kind == SymbolKind::Intrinsic) return;
  } else if (earlier != nullptr && earlier->namesTypeOrScope() == isType) {
    const bool isSameType = earlier->kind == SymbolKind::Type && symbol->kind == SymbolKind::Type &&
                            earlier->to<TypeSymbol>().type == symbol->to<TypeSymbol>().type;
    if (!isSameType && earlier != symbol) {
      Context& context = converter_.context;
      context.diagnostics.report(sema::kRedefinition, symbol->location, context.names[name]);
      context.diagnostics.report(sema::kPreviousDeclaration, earlier->location);
    }
  }
  if (!state_.inBlock) return declareInScope(getDeclarationScope(), name, symbol);
  uint32_t& innermost = nameInfos_[name].local;
  locals_.push_back({name, innermost, symbol});
  innermost = getLocalCount();
}

void Scopes::addUsingDirective(const Scope* nominated, uint32_t position) {
  if (state_.inBlock) {
    // A new scope, which the block's ScopeGuard exits. It hides no locals.
    const uint32_t hiddenLocalCount = getCurrentScope()->hiddenLocalCount;
    state_.scope = makeScope(ScopeKind::TemplateArguments, Name::None);
    state_.scope->hiddenLocalCount = hiddenLocalCount;
    state_.scope->inTemplate = state_.scope->parent->inTemplate;
  }
  Scope* scope = getCurrentScope();
  if (!members_->directivePositions.try_emplace({scope, nominated->name}, position).second) return;
  const uint32_t count = scope->directives == nullptr ? 1 : scope->directives->count + 1;
  scope->directives =
      converter_.context.arena.make(Scope::Directive{nominated, scope->directives, position, count});
  isVulkanNominated_ = isVulkanNominated_ || nominated == &vulkan_;
}

// Returns whether a using directive in `scope`, before `position`, names `nominated`.
bool Scopes::hasUsingDirective(const Scope* scope, const Scope* nominated, uint32_t position) const {
  const auto found = members_->directivePositions.find({scope, nominated->name});
  return found != members_->directivePositions.end() && found->second <= position;
}

void Scopes::declareInScope(const Scope* scope, Name name, const Symbol* symbol) {
  uint32_t& index = scope == &global_ ? nameInfos_[name].global : members_->entryIndices[{scope, name}];
  if (index == 0) {
    index = static_cast<uint32_t>(entries_.size());
    entries_.emplace_back();
    if (scope->kind == ScopeKind::Namespace) {
      Scope::Link*& head = declaringNamespaces_[name];
      head = converter_.context.arena.make(Scope::Link{scope, head});
    }
  }
  entries_[index].setSymbol(symbol, position_);
  if (const auto* functions = symbol->as<FunctionsSymbol>()) functions->scope = scope;
}

void Scopes::addBaseScope(Scope* scope, const Scope* from) {
  scope->bases = converter_.context.arena.make(Scope::Link{from, scope->bases});
}

uint32_t Scopes::findLocal(Name name, LookupKind lookup, uint32_t minIndex) const {
  for (uint32_t local = nameInfos_.get(name).local; local > minIndex; local = locals_[local - 1].shadowed) {
    if (lookup == LookupKind::Ordinary || locals_[local - 1].symbol->namesTypeOrScope()) return local;
  }
  return 0;
}

uint32_t Scopes::findEntryIndex(const Scope* scope, Name name) const {
  if (scope == &global_) return nameInfos_.get(name).global;
  const auto found = members_->entryIndices.find({scope, name});
  return found == members_->entryIndices.end() ? 0 : found->second;
}

const Symbol* Scopes::findDirectMember(const Scope* scope, Name name, LookupKind lookup) const {
  return entries_[findEntryIndex(scope, name)].getSymbol(lookup);
}

const Symbol* Scopes::findInCurrentScope(Name name, LookupKind lookup) const {
  if (!state_.inBlock) return findDirectMember(getDeclarationScope(), name, lookup);
  const uint32_t local = findLocal(name, lookup, state_.blockStart);
  return local == 0 ? nullptr : locals_[local - 1].symbol;
}

const Symbol* Scopes::makeBuiltin(Name name) {
  NameTable& names = converter_.context.names;
  const std::string_view spelling = names[name];
  if (spelling == "hlsl") {
    hlsl_.name = name;
    return makeNamespace(&hlsl_, SourceLocation::None);
  }
  if (spelling.starts_with("vk::SubpassInput")) return findBuiltin(names.intern(spelling.substr(4)));
  return makeBuiltinSymbol(converter_, *this, spelling);
}

const Symbol* Scopes::findBuiltin(Name name) {
  const Symbol* symbol = nameInfos_.get(name).builtin;
  if (symbol == nullptr) {
    symbol = makeBuiltin(name);
    nameInfos_[name].builtin = symbol == nullptr ? &kNotBuiltin : symbol;
  }
  return symbol == &kNotBuiltin ? nullptr : symbol;
}

Name Scopes::correctTypo(Name unknown, const Scope* scope, LookupKind lookup) {
  NameTable& names = converter_.context.names;
  const std::string_view equivalent = scope == nullptr ? findHlslNameForGlsl(names[unknown]) : "";
  if (!equivalent.empty()) return names.intern(equivalent);
  TypoCorrector corrector(names[unknown]);
  for (uint32_t id = 1, bound = names.getIdBound(); id < bound; ++id) {
    const auto name = static_cast<Name>(id);
    if (name == unknown || !corrector.isCloser(names[name])) continue;
    if (scope != nullptr ? findQualified(scope, name, lookup) != nullptr
                         : isReserved(name) || findUnqualified(name, lookup) != nullptr)
      corrector.addCandidate(names[name]);
  }
  if (scope == nullptr) addBuiltinTemplateCandidates(corrector);
  if (scope == nullptr && lookup == LookupKind::Ordinary) addIntrinsicCandidates(corrector);
  return names.intern(corrector.getCorrection());
}

}  // namespace hlspv
