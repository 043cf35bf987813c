// Template argument deduction, partial ordering and SFINAE: a failed substitution only removes a candidate.

#include <algorithm>

#include "sema/sema.h"

namespace hlspv {
namespace {

// Concrete parts make a pattern more specialized, and so does each repeat of a parameter. `seen` has a bit
// for each parameter.
int computePatternWeight(const TypePattern& pattern, uint64_t& seen) {
  const int qualifierWeight = pattern.isConst ? 1 : 0;
  if (pattern.kind == TypePattern::Kind::Parameter) {
    const uint64_t bit = uint64_t{1} << (pattern.parameter % 64);
    return qualifierWeight + ((std::exchange(seen, seen | bit) & bit) != 0 ? 1 : 0);
  }
  int weight = qualifierWeight + (pattern.kind == TypePattern::Kind::Opaque ? 16 : 2);
  for (const TypePattern& part : pattern.parts) weight += computePatternWeight(part, seen);
  return weight;
}

// Breaks ties of computePatternWeight(). A list with a pack expansion is less specialized than one without,
// and the more so the fewer elements precede the expansion.
int computeExpansionPenalty(std::span<const TypePattern> patterns) {
  constexpr int kMaxPenalty = 16;
  int penalty = 0;
  for (size_t i = 0; i < patterns.size(); ++i) {
    if (patterns[i].isExpansion) penalty += std::max(kMaxPenalty - static_cast<int>(i), 1);
    penalty += computeExpansionPenalty(patterns[i].parts);
  }
  return penalty;
}

// Copies `pattern`, replacing its parameters with `arguments`, if any. Nested aliases can grow it
// exponentially, so nodes beyond `budget` become non-deduced.
TypePattern substitutePattern(Arena& arena, TypePattern pattern, std::span<const TypePattern> arguments,
                              int& budget) {
  if (--budget < 0) return {};
  if (!arguments.empty() && pattern.kind == TypePattern::Kind::Parameter) {
    if (pattern.parameter >= arguments.size()) return {};
    TypePattern argument = substitutePattern(arena, arguments[pattern.parameter], {}, budget);
    argument.isConst = argument.isConst || pattern.isConst;
    return argument;
  }
  if (!arguments.empty() && pattern.kind == TypePattern::Kind::TemplateId && pattern.symbol == nullptr)
    return {};
  SmallVector<TypePattern, 4> parts;
  for (const TypePattern& part : pattern.parts) {
    if (!part.isExpansion || arguments.empty()) {
      parts.push_back(substitutePattern(arena, part, arguments, budget));
    } else if (part.kind == TypePattern::Kind::Parameter) {
      for (size_t i = part.parameter; i < arguments.size(); ++i)
        parts.push_back(substitutePattern(arena, arguments[i], {}, budget));
    } else {
      parts.push_back({.isExpansion = true});
    }
  }
  pattern.parts = arena.copy(parts);
  return pattern;
}

}  // namespace

TypePattern expandAliasPattern(Arena& arena, const TypePattern& templateId) {
  const auto* named = templateId.symbol->as<TemplateSymbol>();
  if (named == nullptr || named->templateDecl->kind != TemplateKind::Alias || templateId.parts.empty())
    return templateId;
  int budget = 256;
  return substitutePattern(arena, named->templateDecl->patterns[0], templateId.parts, budget);
}

// Approximates C++'s partial ordering, and agrees with it whenever one template is a special case of the
// other.
int computeSpecificity(const TemplateDecl& templateDecl) {
  uint64_t seen = 0;
  int weight = 0;
  for (const TypePattern& part : templateDecl.patterns) weight += computePatternWeight(part, seen);
  constexpr int kWeightScale = 128;
  return weight * kWeightScale - computeExpansionPenalty(templateDecl.patterns);
}

// Returns `type` or its first base that is an instance of the template in `pattern`, or None.
TypeId Sema::findMatchingInstance(TypeId type, const TypePattern& pattern) const {
  if (types_[type].kind != TypeKind::Struct) return TypeId::None;
  const TemplateInstantiation* instance = structInstances_.get(type);
  const auto* named = pattern.symbol == nullptr ? nullptr : pattern.symbol->as<TemplateSymbol>();
  if (instance != nullptr && (named == nullptr || named->templateDecl == instance->origin)) return type;
  for (const Member& member : types_.getMembers(type)) {
    const TypeId base = member.isBase ? findMatchingInstance(member.type, pattern) : TypeId::None;
    if (base != TypeId::None) return base;
  }
  return TypeId::None;
}

// Deduces the parameters of `pattern` from `actual`, into `deduced`. Returns false only if `actual`
// contradicts the pattern's `const` or an earlier deduction.
bool Sema::deduceArguments(const TypePattern& pattern, TypeId actual, std::span<TypeId> deduced,
                           size_t explicitCount) {
  QualifiedType qualified = splitQualifiers(actual);
  if (pattern.isConst) {
    if (qualified.isReference) return false;
    qualified.modifiers.remove(Modifier::Const);
    actual = qualifyType(qualified);
  }
  if (pattern.kind == TypePattern::Kind::Parameter) {
    TypeId& previous = deduced[pattern.parameter];
    if (previous == TypeId::None) previous = actual;
    return pattern.parameter < explicitCount || isSameArgument(previous, actual);
  }
  TypeList parts;
  if (const Type array = types_[qualified.type];
      pattern.kind == TypePattern::Kind::Array && array.kind == TypeKind::Array) {
    // The qualifiers of an array are those of its elements.
    parts = {qualifyType({array.element, qualified.modifiers}),
             types_.getConstantType(kUIntType, {array.length})};
  } else if (pattern.kind != TypePattern::Kind::TemplateId) {
    return true;
  } else if (const auto* builtin =
                 pattern.symbol == nullptr ? nullptr : pattern.symbol->as<BuiltinTemplateSymbol>()) {
    if (!getBuiltinTemplateArguments(types_, *builtin->info, actual, parts)) return true;
  } else {
    const TypeId instance = findMatchingInstance(actual, pattern);
    if (instance == TypeId::None) return true;
    if (pattern.symbol == nullptr && deduced[pattern.parameter] == TypeId::None)
      deduced[pattern.parameter] = getPlaceholderType(*structInstances_.get(instance)->origin);
    parts.append(types_.getNamedType(instance).templateArguments);
  }
  return deduceArgumentList(pattern.parts, parts, deduced, explicitCount);
}

bool Sema::deduceArgumentList(std::span<const TypePattern> patterns, std::span<const TypeId> actuals,
                              std::span<TypeId> deduced, size_t explicitCount) {
  for (size_t i = 0; i < patterns.size() && i <= actuals.size(); ++i) {
    // An expansion that is not last is a non-deduced context, and so is the rest of its list.
    if (patterns[i].isExpansion)
      return i + 1 < patterns.size() ||
             deduceExpansion(patterns[i], actuals.subspan(i), deduced, explicitCount);
    if (i < actuals.size() && !deduceArguments(patterns[i], actuals[i], deduced, explicitCount)) return false;
  }
  return true;
}

// Constants are compared by value, because they are converted to their parameter's type only later.
bool Sema::isSameArgument(TypeId left, TypeId right) const {
  const bool areConstants =
      types_[left].kind == TypeKind::Constant && types_[right].kind == TypeKind::Constant;
  return areConstants ? types_.getConstant(left).bits == types_.getConstant(right).bits : left == right;
}

bool Sema::deduceFromCall(std::span<const TypePattern> patterns, std::span<const TypeId> argumentTypes,
                          std::span<TypeId> deduced, size_t explicitCount) {
  const auto resolveLiteral = [&](TypeId type) {
    const Scalar scalar = types_[type].scalar;
    return isLiteral(scalar) ? types_.replaceScalar(type, isFloat(scalar) ? Scalar::Float : Scalar::Int)
                             : type;
  };
  const auto fixedCount =
      static_cast<size_t>(std::ranges::find_if(patterns, &TypePattern::isExpansion) - patterns.begin());
  if (fixedCount == patterns.size() && argumentTypes.size() > fixedCount) return false;
  const std::span<const TypeId> fixedTypes = argumentTypes.first(std::min(fixedCount, argumentTypes.size()));

  // Untyped literals are matched last, and deduce only the parameters that are still unknown.
  for (size_t i = 0; i < fixedTypes.size(); ++i) {
    if (!isLiteral(types_[fixedTypes[i]].scalar) &&
        !deduceArguments(patterns[i], fixedTypes[i], deduced, explicitCount))
      return false;
  }
  if (fixedCount < patterns.size()) {
    TypeList packTypes;
    for (const TypeId type : argumentTypes.subspan(fixedTypes.size()))
      packTypes.push_back(resolveLiteral(type));
    if (!deduceArgumentList(patterns.subspan(fixedCount), packTypes, deduced, explicitCount)) return false;
  }
  for (const Scalar literal : {Scalar::LiteralFloat, Scalar::LiteralInt}) {
    for (size_t i = 0; i < fixedTypes.size(); ++i) {
      if (types_[fixedTypes[i]].scalar == literal)
        deduceArguments(patterns[i], resolveLiteral(fixedTypes[i]), deduced, deduced.size());
    }
  }
  return true;
}

// SFINAE: runs `substitute` with diagnostics suppressed, and returns whether it had no error.
template <typename Substitute>
bool Sema::trySubstitution(const Substitute& substitute) {
  const SaveAndRestore savedSubstituting(isSubstituting_, true);
  return context_.diagnostics.trySuppressed(substitute) && !getParserStatus().isAborted;
}

// Returns the scope that binds the parameters of `specialization`, or null if it does not match `instance`.
Scope* Sema::matchSpecialization(const TemplateDecl& specialization, const TemplateInstantiation& instance) {
  TypeList deduced;
  deduced.resize(specialization.parameters.size());
  if (!deduceArgumentList(specialization.patterns, unpackArguments(instance.arguments), deduced, 0) ||
      std::ranges::contains(deduced, TypeId::None))
    return nullptr;
  Scope* bindings = nullptr;
  TypeList written;
  const bool isValid = trySubstitution([&] {
    bindings = bindArguments(specialization, deduced, specialization.location);
    if (bindings == nullptr) return;
    written = parser_->replayTemplateArguments(specialization.argumentList, bindings);
    if (!std::ranges::equal(written, instance.arguments) && !std::ranges::contains(written, TypeId::None))
      bindArguments(*instance.origin, written, specialization.location);
  });
  return isValid && bindings != nullptr && std::ranges::equal(written, instance.arguments) ? bindings
                                                                                           : nullptr;
}

// Deduces and substitutes the template arguments for a call with `argumentTypes`. Returns None on failure
// (SFINAE).
FunctionId Sema::deduceFunctionInstance(TemplateDecl& templateDecl, const LookupResult& callee,
                                        std::span<const TypeId> argumentTypes, TypeId returnType) {
  TypeList deduced;
  for (const TemplateArgument& argument : callee.arguments) deduced.push_back(argument.type);
  if (std::ranges::contains(deduced, TypeId::None)) return FunctionId::None;
  packArguments(templateDecl, deduced);
  const size_t explicitCount = deduced.size();
  if (explicitCount > templateDecl.parameters.size()) return FunctionId::None;
  deduced.resize(templateDecl.parameters.size());
  if (!deduceFromCall(templateDecl.patterns, argumentTypes, deduced, explicitCount)) return FunctionId::None;
  // An explicit specialization's only template argument may be deducible only from its return type.
  if (deduced.size() == 1 && deduced[0] == TypeId::None) deduced[0] = returnType;

  const TemplateInstantiation* instance = nullptr;
  const bool isValid =
      trySubstitution([&] { instance = instantiateTemplate(templateDecl, deduced, callee.location); });
  return isValid && instance != nullptr ? instance->function : FunctionId::None;
}

}  // namespace hlspv
