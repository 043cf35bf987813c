#include "link/linker.h"

#include <algorithm>

#include "link/link.h"

namespace hlspv {
namespace {

bool hasDecoration(const VariableInterface& variableInterface, spv::Decoration kind) {
  return std::ranges::contains(variableInterface.decorations, kind, &Decoration::kind);
}

}  // namespace

Name Linker::getEmittedName(Name name) {
  if (!conventions.namesOmitNamespaces) return name;
  const size_t colon = getText(name).rfind(':');
  return colon == std::string_view::npos ? name : intern(getText(name).substr(colon + 1));
}

void Linker::decorate(VariableId variable, spv::Decoration kind, std::initializer_list<uint32_t> literals) {
  VariableInterface& variableInterface = shaderInterface.getOrCreateInterface(variable);
  if (!hasDecoration(variableInterface, kind))
    variableInterface.decorations.push_back({.kind = kind, .literals = copyLiterals(literals)});
}

VariableId Linker::addLocal(std::string_view name, TypeId type, SourceLocation location) {
  return unit.addVariable(
      {.name = intern(name), .type = type, .location = location, .origin = Origin::Generated});
}

VariableId Linker::getOrCreateSharedInput(spv::BuiltIn builtIn, TypeId type, bool isPixel) {
  const bool isFlat = isPixel && isInteger(types[types.getBaseElementType(type)].scalar);
  for (const VariableId variable : shaderInterface.builtIns) {
    const VariableInterface& variableInterface = *shaderInterface.findInterface(variable);
    if (variableInterface.builtIn == builtIn &&
        hasDecoration(variableInterface, spv::Decoration::Flat) == isFlat)
      return variable;
  }
  const VariableId variable = createInterfaceVariable(unit, shaderInterface, Name::None, type,
                                                      spv::StorageClass::Input, SourceLocation::None);
  shaderInterface.getOrCreateInterface(variable).builtIn = builtIn;
  if (isFlat) decorate(variable, spv::Decoration::Flat);
  shaderInterface.builtIns.push_back(variable);
  return variable;
}

void Linker::makeAlias(VariableId variable, Expr* target) {
  unit.variables[variable].storage = Storage::Alias;
  unit.variables[variable].initializer = target;
}

// Builds a balanced binary tree, so that the depth is logarithmic in the number of expressions.
Expr* Linker::makeCommaSequence(std::span<Expr* const> exprs, SourceLocation location) {
  if (exprs.empty()) return makeUInt(0, location);
  if (exprs.size() == 1) return exprs[0];
  const size_t half = exprs.size() / 2;
  return builder.makeComma(makeCommaSequence(exprs.first(half), location),
                           makeCommaSequence(exprs.subspan(half), location));
}

std::span<const uint32_t> getLiteralOperands(Context& context, const Attribute& attribute) {
  const std::span<uint32_t> literals = context.arena.makeArray<uint32_t>(attribute.arguments.size() - 1);
  for (size_t i = 0; i < literals.size(); ++i) literals[i] = attribute.getInteger(i + 1);
  return literals;
}

void addInlineDecorations(Context& context, const Annotations& annotations, std::vector<Decoration>& out) {
  for (const Attribute& attribute : annotations.attributes) {
    if (attribute.kind != AttributeKind::ExtDecorate && attribute.kind != AttributeKind::ExtDecorateId &&
        attribute.kind != AttributeKind::ExtDecorateString)
      continue;
    Decoration decoration{.kind = static_cast<spv::Decoration>(attribute.getInteger(0))};
    const std::span<Expr* const> operands = attribute.arguments.subspan(1);
    if (attribute.kind == AttributeKind::ExtDecorateId) {
      decoration.ids = operands;
    } else if (attribute.kind == AttributeKind::ExtDecorateString) {
      if (!operands.empty()) decoration.text = attribute.getString(1);
    } else {
      decoration.literals = getLiteralOperands(context, attribute);
    }
    out.push_back(decoration);
  }
}

}  // namespace hlspv
