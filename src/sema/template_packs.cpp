// Template parameter packs: their representation as one argument, and their deduction.

#include <algorithm>

#include "sema/limits.h"
#include "sema/lookup_diagnostic_kinds.h"
#include "sema/sema.h"

namespace hlspv {
namespace {

void collectPackParameters(const TypePattern& pattern, SmallVector<uint32_t>& parameters) {
  if (pattern.isPack && !std::ranges::contains(parameters, pattern.parameter))
    parameters.push_back(pattern.parameter);
  for (const TypePattern& part : pattern.parts) {
    if (!part.isExpansion) collectPackParameters(part, parameters);
  }
}

}  // namespace

// Each template parameter has one TypeId as its argument. That of a pack is an incomplete struct whose
// template arguments are the elements.
TypeId Sema::getPackType(std::span<const TypeId> elements) {
  if (elements.size() > limits::kMaxPackLength)
    parser_->abortAtLimit("the length of this parameter pack", limits::kMaxPackLength);
  TypeId& type = packTypes_[{elements.begin(), elements.end()}];
  if (type == TypeId::None) {
    type = types_.declareStruct({.templateArguments = context_.arena.copy(TypeList(elements))});
    isPackType_[type] = 1;
  }
  return type;
}

// Replaces the written `arguments` from the first parameter pack of `templateDecl` onward with one pack.
void Sema::packArguments(const TemplateDecl& templateDecl, TypeList& arguments) {
  const auto pack = std::ranges::find_if(templateDecl.parameters, &TemplateParameter::isPack);
  const auto index = static_cast<size_t>(pack - templateDecl.parameters.begin());
  if (pack == templateDecl.parameters.end() || index >= arguments.size() ||
      arguments[index] == TypeId::None || isPackType_.get(arguments[index]) != 0)
    return;
  arguments[index] = getPackType(std::span(arguments).subspan(index));
  arguments.resize(index + 1);
}

// The inverse of packArguments().
TypeList Sema::unpackArguments(std::span<const TypeId> arguments) const {
  TypeList unpacked;
  for (const TypeId& argument : arguments) {
    unpacked.append(isPackType_.get(argument) != 0 ? types_.getNamedType(argument).templateArguments
                                                   : std::span(&argument, 1));
  }
  return unpacked;
}

// As bindArgument(), for each element of `pack`, which is None if it is empty.
const Symbol* Sema::bindPack(const TemplateDecl& templateDecl, const TemplateParameter& parameter,
                             TypeId& pack, Scope* bindings, SourceLocation location) {
  TypeList elements = pack == TypeId::None ? TypeList() : unpackArguments({&pack, 1});
  SmallVector<const Symbol*> symbols;
  for (TypeId& element : elements) {
    symbols.push_back(bindArgument(templateDecl, parameter, element, bindings, location));
    if (symbols.back() == nullptr) return nullptr;
  }
  pack = getPackType(elements);
  bindings->hasPacks = true;
  return scopes_.makePack(symbols, parameter.type.token == nullptr, parameter.location);
}

// Deduces the packs in `pattern`, with one element for each of `actuals`. As in C++, deduction may extend a
// pack that is specified explicitly.
bool Sema::deduceExpansion(const TypePattern& pattern, std::span<const TypeId> actuals,
                           std::span<TypeId> deduced, size_t explicitCount) {
  SmallVector<uint32_t> parameters;
  collectPackParameters(pattern, parameters);
  TypeList previous;
  for (const uint32_t parameter : parameters) previous.push_back(deduced[parameter]);

  std::vector<TypeList> packs(parameters.size());
  for (const TypeId actual : actuals) {
    for (const uint32_t parameter : parameters) deduced[parameter] = TypeId::None;
    if (!deduceArguments(pattern, actual, deduced, explicitCount)) return false;
    for (size_t i = 0; i < parameters.size(); ++i) packs[i].push_back(deduced[parameters[i]]);
  }

  for (size_t i = 0; i < parameters.size(); ++i) {
    TypeId& result = deduced[parameters[i]] = previous[i];
    if (std::ranges::contains(packs[i], TypeId::None)) continue;
    const TypeList known = result == TypeId::None ? TypeList() : unpackArguments({&result, 1});
    if (parameters[i] < explicitCount) {
      packs[i].resize(std::max(packs[i].size(), known.size()));
      std::ranges::copy(known, packs[i].begin());
    } else if (result != TypeId::None) {
      if (!std::ranges::equal(known, packs[i], [&](TypeId a, TypeId b) { return isSameArgument(a, b); }))
        return false;
      continue;
    }
    result = getPackType(packs[i]);
  }
  return true;
}

// Replaces the pack in result.symbol with the element that the enclosing expansion is parsing.
void Sema::selectPackElement(LookupResult& result) {
  const PackSymbol& pack = *asPack(result.symbol);
  result.symbol = pack.currentElement;
  if (result.symbol != nullptr) return;
  report(sema::kUnexpandedPack, result.location, getText(result.name));
  result.isInvalid = true;
}

}  // namespace hlspv
