// Creates the variable of each signature element, and assigns its decorations and location.

#include <algorithm>

#include "link/io/signature.h"
#include "link/link.h"
#include "link/usage.h"

namespace hlspv {
namespace {

bool isInterpolatedBuiltIn(const SignatureElement& element) {
  return element.isBuiltIn(spv::BuiltIn::FragCoord) || element.isBuiltIn(spv::BuiltIn::BaryCoordKHR);
}

spv::StorageClass getStorageClass(const IoParameter& ioParameter) {
  return ioParameter.direction == IoDirection::In ? spv::StorageClass::Input : spv::StorageClass::Output;
}

// Vulkan does not allow bool in stage variables.
TypeId getInterfaceType(TypeTable& types, TypeId id) {
  const Type type = types[id];
  if (type.kind == TypeKind::Array)
    return types.getArrayType(getInterfaceType(types, type.element), type.length);
  if (type.kind == TypeKind::Enum) return getInterfaceType(types, type.element);
  return type.scalar == Scalar::Bool ? replaceScalar(id, Scalar::UInt) : id;
}

std::string toUpperCase(std::string_view text) {
  std::string upper(text);
  for (char& c : upper) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  return upper;
}

}  // namespace

void IoSignature::declareVariables() {
  const std::span<SignatureElement> newElements = std::span(elements_).subspan(declaredCount_);
  declaredCount_ = elements_.size();
  readsPerVertexInputs_ = entry.stage == Stage::Pixel && callsGetAttributeAtVertex(linker, entry.source);
  for (SignatureElement& element : newElements) {
    if (!element.isConnected) continue;
    if (element.builtIn == nullptr) {
      declareUserVariable(element);
    } else if (element.variable == VariableId::None) {
      declareBuiltIn(element, newElements);
    }
    initializeInterface(element);
    decorateInterpolation(element);
    if (entry.stage == Stage::Pixel && ioParameters_[element.ioParameter].direction == IoDirection::In)
      requireSampleRateShading(element);
  }
  assignLocations(IoDirection::In, newElements);
  assignLocations(IoDirection::Out, newElements);
  assignTaskOffsets(newElements);
}

void IoSignature::declareUserVariable(SignatureElement& element) {
  const IoParameter& ioParameter = ioParameters_[element.ioParameter];
  Name name = element.name;
  if (linker.conventions.stageVariablesNamedBySemantic) {
    std::string_view suffix = linker.getText(element.semantic);
    if (suffix.empty() || ioParameter.rate == IoRate::PerTask)
      suffix = linker.getText(name).substr(linker.getText(name).find('.') + 1);
    name = linker.intern(
        formatText("{}.var.{}", ioParameter.direction == IoDirection::In ? "in" : "out", suffix));
  }
  TypeId type = getInterfaceType(linker.types, element.type);
  // As in DXC, any call to GetAttributeAtVertex makes every uninterpolated input a per-vertex array. That
  // includes integers when packing, because they share those locations, and variables in one location must
  // have the same decorations.
  const bool isUninterpolated =
      element.modifiers.has(Modifier::NoInterpolation) ||
      (packsLocations(ioParameter.direction) && isAlwaysFlat(linker.types, element.type));
  const bool isPerVertex =
      readsPerVertexInputs_ && ioParameter.direction == IoDirection::In && isUninterpolated;
  element.isArrayed = ioParameter.arrayLength != 0 || isPerVertex;
  if (element.isArrayed) type = linker.types.getArrayType(type, isPerVertex ? 3 : ioParameter.arrayLength);
  element.variable = createInterfaceVariable(linker.unit, linker.shaderInterface, name, type,
                                             getStorageClass(ioParameter), element.location);
  entry.stageVariables.push_back(element.variable);

  if (isPerVertex) linker.decorate(element.variable, spv::Decoration::PerVertexKHR);
  if (ioParameter.rate == IoRate::PerPatch) linker.decorate(element.variable, spv::Decoration::Patch);
  if (const Attribute* index = element.annotations->find(AttributeKind::Index)) {
    if (entry.stage != Stage::Pixel || ioParameter.direction == IoDirection::In || index->getInteger(0) > 1)
      linker.report(kBadBlendIndex, index->location);
    linker.decorate(element.variable, spv::Decoration::Index, {index->getInteger(0)});
  }
  if (isMinPrecision(linker.types[linker.types.getBaseElementType(element.type)].scalar)) {
    linker.decorate(element.variable, spv::Decoration::RelaxedPrecision);
  }
}

// Concatenates the elements of a clip or cull distance in order of semantic index, and returns the array
// length.
uint32_t IoSignature::assignArrayOffsets(const SignatureElement& element,
                                         std::span<SignatureElement> elements) {
  SmallVector<SignatureElement*> arrayParts;
  for (SignatureElement& other : elements) {
    if (other.builtIn == element.builtIn &&
        ioParameters_[other.ioParameter].direction == ioParameters_[element.ioParameter].direction) {
      arrayParts.push_back(&other);
    }
  }
  std::ranges::sort(arrayParts, {},
                    [](const SignatureElement* other) { return std::pair(other->semanticIndex, other); });
  uint32_t length = 0;
  const SignatureElement* previous = nullptr;
  for (SignatureElement* other : arrayParts) {
    const bool isDuplicate = previous != nullptr && previous->semanticIndex == other->semanticIndex &&
                             previous->ioParameter != other->ioParameter;
    other->arrayOffset = isDuplicate ? previous->arrayOffset : length;
    length = std::max(length,
                      other->arrayOffset + static_cast<uint32_t>(linker.types.getScalarCount(other->type)));
    previous = other;
  }
  return length;
}

// Creates one variable for all the `elements` that have the built-in of `element`.
void IoSignature::declareBuiltIn(SignatureElement& element, std::span<SignatureElement> elements) {
  const IoParameter& ioParameter = ioParameters_[element.ioParameter];
  const SystemValue& value = *element.builtIn;
  const bool isFlatArray = value.builtIn == spv::BuiltIn::PrimitiveIndicesNV;
  const bool isArrayed = ioParameter.arrayLength != 0 && !isFlatArray &&
                         (value.has(SystemValue::Trait::PerVertex) || entry.stage == Stage::Mesh);
  TypeId type = value.type;
  if (value.arrayLength != 0) {
    const uint32_t length = value.arrayLength == SystemValue::kVariableLength
                                ? assignArrayOffsets(element, elements)
                                : value.arrayLength;
    type = linker.types.getArrayType(type, isFlatArray ? length * ioParameter.arrayLength : length);
  }
  if (isArrayed) type = linker.types.getArrayType(type, ioParameter.arrayLength);

  const bool isNoPerspective = element.modifiers.has(Modifier::NoPerspective);
  const bool isBarycentric = value.builtIn == spv::BuiltIn::BaryCoordKHR;
  const spv::BuiltIn builtIn =
      isBarycentric && isNoPerspective ? spv::BuiltIn::BaryCoordNoPerspKHR : value.builtIn;
  VariableId variable = VariableId::None;
  // Entry points share an input, unless its array length or interpolation can differ between them.
  if (ioParameter.direction == IoDirection::In && !value.has(SystemValue::Trait::PerVertex) &&
      !isInterpolatedBuiltIn(element)) {
    variable = linker.getOrCreateSharedInput(builtIn, type, entry.stage == Stage::Pixel);
  } else {
    variable = createInterfaceVariable(linker.unit, linker.shaderInterface, Name::None, type,
                                       getStorageClass(ioParameter), element.location);
    linker.shaderInterface.getOrCreateInterface(variable).builtIn = builtIn;
  }
  linker.unit.variables[variable].name = element.name;
  if (linker.conventions.namedBuiltInVariables)
    linker.shaderInterface.getOrCreateInterface(variable).name = element.name;
  if (value.has(SystemValue::Trait::PerPatch)) linker.decorate(variable, spv::Decoration::Patch);
  if (!std::ranges::contains(entry.stageVariables, variable)) {
    entry.stageVariables.push_back(variable);
  }

  for (SignatureElement& other : elements) {
    if (!other.isBuiltIn(value.builtIn) ||
        ioParameters_[other.ioParameter].direction != ioParameter.direction)
      continue;
    if (isBarycentric && other.modifiers.has(Modifier::NoPerspective) != isNoPerspective) continue;
    const bool isDuplicateOutput =
        ioParameter.direction == IoDirection::Out && &other != &element && value.arrayLength == 0;
    if (isDuplicateOutput && entry.stage != Stage::Geometry) {
      linker.report(kDuplicateOutput, other.location, linker.getText(other.semantic));
    }
    other.variable = variable;
    other.isArrayed = isArrayed;
    if (value.has(SystemValue::Trait::PerPatch)) other.arrayOffset = other.semanticIndex;
  }
}

void IoSignature::initializeInterface(const SignatureElement& element) {
  const IoParameter& ioParameter = ioParameters_[element.ioParameter];
  if (ioParameter.rate == IoRate::PerPrimitive)
    linker.decorate(element.variable, spv::Decoration::PerPrimitiveEXT);
  if (ioParameter.stream) linker.decorate(element.variable, spv::Decoration::Stream, {*ioParameter.stream});
  if (element.modifiers.has(Modifier::Precise) && ioParameter.direction == IoDirection::Out) {
    linker.unit.variables[element.variable].annotations =
        linker.context.arena.make(Annotations{.modifiers = Modifier::Precise});
  }
  const Name semantic = linker.conventions.upperCaseSemantics
                            ? linker.intern(toUpperCase(linker.getText(element.semantic)))
                            : element.semantic;
  VariableInterface& variableInterface = linker.shaderInterface.getOrCreateInterface(element.variable);
  if (variableInterface.semantic == Name::None) variableInterface.semantic = semantic;
  // The next stage may read an output that this one never writes. glslang and DXC copy whole patches and
  // primitives, so their modules declare all of those inputs.
  variableInterface.keepIfUnused = ioParameter.direction == IoDirection::Out ||
                                   (ioParameter.arrayLength != 0 && element.builtIn == nullptr) ||
                                   linker.options.stageInterface.keepUnused || !linker.options.code.optimize;
  addInlineDecorations(linker.context, *element.annotations, variableInterface.decorations);
}

// Interpolation decorations affect only pixel shader inputs, but glslang and DXC each decorate some outputs
// too.
bool IoSignature::hasInterpolationDecorations(const SignatureElement& element) const {
  const IoParameter& ioParameter = ioParameters_[element.ioParameter];
  if (ioParameter.direction == IoDirection::In) return entry.stage == Stage::Pixel;
  if (ioParameter.rate == IoRate::PerPrimitive || ioParameter.rate == IoRate::PerTask ||
      element.builtIn != nullptr)
    return false;
  if (linker.conventions.interpolatesVertexAndMeshOutputs)
    return entry.stage == Stage::Vertex || entry.stage == Stage::Mesh;
  const auto hasFixedLocation = [](const SignatureElement& other) {
    return other.builtIn != nullptr || other.explicitLocation;
  };
  return entry.stage != Stage::Pixel &&
         (element.path.empty() || std::ranges::any_of(getElements(element.ioParameter), hasFixedLocation));
}

bool IoSignature::isFlat(const SignatureElement& element) const {
  const IoParameter& ioParameter = ioParameters_[element.ioParameter];
  const Scalar scalar = linker.types[linker.types.getBaseElementType(element.type)].scalar;
  if (ioParameter.direction == IoDirection::In) {
    if (isAlwaysFlat(linker.types, element.type)) return true;
    return (element.isArrayed ? element.annotations->modifiers : element.modifiers)
        .has(Modifier::NoInterpolation);
  }
  // DXC decorates integer outputs that are members or return values.
  const bool isWholeParameter = element.path.empty() && ioParameter.isFunctionParameter;
  return element.modifiers.has(Modifier::NoInterpolation) ||
         (linker.conventions.integerOutputsAreFlat && !isFloat(scalar) && !isWholeParameter &&
          linker.types[element.type].kind != TypeKind::Array);
}

void IoSignature::decorateInterpolation(const SignatureElement& element) {
  if (!hasInterpolationDecorations(element)) return;
  if (element.builtIn != nullptr) {
    if (!isInterpolatedBuiltIn(element)) return;
  } else if (isFlat(element)) {
    return linker.decorate(element.variable, spv::Decoration::Flat);
  } else if (element.modifiers.has(Modifier::NoPerspective)) {
    linker.decorate(element.variable, spv::Decoration::NoPerspective);
  }
  if (element.modifiers.has(Modifier::Sample)) {
    linker.decorate(element.variable, spv::Decoration::Sample);
  } else if (element.modifiers.has(Modifier::Centroid)) {
    linker.decorate(element.variable, spv::Decoration::Centroid);
  }
}

// In Direct3D, declaring SV_SampleIndex or a `sample` input enables sample-rate shading. Vulkan requires
// SampleId in the entry point's interface, or a Sample input that affects the result.
void IoSignature::requireSampleRateShading(const SignatureElement& element) {
  VariableInterface& variableInterface = linker.shaderInterface.getOrCreateInterface(element.variable);
  const bool isSampled =
      std::ranges::contains(variableInterface.decorations, spv::Decoration::Sample, &Decoration::kind);
  if (isSampled || element.isBuiltIn(spv::BuiltIn::SampleId)) variableInterface.keepIfUnused = true;
  if (isSampled)
    entry.fallbackSampleIndex = linker.getOrCreateSharedInput(spv::BuiltIn::SampleId, kUIntType, true);
}

void IoSignature::assignLocations(IoDirection direction, std::span<SignatureElement> elements) {
  SmallVector<SignatureElement*, 32> userElements;
  for (SignatureElement& element : elements) {
    const IoParameter& ioParameter = ioParameters_[element.ioParameter];
    if (ioParameter.direction != direction || ioParameter.rate == IoRate::PerTask) continue;
    if (!element.isConnected || element.builtIn != nullptr) continue;
    const auto hasFixedLocation = [](const Decoration& decoration) {
      return decoration.kind == spv::Decoration::Location || decoration.kind == spv::Decoration::BuiltIn;
    };
    if (std::ranges::none_of(linker.shaderInterface.findInterface(element.variable)->decorations,
                             hasFixedLocation))
      userElements.push_back(&element);
  }

  // Hull shader outputs must match domain shader inputs, although their declaration orders can differ. DXC
  // sorts them by semantic, and glslang puts control points before patch constants.
  const bool isHullToDomain = entry.stage == (direction == IoDirection::In ? Stage::Domain : Stage::Hull);
  // When DXC packs, it keeps declaration order and puts patch constants first.
  const bool isPacked = packsLocations(direction);
  const bool bySemantic = linker.options.stageInterface.alphabeticalLocations ||
                          (linker.conventions.sortsTessellationBySemantic && isHullToDomain && !isPacked);
  std::ranges::sort(userElements, {}, [&](const SignatureElement* element) {
    return std::tuple(!element->explicitLocation, bySemantic ? linker.getText(element->semantic) : "",
                      (ioParameters_[element->ioParameter].rate == IoRate::PerPatch) != isPacked, element);
  });

  constexpr uint32_t kMaxLocations = 1U << 24;  // Far more than any device has.
  IntervalSet usedLocations;
  uint64_t nextLocation = 0;
  for (size_t i = 0; i < userElements.size(); ++i) {
    const SignatureElement& element = *userElements[i];
    if (isPacked && !element.explicitLocation)
      return packLocations(std::span(userElements).subspan(i), usedLocations);
    const uint32_t count = getLocationCount(linker.types, element.type);
    if (element.explicitLocation.value_or(nextLocation) + uint64_t{count} > kMaxLocations)
      return linker.report(kTooManyLocations, element.location, linker.getText(element.name), kMaxLocations);
    VariableInterface& variableInterface = linker.shaderInterface.getOrCreateInterface(element.variable);
    if (!element.explicitLocation) {
      variableInterface.location = static_cast<uint32_t>(usedLocations.allocate(nextLocation, count));
      nextLocation = *variableInterface.location + count;
      continue;
    }
    checkOverlap(element, std::span(userElements).first(i));
    variableInterface.location = element.explicitLocation;
    usedLocations.insert(*element.explicitLocation, count);
    if (entry.stage == Stage::Pixel && direction == IoDirection::Out)
      nextLocation = std::max<uint64_t>(nextLocation, *element.explicitLocation + count);
  }
}

void IoSignature::checkOverlap(const SignatureElement& element, std::span<SignatureElement* const> earlier) {
  const auto getBlendIndex = [](const SignatureElement& candidate) {
    const Attribute* index = candidate.annotations->find(AttributeKind::Index);
    return index == nullptr ? 0 : index->getInteger(0);
  };
  const auto getEndLocation = [&](const SignatureElement& candidate) {
    return *candidate.explicitLocation + getLocationCount(linker.types, candidate.type);
  };
  const auto hasComponent = [&](const SignatureElement& candidate) {
    const std::vector<Decoration>& decorations =
        linker.shaderInterface.findInterface(candidate.variable)->decorations;
    return std::ranges::contains(decorations, spv::Decoration::Component, &Decoration::kind);
  };
  for (const SignatureElement* other : earlier) {
    if (*other->explicitLocation >= getEndLocation(element) ||
        *element.explicitLocation >= getEndLocation(*other) ||
        getBlendIndex(*other) != getBlendIndex(element))
      continue;
    if (hasComponent(element) || hasComponent(*other)) continue;
    return linker.report(kLocationOverlap, element.location, linker.getText(other->name),
                         linker.getText(element.name),
                         std::max(*element.explicitLocation, *other->explicitLocation));
  }
}

void IoSignature::assignTaskOffsets(std::span<SignatureElement> elements) {
  uint32_t offset = 0;
  for (const SignatureElement& element : elements) {
    if (ioParameters_[element.ioParameter].rate != IoRate::PerTask) continue;
    const TypeLayout layout =
        LayoutCalculator(linker.context, linker.types).getTypeLayout({element.type, Layout::Std430});
    offset = (offset + layout.alignment - 1) / layout.alignment * layout.alignment;
    linker.decorate(element.variable, spv::Decoration::PerTaskNV);
    linker.decorate(element.variable, spv::Decoration::Offset, {offset});
    offset += layout.size;
  }
}

}  // namespace hlspv
