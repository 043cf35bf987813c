// Variables and functions.

#include "sema/declarations.h"

#include <algorithm>

#include "ast/constant_fold.h"
#include "ast/traversal.h"
#include "sema/diagnostic_kinds.h"
#include "sema/limits.h"
#include "sema/overloads.h"

namespace hlspv {
namespace {

// The form of sema::kIncompleteType for a declaration that has a name.
constexpr DiagnosticKind<Text, Text> kIncompleteVariable{
    sema::kIncompleteType.severity, sema::kIncompleteType.code, "variable '{}' has incomplete type '{}'"};

ParameterDirection getParameterDirection(const Annotations& annotations) {
  if (annotations.has(Modifier::GroupShared) || annotations.find(AttributeKind::ExtReference) != nullptr) {
    return ParameterDirection::Reference;
  }
  if (!annotations.has(Modifier::Out)) return ParameterDirection::In;
  return annotations.has(Modifier::In) ? ParameterDirection::InOut : ParameterDirection::Out;
}

size_t countNodes(const Expr& expr) {
  size_t count = 1;
  for (const Expr* operand : getOperands(expr)) count += countNodes(*operand);
  return count;
}

// Returns whether an attribute supplies the variable's value externally, even if it is static or const.
bool isExternallyBound(const Annotations& annotations) {
  return std::ranges::any_of(annotations.attributes, [](const Attribute& attribute) {
    return attribute.kind == AttributeKind::ExtBuiltInInput ||
           attribute.kind == AttributeKind::ExtBuiltInOutput ||
           attribute.kind == AttributeKind::ExtStorageClass;
  });
}

}  // namespace

const Annotations* Declarer::internAnnotations(const Annotations& annotations) {
  if (annotations.semantic != Name::None || annotations.packOffset || !annotations.registers.empty() ||
      !annotations.attributes.empty()) {
    return context_.arena.make(annotations);
  }
  if (annotations.modifiers.empty()) return &kNoAnnotations;
  for (const Annotations* existing : plainAnnotations_) {
    if (existing->modifiers == annotations.modifiers) return existing;
  }
  const Annotations* copy = context_.arena.make(annotations);
  if (plainAnnotations_.size() < 16) plainAnnotations_.push_back(copy);
  return copy;
}

std::optional<int64_t> Declarer::requireConstantInteger(Expr* expr, std::string_view subject) {
  if (expr->type == TypeId::None) return std::nullopt;
  const Type type = unit_.types[expr->type];
  const ConstantExpr* value = type.getComponentCount() == 1 ? converter_.evaluateConstant(expr) : nullptr;
  if (value == nullptr) {
    context_.diagnostics.report(sema::kNotConstant, expr->location, subject);
    return std::nullopt;
  }
  return static_cast<int64_t>(convertScalar(type.scalar, value->getScalar(0), Scalar::Int64));
}

// Reports an error and returns false if `count` elements of `type` exceed the size or nesting limit.
bool Declarer::checkTypeLimits(TypeId type, uint64_t count, SourceLocation location) {
  const TypeTable& types = unit_.types;
  if (count > limits::kMaxTypeScalarCount ||
      count * std::max<uint64_t>(types.getScalarCount(type), 1) > limits::kMaxTypeScalarCount) {
    context_.diagnostics.report(sema::kLimitExceeded, location, "the number of scalars in this type",
                                limits::kMaxTypeScalarCount);
    return false;
  }
  context_.stack.recordDepth(types.getNestingDepth(type));
  if (types.getNestingDepth(type) >= limits::kMaxTypeDepth) {
    context_.diagnostics.report(sema::kLimitExceeded, location, "the nesting of this type",
                                limits::kMaxTypeDepth);
    return false;
  }
  return true;
}

TypeId Declarer::checkArrayType(TypeId element, Expr* size, SourceLocation location) {
  // DXC rejects a specialization constant as a length, and glslang accepts it.
  const bool maySpecialize =
      size != nullptr && context_.options.language.lenient && converter_.evaluateConstant(size) == nullptr;
  const auto specialized = maySpecialize ? specializedLengths_.internLength(*size) : std::nullopt;
  std::optional<int64_t> length = specialized ? specialized->defaultValue : 0;
  if (size != nullptr && !specialized) length = requireConstantInteger(size, "an array size");
  if (!length || !requireComplete({.type = element, .location = location}, false)) return TypeId::None;
  if (*length < (specialized ? 1 : 0)) {
    context_.diagnostics.report(sema::kBadArraySize, size->location, *length);
    return TypeId::None;
  }
  if (!checkTypeLimits(element, static_cast<uint64_t>(*length), location)) return TypeId::None;
  // SPIR-V has no zero-length array. One element is harmless in an array that is never indexed.
  return declareArray(element, static_cast<uint32_t>(size == nullptr ? 0 : std::max<int64_t>(*length, 1)),
                      specialized ? specialized->expr : nullptr, location);
}

TypeId Declarer::declareArray(TypeId element, uint32_t length, Expr* specializedLength,
                              SourceLocation location) {
  TypeTable& types = unit_.types;
  const TypeId array = types.getArrayType(element, length, specializedLength);
  // The linker flattens or splits other arrays of resources, which needs their lengths.
  if (types.containsSpecializedArray(array) && types.containsObjects(element) &&
      types.getObject(element) == nullptr) {
    context_.diagnostics.report(sema::kSpecializedResourceArray, location);
    return TypeId::None;
  }
  return array;
}

bool Declarer::requireComplete(const Declarator& declarator, bool mayBeUnsized) {
  const TypeTable& types = unit_.types;
  const Type type = types[declarator.type];
  if (type.isNumeric()) return true;
  if (type.isUnsizedArray() && !mayBeUnsized) {
    const std::string name(context_.names[declarator.name]);
    context_.diagnostics.report(sema::kUnsizedArray, declarator.location,
                                name.empty() ? types.formatType(declarator.type) : name);
    return false;
  }
  if (type.kind == TypeKind::Void || type.kind == TypeKind::String || type.kind == TypeKind::Constant ||
      (type.kind == TypeKind::Struct && !types.getNamedType(declarator.type).isComplete)) {
    const std::string typeName = types.formatType(declarator.type);
    if (declarator.name == Name::None) {
      context_.diagnostics.report(sema::kIncompleteType, declarator.location, typeName);
    } else {
      context_.diagnostics.report(kIncompleteVariable, declarator.location, context_.names[declarator.name],
                                  typeName);
    }
    return false;
  }
  return type.kind != TypeKind::Error;
}

Storage Declarer::getStorage(const Declarator& declarator, bool hasInitializer) const {
  const Annotations& annotations = declarator.annotations;
  if (annotations.has(Modifier::GroupShared)) return Storage::GroupShared;
  if (annotations.find(AttributeKind::ConstantId) != nullptr) return Storage::Uniform;
  if (annotations.has(Modifier::Static) || isExternallyBound(annotations)) return Storage::Static;
  if (scopes_.isInBlock()) return Storage::Local;
  // glslang treats a const global's initializer as its value, not as a default for the application.
  const bool constant = context_.options.language.lenient && annotations.has(Modifier::Const) &&
                        hasInitializer && !annotations.has(Modifier::Uniform);
  return constant ? Storage::Static : Storage::Uniform;
}

VariableId Declarer::declareVariable(const Declarator& declarator, bool hasInitializer) {
  const Annotations& annotations = declarator.annotations;
  const Storage storage = getStorage(declarator, hasInitializer);
  const bool lenient = context_.options.language.lenient;
  if (storage == Storage::GroupShared && scopes_.isInBlock() && !annotations.has(Modifier::Static) &&
      !lenient) {
    context_.diagnostics.report(sema::kMisplacedModifier, declarator.location, "a local variable",
                                "groupshared");
  }
  if (annotations.modifiers.hasAny({Modifier::In, Modifier::Out}) && !scopes_.isInBlock()) {
    context_.diagnostics.report(sema::kMisplacedModifier, declarator.location, "a global variable",
                                annotations.has(Modifier::Out) ? "out" : "in");
  }
  if (storage == Storage::Uniform) checkUniformType(declarator);
  const VariableId id =
      unit_.addVariable({.name = scopes_.isInBlock() ? declarator.name : scopes_.qualifyName(declarator.name),
                         .type = declarator.type,
                         .location = declarator.location,
                         .storage = storage,
                         .majorness = declarator.majorness,
                         .annotations = internAnnotations(annotations)});
  scopes_.declareName(declarator.name, scopes_.makeVariable(id));
  return id;
}

void Declarer::warnIfIgnored(const Variable& variable, SourceLocation initializer) {
  const std::string_view name = context_.names[variable.name];
  if (variable.storage == Storage::GroupShared) {
    context_.diagnostics.report(sema::kIgnoredInitializer, initializer, name,
                                "groupshared memory starts undefined");
  }
  // Engines that use glslang read such defaults by reflection.
  const bool isSetByApplication = variable.storage == Storage::Uniform &&
                                  !context_.options.language.lenient &&
                                  !variable.annotations->has(Modifier::Uniform) &&
                                  variable.annotations->find(AttributeKind::ConstantId) == nullptr;
  if (isSetByApplication) {
    context_.diagnostics.report(sema::kIgnoredInitializer, initializer, name,
                                "the application sets a global that is not 'static'");
  }
}

Stmt* Declarer::defineVariable(VariableId id, const Initializer* initializer) {
  Variable variable = unit_.variables[id];
  const Type type = unit_.types[variable.type];
  const Storage storage = variable.storage;
  Expr* value = initializer == nullptr ? nullptr : checkInitializer(converter_, variable.type, *initializer);
  if (value != nullptr && type.isUnsizedArray()) variable.type = value->type;
  const bool mayBeUnsized = storage == Storage::Uniform || unit_.types.containsObjects(variable.type);
  if (!requireComplete({variable.name, variable.type, variable.location}, mayBeUnsized))
    variable.type = TypeId::None;
  if (storage != Storage::GroupShared) variable.initializer = value;
  if (value != nullptr) warnIfIgnored(variable, initializer->location);

  const bool isSpecConstant = variable.annotations->find(AttributeKind::ConstantId) != nullptr;
  if (value != nullptr &&
      (isSpecConstant || (variable.annotations->has(Modifier::Const) && storage != Storage::Uniform &&
                          !hasMutableMember(variable.type)))) {
    variable.constant = converter_.evaluateConstant(value);
  }
  if (isSpecConstant &&
      (variable.constant == nullptr || type.getComponentCount() != 1 || scopes_.isInBlock())) {
    context_.diagnostics.report(sema::kBadSpecConstant, variable.location, context_.names[variable.name]);
  }
  unit_.variables[id] = variable;
  if (storage == Storage::Local) return converter_.builder.makeDeclStmt(id);
  if (storage != Storage::Static || value == nullptr || value->kind == ExprKind::Constant) return nullptr;
  // Lowering initializes the statics with constant initializers first.
  const ConstantExpr* existing =
      variable.constant != nullptr ? variable.constant : converter_.evaluateConstant(value);
  if (existing != nullptr) {
    unit_.variables[id].initializer =
        converter_.builder.makeConstant(existing->type, existing->scalars, value->location);
    return nullptr;
  }
  return scopes_.isInBlock() ? makeGuardedInitializer(id) : nullptr;
}

void Declarer::declareTypedef(const Declarator& declarator) {
  constexpr Modifiers kTypedefModifiers{Modifier::Const, Modifier::RowMajor, Modifier::ColumnMajor,
                                        Modifier::Unorm, Modifier::Snorm,    Modifier::GloballyCoherent};
  const Annotations& annotations = declarator.annotations;
  if (!annotations.attributes.empty())
    unit_.typedefAnnotations[declarator.type] = internAnnotations(annotations);
  scopes_.declareName(declarator.name, scopes_.makeType(declarator.type, declarator.location,
                                                        annotations.modifiers & kTypedefModifiers));
}

void Declarer::declareString(const Declarator& declarator, const Initializer* initializer) {
  auto* symbol = scopes_.makeSymbol<ValueSymbol>(declarator.location);
  symbol->value = initializer != nullptr ? checkInitializer(converter_, TypeId::String, *initializer)
                                         : converter_.builder.makeString(Name::None, declarator.location);
  scopes_.declareName(declarator.name, symbol);
}

// A static local's initializer may read other locals, so it runs when control first reaches it.
Stmt* Declarer::makeGuardedInitializer(VariableId variable) {
  AstBuilder& builder = converter_.builder;
  const SourceLocation location = unit_.variables[variable].location;
  Expr* value = std::exchange(unit_.variables[variable].initializer, nullptr);
  const Name name =
      context_.names.intern(formatText("{}.initialized", context_.names[unit_.variables[variable].name]));
  Expr* isInitialized = builder.makeVariable(unit_.addVariable({.name = name,
                                                                .type = kBoolType,
                                                                .location = location,
                                                                .storage = Storage::Static,
                                                                .origin = Origin::Generated}),
                                             location);
  Stmt* const steps[] = {
      builder.makeExprStmt(builder.makeAssign(builder.makeVariable(variable, location), value, location)),
      builder.makeExprStmt(
          builder.makeAssign(isInitialized, builder.makeConstant(kBoolType, 1, location), location))};
  return builder.makeIf(builder.makeUnary(UnaryOp::Not, isInitialized, location),
                        builder.makeBlock(steps, location), nullptr, location);
}

void Declarer::defineStaticMember(const Declarator& declarator, const Initializer* initializer) {
  const Symbol* symbol = scopes_.findInCurrentScope(declarator.name);
  if (symbol == nullptr || symbol->kind != SymbolKind::Variable) {
    return context_.diagnostics.report(sema::kNoSuchDeclaration, declarator.location,
                                       context_.names[declarator.name]);
  }
  if (initializer == nullptr) return;
  const VariableId id = symbol->to<VariableSymbol>().variable;
  Expr* value = checkInitializer(converter_, unit_.variables[id].type, *initializer);
  const ConstantExpr* constant =
      unit_.variables[id].annotations->has(Modifier::Const) && !hasMutableMember(value->type)
          ? converter_.evaluateConstant(value)
          : nullptr;
  unit_.variables[id].initializer = value;
  unit_.variables[id].constant = constant;
  // It is initialized in the order of its definition, after the variables that its initializer reads.
  std::erase(unit_.globals, id);
  unit_.globals.push_back(id);
}

Expr* Declarer::checkDefaultArgument(TypeId type, const Initializer& initializer) {
  Expr* value = checkInitializer(converter_, type, initializer);
  if (countNodes(*value) <= limits::kMaxDefaultArgumentNodeCount) return value;
  context_.diagnostics.report(sema::kLimitExceeded, value->location, "the size of this default argument",
                              limits::kMaxDefaultArgumentNodeCount);
  return converter_.builder.makeError(value->location);
}

VariableId Declarer::makeParameter(const Declarator& declarator, Expr* defaultValue) {
  const Annotations& annotations = declarator.annotations;
  const ParameterDirection direction = getParameterDirection(annotations);
  if (annotations.has(Modifier::Out) && annotations.has(Modifier::Const) &&
      !context_.options.language.lenient) {
    context_.diagnostics.report(sema::kMisplacedModifier, declarator.location, "an 'out' parameter", "const");
  }
  // A struct's methods may take the struct itself, which is not complete yet.
  const bool isValid = unit_.types[declarator.type].kind == TypeKind::Struct ||
                       requireComplete(declarator, unit_.types.containsObjects(declarator.type));
  return unit_.addVariable({.name = declarator.name,
                            .type = isValid ? declarator.type : TypeId::None,
                            .location = declarator.location,
                            .storage = Storage::Parameter,
                            .direction = direction,
                            .majorness = declarator.majorness,
                            .annotations = internAnnotations(annotations),
                            .initializer = defaultValue});
}

VariableId Declarer::makeThisParameter(TypeId owner, SourceLocation location) {
  return unit_.addVariable({.name = Name::This,
                            .type = owner,
                            .location = location,
                            .storage = Storage::Parameter,
                            .direction = ParameterDirection::Reference});
}

bool Declarer::haveSameSignature(const Function& left, const Function& right) const {
  if (left.isMethod && right.isMethod && isConstMethod(unit_, left) != isConstMethod(unit_, right))
    return false;
  return std::ranges::equal(
      getExplicitParameters(left), getExplicitParameters(right), [&](VariableId a, VariableId b) {
        const Variable& first = unit_.variables[a];
        const Variable& second = unit_.variables[b];
        return first.type == second.type &&
               (first.direction == ParameterDirection::In) == (second.direction == ParameterDirection::In) &&
               first.annotations->has(Modifier::GroupShared) ==
                   second.annotations->has(Modifier::GroupShared);
      });
}

void Declarer::mergeFunction(FunctionId earlier, const Function& later) {
  Function& function = unit_.functions[earlier];
  if (function.isMethod && !later.isMethod) {
    context_.diagnostics.report(sema::kStaticDiffers, later.location, context_.names[function.name]);
    return context_.diagnostics.report(sema::kPreviousDeclaration, function.location);
  }
  if (function.returnType != later.returnType && later.returnType != TypeId::None) {
    context_.diagnostics.report(sema::kReturnTypeDiffers, later.location, context_.names[function.name]);
    context_.diagnostics.report(sema::kPreviousDeclaration, function.location);
  }
  const std::span<const VariableId> earlierParameters = getExplicitParameters(function);
  const std::span<const VariableId> laterParameters = getExplicitParameters(later);
  for (size_t i = 0; i < laterParameters.size(); ++i) {
    Expr*& first = unit_.variables[earlierParameters[i]].initializer;
    Expr*& second = unit_.variables[laterParameters[i]].initializer;
    first = second = second != nullptr ? second : first;
  }
  if (function.body != nullptr) return;
  // `static` is not repeated where a method is defined.
  function.parameters = function.isMethod ? later.parameters : laterParameters;
  if (later.annotations != &kNoAnnotations &&
      (function.annotations->attributes.empty() || !later.annotations->attributes.empty())) {
    function.annotations = later.annotations;
  }
  function.location = later.location;
}

FunctionId Declarer::declareFunction(Name name, const Function& function, uint32_t position, bool mustExist) {
  const Symbol* existing = scopes_.findInCurrentScope(name);
  const auto* functions = existing == nullptr ? nullptr : existing->as<FunctionsSymbol>();
  for (const Overload* overload = functions == nullptr ? nullptr : functions->latest; overload != nullptr;
       overload = overload->next) {
    // A method hides the base's method with the same signature that `using Base::f;` introduced.
    const bool isHidden = overload->isIntroduced && scopes_.getDeclarationScope()->kind == ScopeKind::Struct;
    if (overload->templateDecl == nullptr && !isHidden &&
        haveSameSignature(unit_.functions[overload->function], function)) {
      mergeFunction(overload->function, function);
      scopes_.notifyDeclaration(
          {.name = name, .declaration = function.location, .function = overload->function});
      return overload->function;
    }
  }
  if (mustExist)
    context_.diagnostics.report(sema::kNoSuchDeclaration, function.location, context_.names[name]);
  bool hasPreviousDefault = false;
  for (const VariableId id : function.parameters) {
    const Variable& parameter = unit_.variables[id];
    if (hasPreviousDefault && parameter.initializer == nullptr) {
      context_.diagnostics.report(sema::kMissingDefault, parameter.location, context_.names[parameter.name]);
      unit_.variables[id].initializer = converter_.builder.makeError(parameter.location);
    }
    hasPreviousDefault = parameter.initializer != nullptr;
  }
  const FunctionId id = unit_.functions.add(function);
  scopes_.notifyDeclaration({.name = name, .declaration = function.location, .function = id});
  addOverload(name, {.function = id, .location = function.location, .position = position});
  return id;
}

void Declarer::requireCompleteSignature(const Function& function) {
  if (function.returnType != TypeId::Void)
    requireComplete({.type = function.returnType, .location = function.location}, false);
  for (const VariableId id : function.parameters) {
    const Variable& parameter = unit_.variables[id];
    requireComplete({.type = parameter.type, .location = parameter.location}, true);
  }
}

void Declarer::addOverload(Name name, const Overload& overload) {
  const Symbol* existing = scopes_.findInCurrentScope(name);
  if (existing == nullptr || existing->kind != SymbolKind::Functions) {
    existing = scopes_.makeSymbol<FunctionsSymbol>(overload.location);
    scopes_.bindName(name, existing);
  }
  Overload* added = context_.arena.make(overload);
  added->next = existing->to<FunctionsSymbol>().latest;
  added->ordinal = added->next == nullptr ? 1 : added->next->ordinal + 1;
  if (added->ordinal > limits::kMaxOverloadCount)
    return context_.diagnostics.report(sema::kLimitExceeded, overload.location, "the number of overloads",
                                       limits::kMaxOverloadCount);
  existing->to<FunctionsSymbol>().latest = added;
}

}  // namespace hlspv
