#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "sema/conversions.h"
#include "sema/listener.h"
#include "sema/symbols.h"
#include "support/small_vector.h"

namespace hlspv {

enum class LookupKind : uint8_t { Ordinary, TypesAndScopes };

// A position is a token index. A lookup finds only the namespace members declared before its position, so the
// names in a template resolve identically whenever it is instantiated.
inline constexpr uint32_t kEndOfInput = UINT32_MAX;

using OverloadList = SmallVector<const Overload*>;

// Appends the functions of `symbol` that are visible at `position`. `symbol` may be null or of any kind.
void collectOverloads(const Symbol* symbol, uint32_t position, OverloadList& overloads);
// Returns `scope` itself if it is a namespace.
const Scope* findEnclosingNamespace(const Scope* scope);

// The symbol table. The symbol of a built-in name is created on its first lookup.
class Scopes {
 public:
  Scopes(Converter& converter, SemaListener* listener);
  ~Scopes();

  // The context of declarations and lookups.
  struct ScopeState {
    Scope* scope = nullptr;
    uint32_t firstLocal = 0;  // Locals before this index belong to another function.
    uint32_t blockStart = 0;  // The index of the innermost block's first local.
    bool inBlock = false;
    bool searchesDependentBases = false;  // Set in a member that is specialized for one instance.
  };
  // On destruction, restores the previous ScopeState and removes the locals declared since.
  class [[nodiscard]] ScopeGuard {
   public:
    ScopeGuard(Scopes& scopes, ScopeState state);
    ScopeGuard(const ScopeGuard&) = delete;
    ScopeGuard& operator=(const ScopeGuard&) = delete;
    ~ScopeGuard();

   private:
    Scopes& scopes_;
    ScopeState savedState_;
    size_t localCount_;
  };

  ScopeGuard enterBlock() {
    return {*this, {state_.scope, state_.firstLocal, getLocalCount(), true, state_.searchesDependentBases}};
  }
  ScopeGuard enterScope(Scope* scope) {
    return {*this, {scope, state_.firstLocal, getLocalCount(), false, state_.searchesDependentBases}};
  }
  // Enters `owner` for an out-of-line member definition. Enclosing template parameters stay in scope.
  ScopeGuard enterOwnerScope(Scope* owner);
  // As enterScope(), but hides the current locals.
  ScopeGuard enterIsolatedScope(Scope* scope) {
    return {*this, {scope, getLocalCount(), getLocalCount(), false}};
  }

  Scope* getCurrentScope() const { return state_.scope; }
  Scope* getGlobalScope() { return &global_; }
  const Scope* getVulkanScope() const { return &vulkan_; }
  const Scope* getHlslScope() const { return &hlsl_; }
  bool isInBlock() const { return state_.inBlock; }
  // Returns the scope that receives declarations: the innermost one that does not bind template arguments.
  Scope* getDeclarationScope() const;
  Scope* makeScope(ScopeKind kind, Name name, TypeId type = TypeId::None);
  Scope* getTypeScope(TypeId type) const { return typeScopes_.get(type); }
  // Later declarations are visible from `position`. Instantiation does not decrease the position.
  void advanceTo(uint32_t position) { position_ = std::max(position_, position); }
  // Returns `name` prefixed with the enclosing namespaces and structs.
  Name qualifyName(Name name) const;

  template <typename T>
  T* makeSymbol(SourceLocation location) {
    T* symbol = converter_.context.arena.make<T>();
    symbol->kind = T::kKind;
    symbol->location = location;
    return symbol;
  }
  const Symbol* makeType(TypeId type, SourceLocation location, Modifiers modifiers = {});
  const Symbol* makeValue(Expr* value);
  const Symbol* makeVariable(VariableId variable);
  const Symbol* makeNamespace(Scope* scope, SourceLocation location);
  const Symbol* makePack(std::span<const Symbol* const> elements, bool hasTypes, SourceLocation location);

  // Reports a redefinition in the same block or scope. A type may have the same name as a non-type.
  void declareName(Name name, const Symbol* symbol) {
    notifyDeclaration({name, symbol->location, symbol});
    bindName(name, symbol);
  }
  // As declareName(), but does not notify the listener: for a symbol that is declared elsewhere.
  void bindName(Name name, const Symbol* symbol);
  // Runs `declare`, whose locals may hide earlier ones of the same block.
  template <typename Declare>
  void allowRedeclaration(const Declare& declare) {
    const uint32_t blockStart = std::exchange(state_.blockStart, getLocalCount());
    declare();
    state_.blockStart = blockStart;
  }
  // `using namespace`, in effect until the end of the block or scope.
  void addUsingDirective(const Scope* nominated, uint32_t position);
  void declareInScope(const Scope* scope, Name name, const Symbol* symbol);
  void addBaseScope(Scope* scope, const Scope* from);

  const Symbol* findUnqualified(Name name, LookupKind lookup = LookupKind::Ordinary,
                                uint32_t position = kEndOfInput) {
    // Fast path: most names are locals or unhidden built-ins, and most code is at global scope.
    const NameInfo info = nameInfos_.get(name);
    const Symbol* candidate = info.local > std::max(state_.firstLocal, state_.scope->hiddenLocalCount)
                                  ? locals_[info.local - 1].symbol
                                  : nullptr;
    if (info.local == 0 && state_.scope == &global_ && global_.directives == nullptr) {
      candidate = info.global != 0 ? entries_[info.global].getSymbol(lookup) : info.builtin;
    }
    return candidate != nullptr && candidate != &kNotBuiltin &&
                   (lookup == LookupKind::Ordinary || candidate->namesTypeOrScope())
               ? candidate
               : findInScopes({name, lookup, position});
  }
  const Symbol* findQualified(const Scope* scope, Name name, LookupKind lookup = LookupKind::Ordinary,
                              uint32_t position = kEndOfInput);
  // Finds only the user declarations in `scope` itself, at any position.
  const Symbol* findDirectMember(const Scope* scope, Name name, LookupKind lookup) const;
  // Finds only the user declarations in the innermost block or in getDeclarationScope().
  const Symbol* findInCurrentScope(Name name, LookupKind lookup = LookupKind::Ordinary) const;
  const Symbol* findBuiltin(Name name);
  // Whether a namespace other than the global one declares `name`.
  bool isDeclaredInNamespace(Name name) const { return declaringNamespaces_.get(name) != nullptr; }
  // Whether an unqualified `name` is a template parameter, or a member or local that may depend on one.
  bool isDependentName(Name name) const;

  // Returns the most similar member of `scope` or, if `scope` is null, visible name or keyword. May return
  // None.
  Name correctTypo(Name unknown, const Scope* scope, LookupKind lookup);

  void notifyDeclaration(const NamedEntity& entity) const {
    if (listener_ != nullptr && entity.name != Name::None)
      listener_->onDeclaration(entity, getNameRange(entity.name, entity.declaration));
  }
  // A lookup without a `location` is not a reference in the source.
  void notifyReference(const NamedEntity& entity, SourceLocation location) const {
    if (listener_ != nullptr && location != SourceLocation::None)
      listener_->onReference(entity, getNameRange(entity.name, location));
  }

 private:
  // The type and the non-type that one scope declares with one name.
  struct LookupEntry {
    const Symbol* type = nullptr;
    const Symbol* nonType = nullptr;
    uint32_t typePosition = 0;
    uint32_t nonTypePosition = 0;

    const Symbol* getSymbol(LookupKind lookup) const {
      return nonType != nullptr && lookup == LookupKind::Ordinary ? nonType : type;
    }
    void setSymbol(const Symbol* symbol, uint32_t position) {
      const bool isType = symbol->namesTypeOrScope();
      if (std::exchange(isType ? type : nonType, symbol) == nullptr)
        (isType ? typePosition : nonTypePosition) = position;
    }
  };
  struct Local {
    Name name;
    uint32_t shadowed;  // The 1-based index of the local that this one shadows.
    const Symbol* symbol;
  };
  struct NameInfo {
    uint32_t local = 0;  // The 1-based index of the innermost local with this name.
    // An index into entries_, or 0. Most lookups are of globals, and this avoids hashing for them.
    uint32_t global = 0;
    const Symbol* builtin = nullptr;
  };
  struct MemberIndex;
  struct Query {
    Name name = Name::None;
    LookupKind lookup = LookupKind::Ordinary;
    uint32_t position = kEndOfInput;
  };
  // A declaration that a using directive makes visible.
  struct NominatedSymbol {
    const Scope* scope;
    const Symbol* symbol;
  };
  using NominatedList = SmallVector<NominatedSymbol, 4>;

  // Caches that a name is not built in.
  static constexpr Symbol kNotBuiltin{};

  uint32_t getLocalCount() const { return static_cast<uint32_t>(locals_.size()); }
  SourceRange getNameRange(Name name, SourceLocation location) const;
  const Symbol* makeBuiltin(Name name);
  uint32_t findLocal(Name name, LookupKind lookup, uint32_t minIndex) const;
  uint32_t findEntryIndex(const Scope* scope, Name name) const;
  bool hasUsingDirective(const Scope* scope, const Scope* nominated, uint32_t position) const;

  // name_lookup.cpp
  const Symbol* findInScopes(const Query& query);
  const Symbol* findDeclared(const Scope* scope, const Query& query) const;
  const Symbol* findMember(const Scope* scope, const Query& query, bool skipsDependentBases);
  const Symbol* findBuiltinIn(const Scope* scope, const Query& query);
  void collectNominated(const Scope* scope, const Query& query, bool isQualified, NominatedList& results);
  bool collectDirectlyNominated(const Scope* scope, const Query& query, NominatedList& results);
  const Symbol* mergeResults(std::span<const Symbol* const> symbols, const Scope* scope);
  const Symbol* makeAmbiguity(const Symbol* first, const Symbol* second);

  Converter& converter_;
  SemaListener* listener_;
  Scope global_;
  Scope vulkan_;  // The built-in namespace `vk`.
  Scope hlsl_;    // The built-in namespace `hlsl`. In HLSL 202x it also has the global built-in names.
  ScopeState state_;
  uint32_t searchCount_ = 0;
  uint32_t position_ = 0;
  bool isVulkanNominated_ = false;
  std::vector<Local> locals_;
  std::vector<LookupEntry> entries_ = std::vector<LookupEntry>(1);
  SideTable<Name, NameInfo> nameInfos_;
  SideTable<TypeId, Scope*> typeScopes_;
  SideTable<Name, Scope::Link*> declaringNamespaces_;  // Excludes the global namespace.
  std::unique_ptr<MemberIndex> members_;
};

}  // namespace hlspv
