#pragma once

// Semantic analysis of names, calls and templates. The parser calls Sema as it recognizes each construct, and
// Sema calls back through ParserCallbacks to instantiate a template.

#include <map>
#include <memory>
#include <unordered_map>
#include <vector>

#include "sema/builtins.h"
#include "sema/declarations.h"
#include "sema/overloads.h"
#include "sema/parser_callbacks.h"
#include "sema/templates.h"
#include "support/save_and_restore.h"
#include "support/small_vector.h"

namespace hlspv {

using ArgumentList = SmallVector<Expr*, 6>;

// A name as written, such as `a::b<c>`, and the result of its lookup.
struct LookupResult {
  Name name = Name::None;
  SourceLocation location = SourceLocation::None;
  const Symbol* symbol = nullptr;  // Null if the name is undeclared.
  Scope* qualifier = nullptr;
  std::span<const TemplateArgument> arguments;  // Already applied, unless the name is a function.
  bool hasArguments = false;
  bool isInvalid = false;  // An error has been reported.
  bool isType = false;
  TypeId type = TypeId::None;
  Modifiers modifiers;
  bool isReference = false;
  const Token* firstToken = nullptr;  // Null for an operator.
};

// The function whose body is being checked. Token replay starts with a new one.
struct FunctionContext {
  FunctionId function = FunctionId::None;
  VariableId thisParameter = VariableId::None;
  VariableId firstVariable = VariableId::None;  // Locals with a smaller id belong to an enclosing function.
  uint32_t templateDepth = 0;
  bool isEvaluated = true;  // False in the operand of sizeof or decltype, where a call instantiates no body.
};

// Owns the scopes and the template instances of a translation unit. Names can still be looked up after
// parse() returns; calls and instantiation need the parser and its tokens.
class Sema {
 public:
  Sema(Context& context, TranslationUnit& unit, SemaListener* listener = nullptr);
  ~Sema();

  // `parser` is null outside parse().
  void setParser(ParserCallbacks* parser) { parser_ = parser; }

  Converter& getConverter() { return converter_; }
  Scopes& getScopes() { return scopes_; }
  Declarer& getDeclarer() { return declarer_; }
  FunctionContext& getFunctionContext() { return functionContext_; }
  // Whether SFINAE is suppressing errors.
  bool isSubstituting() const { return isSubstituting_; }

  // name_resolution.cpp
  void lookUpName(LookupResult& result, LookupKind lookup);
  bool containsDependentName(const Token* first) const;
  void markIndependent(Name name);
  // Returns the scope that `result` names. Reports an error and returns null if it names none.
  Scope* resolveScope(const LookupResult& result);
  // Reports that `result` is undeclared or is not `expectedKind`. Returns the suggested spelling, or None.
  Name reportLookupFailure(const LookupResult& result, std::string_view expectedKind,
                           LookupKind lookup = LookupKind::Ordinary);
  // `object` is the expression before the dot, or null.
  Expr* makeNameExpr(const LookupResult& result, Expr* object);
  Expr* makeVariableReference(VariableId id, const Token& name);
  void declareUsing(const LookupResult& result);
  void declareAlias(const Declarator& declarator, bool isReference, const Token* firstToken);

  // overload_resolution.cpp
  // Returns the global function or intrinsic that the variable `callee` hides, or null. A call still finds
  // it: `float3 normalize = normalize(v);`
  const Symbol* findHiddenFunction(const LookupResult& callee, const Expr* object);
  Expr* checkNamedCall(const LookupResult& callee, Expr* object, std::span<Expr* const> arguments,
                       bool areArgumentsValid);
  Expr* checkValueCall(Expr* value, std::span<Expr* const> arguments, SourceLocation location);
  Expr* resolveIntrinsicCall(const LookupResult& callee, Expr* receiver, std::span<Expr* const> arguments,
                             std::optional<ConversionCost> bestCost);
  // Returns null unless an operand is a struct for which `op` is overloaded.
  Expr* resolveOperatorCall(TokenKind op, Expr* left, std::span<Expr* const> rest, SourceLocation location) {
    const auto isStruct = [&](const Expr* operand) { return types_[operand->type].kind == TypeKind::Struct; };
    return isStruct(left) || (!rest.empty() && isStruct(rest[0]))
               ? resolveStructOperatorCall(op, left, rest, location)
               : nullptr;
  }

  // qualified_types.cpp
  TypeId qualifyType(QualifiedType qualified);
  QualifiedType splitQualifiers(TypeId type) const;
  QualifiedType getDecltype(const Expr& expr, bool isParenthesized, bool followsDot) const;

  // return_deduction.cpp
  void declareAutoReturn(FunctionId function, SourceLocation location);
  bool hasAutoReturn(FunctionId function) const {
    return returnDeductions_.get(function) != ReturnDeduction::None;
  }
  void beginFunctionBody(FunctionId function);
  // For each return statement of a function that hasAutoReturn().
  void deduceReturnType(FunctionId function, TypeId returned, SourceLocation location);
  void endFunctionBody(FunctionId function);

  // template_declarations.cpp
  void declareTemplate(TemplateDecl& templateDecl, const Scope* owner = nullptr);
  void declareMemberDefinition(TemplateDecl& templateDecl, const Scope* scope);
  // Adds an overload that is visible from token index `position`, or merges it with one of `previous`.
  void declareFunctionTemplate(TemplateDecl& templateDecl, const Symbol* previous, TokenPosition name,
                               uint32_t position);
  // Returns the instance that `function` explicitly specializes, or None.
  FunctionId findSpecializedFunction(const LookupResult& result, const Function& function);

  // template_instantiation.cpp
  // Instantiates `templateDecl` with result.arguments, and stores the type or variable in `result`.
  void resolveTemplateId(LookupResult& result, TemplateDecl& templateDecl);
  TypeId getPlaceholderType(TemplateDecl& templateDecl);
  // Instantiates the definition of `type` if it is an instance that has only been declared. After
  // parsing, such a type stays incomplete.
  TypeId completeType(TypeId type, SourceLocation location) {
    if (memberStructs_.get(type) != nullptr) completeMemberStruct(type);
    TemplateInstantiation* instance = structInstances_.get(type);
    if (instance == nullptr) return type;
    if (!instance->isReady()) instantiateDefinition(*instance, location);
    return instance->type;
  }
  void completeSignature(FunctionId function, SourceLocation location);
  // completeType() will parse the definition of `type` from `start`, in the current scope.
  void deferMemberStruct(TypeId type, TokenPosition start);
  void instantiatePendingFunctions();

 private:
  using ScopeList = SmallVector<const Scope*>;

  struct Candidate {
    FunctionId function = FunctionId::None;
    ConversionCost cost = 0;
    const TemplateDecl* templateDecl = nullptr;
    bool isIntroduced = false;
    bool differsInConst = false;  // Of a method and its object.
    bool isAmbiguous = false;
  };
  struct DeferredDefinition {
    TokenPosition start;
    Scope* scope = nullptr;
  };
  struct PendingInstantiation {
    FunctionId function;
    SourceLocation callLocation;
    uint32_t templateDepth;
  };
  enum class ReturnDeduction : uint8_t { None, Pending, InProgress, Done };
  enum class InstanceId : uint32_t { None };
  // An instance has one key for its arguments as written, and one for them with defaults and conversions.
  struct InstanceKey {
    const TemplateDecl* templateDecl = nullptr;
    std::span<const TypeId> arguments;
    TemplateInstantiation* instance = nullptr;
  };

  ParserStatus getParserStatus() const { return parser_ != nullptr ? parser_->getStatus() : ParserStatus(); }
  template <typename... Args>
  void report(const DiagnosticKind<Args...>& kind, SourceLocation location,
              const std::type_identity_t<Args>&... arguments) {
    if (!getParserStatus().isInPanicMode) context_.diagnostics.report(kind, location, arguments...);
  }
  std::string_view getText(Name name) const { return context_.names[name]; }
  const Symbol* findUnqualified(Name name, LookupKind lookup = LookupKind::Ordinary) {
    return scopes_.findUnqualified(name, lookup, getParserStatus().tokenIndex);
  }
  const Symbol* findQualified(const Scope* scope, Name name, LookupKind lookup = LookupKind::Ordinary) {
    return scopes_.findQualified(scope, name, lookup, getParserStatus().tokenIndex);
  }

  // name_resolution.cpp
  Expr* makeFieldReference(const LookupResult& result, Expr* object);
  Expr* makeThisReference(SourceLocation location);

  // overload_resolution.cpp
  OverloadList collectCandidates(const LookupResult& callee, std::span<Expr* const> arguments);
  Expr* resolveOverloadedCall(const LookupResult& callee, const OverloadList& overloads, const Call& call);
  Expr* checkSelectedCall(FunctionId function, Call call);
  FunctionId getCandidateFunction(const Overload& overload, const LookupResult& callee,
                                  std::span<Expr* const> arguments);
  Candidate selectBestOverload(const OverloadList& overloads, const LookupResult& callee, const Call& call);
  Expr* reportOverloadFailure(const OverloadList& overloads, const LookupResult& callee, const Call& call,
                              bool isAmbiguous);
  Expr* resolveStructOperatorCall(TokenKind op, Expr* left, std::span<Expr* const> rest,
                                  SourceLocation location);

  // return_deduction.cpp
  bool requireReturnType(FunctionId function, SourceLocation callLocation);

  // argument_dependent_lookup.cpp
  const Scope* findDeclaringNamespace(TypeId type) const;
  ScopeList collectAssociatedNamespaces(std::span<Expr* const> arguments);
  void collectAssociatedOverloads(const LookupResult& callee, std::span<Expr* const> arguments,
                                  OverloadList& overloads);

  // template_declarations.cpp
  void declareExplicitSpecialization(TemplateDecl& primary, const TemplateDecl& specialization);

  // template_deduction.cpp
  template <typename Substitute>
  bool trySubstitution(const Substitute& substitute);
  TypeId findMatchingInstance(TypeId type, const TypePattern& pattern) const;
  bool deduceArguments(const TypePattern& pattern, TypeId actual, std::span<TypeId> deduced,
                       size_t explicitCount);
  bool deduceArgumentList(std::span<const TypePattern> patterns, std::span<const TypeId> actuals,
                          std::span<TypeId> deduced, size_t explicitCount);
  bool deduceFromCall(std::span<const TypePattern> patterns, std::span<const TypeId> argumentTypes,
                      std::span<TypeId> deduced, size_t explicitCount);
  bool isSameArgument(TypeId left, TypeId right) const;
  Scope* matchSpecialization(const TemplateDecl& specialization, const TemplateInstantiation& instance);
  FunctionId deduceFunctionInstance(TemplateDecl& templateDecl, const LookupResult& callee,
                                    std::span<const TypeId> argumentTypes, TypeId returnType = TypeId::None);

  // template_packs.cpp
  TypeId getPackType(std::span<const TypeId> elements);
  void packArguments(const TemplateDecl& templateDecl, TypeList& arguments);
  TypeList unpackArguments(std::span<const TypeId> arguments) const;
  const Symbol* bindPack(const TemplateDecl& templateDecl, const TemplateParameter& parameter, TypeId& pack,
                         Scope* bindings, SourceLocation location);
  bool deduceExpansion(const TypePattern& pattern, std::span<const TypeId> actuals, std::span<TypeId> deduced,
                       size_t explicitCount);
  void selectPackElement(LookupResult& result);

  // template_instantiation.cpp
  Scope* bindArguments(const TemplateDecl& templateDecl, TypeList& arguments, SourceLocation location);
  const Symbol* bindArgument(const TemplateDecl& templateDecl, const TemplateParameter& parameter,
                             TypeId& argument, Scope* bindings, SourceLocation location);
  TypeId convertTemplateArgument(const TemplateDecl& templateDecl, const TemplateParameter& parameter,
                                 TypeId written, Scope* bindings, SourceLocation location);
  TemplateInstantiation* findInstance(const TemplateDecl& templateDecl,
                                      std::span<const TypeId> arguments) const;
  void registerInstance(const TemplateDecl& templateDecl, std::span<const TypeId> arguments,
                        TemplateInstantiation* instance);
  TemplateInstantiation* declareInstance(TemplateDecl& templateDecl, std::span<const TypeId> written,
                                         SourceLocation location);
  void declareInstanceType(TemplateInstantiation& instance);
  TemplateInstantiation* instantiateTemplate(TemplateDecl& templateDecl, std::span<const TypeId> written,
                                             SourceLocation location);
  void completeMemberStruct(TypeId type);
  const TemplateDecl* selectSpecialization(const TemplateInstantiation& instance, Scope*& bindings);
  void instantiateDefinition(TemplateInstantiation& instance, SourceLocation location);
  void instantiateMember(const TemplateDecl& definition, const TemplateInstantiation& instance);
  void defineFunctionInstances(TemplateDecl& templateDecl);
  void queueInstantiation(FunctionId function, SourceLocation callLocation);

  Context& context_;
  TranslationUnit& unit_;
  TypeTable& types_;
  const LanguageOptions& language_;
  Converter converter_;
  AstBuilder& builder_;
  Scopes scopes_;
  Declarer declarer_;
  ParserCallbacks* parser_ = nullptr;

  FunctionContext functionContext_;
  bool isSubstituting_ = false;
  SideTable<Name, SourceLocation> undeclaredLocations_;
  std::vector<PendingInstantiation> pendingInstantiations_;
  SideTable<FunctionId, uint8_t> isQueued_;
  SideTable<TypeId, const Symbol*> templatePlaceholders_;  // By the result of getPlaceholderType().
  SideTable<TypeId, TemplateInstantiation*> structInstances_;
  SideTable<TypeId, const DeferredDefinition*> memberStructs_;  // Those whose definitions are not parsed yet.
  SideTable<TypeId, const QualifiedType*> qualifiedTypes_;      // By the result of qualifyType().
  std::unordered_map<uint64_t, TypeId> qualifiedTypeIndex_;
  std::map<std::vector<TypeId>, TypeId> packTypes_;  // By their elements.
  SideTable<TypeId, uint8_t> isPackType_;
  SideTable<FunctionId, ReturnDeduction> returnDeductions_;
  ValueStore<InstanceId, InstanceKey> instances_;
  std::unique_ptr<InternSet<InstanceId>> instanceIndex_;
};

}  // namespace hlspv
