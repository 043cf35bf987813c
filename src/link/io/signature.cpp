// Flattens inputs and outputs into signature elements, and resolves the semantic of each.

#include "link/io/signature.h"

namespace hlspv {
namespace {

// Far more than the number of locations of any device.
constexpr uint32_t kMaxSignatureParts = 4096;

}  // namespace

bool isAlwaysFlat(const TypeTable& types, TypeId type) {
  const Scalar scalar = types[types.getBaseElementType(type)].scalar;
  return !isFloat(scalar) || scalar == Scalar::Double;
}

uint32_t getLocationCount(const TypeTable& types, TypeId id) {
  const Type type = types[types.getValueType(id)];
  if (type.kind == TypeKind::Array) return type.length * getLocationCount(types, type.element);
  return type.rows * (getBitWidth(type.scalar) == 64 && type.columns > 2 ? 2U : 1U);
}

class IoSignature::Flattener {
 public:
  Flattener(IoSignature& signature, IoParameterId id)
      : signature_(signature),
        linker_(signature.linker),
        types_(linker_.types),
        id_(id),
        ioParameter_(signature[id]),
        stage_(signature.entry.stage),
        name_(ioParameter_.name) {}

  void run() { visit(ioParameter_.type, *ioParameter_.annotations, ioParameter_.location, {}); }

 private:
  // What the parts of an aggregate inherit from it. They take consecutive semantic indices and locations.
  struct Inherited {
    Modifiers modifiers;
    Name semantic = Name::None;
    uint32_t* semanticUseCount = nullptr;
    uint32_t* nextLocation = nullptr;
    const Attribute* builtIn = nullptr;
  };

  // In DXC the outermost semantic applies. In glslang the innermost does, except that an outer render target
  // overrides an inner render target or user-defined semantic.
  bool outerSemanticOverrides(Name outer, Name inner) const {
    if (outer == Name::None) return false;
    if (linker_.conventions.outerSemanticOverridesInner) return true;
    const SystemValue* outerValue = resolveSystemValue(parseSemantic(linker_.getText(outer)), {});
    const SystemValue* innerValue = resolveSystemValue(parseSemantic(linker_.getText(inner)), {});
    return outerValue != nullptr && outerValue->isRenderTarget() &&
           (innerValue == nullptr || innerValue->isRenderTarget());
  }

  void visit(TypeId type, const Annotations& annotations, SourceLocation location, Inherited inherited) {
    uint32_t semanticUseCount = 0;
    uint32_t nextLocation = 0;
    // A member's interpolation modifiers replace those of the enclosing aggregate.
    if (annotations.modifiers.hasAny(kInterpolationModifiers))
      inherited.modifiers.remove(kInterpolationModifiers);
    inherited.modifiers.add(annotations.modifiers);
    if (annotations.semantic != Name::None &&
        !outerSemanticOverrides(inherited.semantic, annotations.semantic)) {
      inherited.semantic = annotations.semantic;
      inherited.semanticUseCount = &semanticUseCount;
    }
    if (const Attribute* attribute = annotations.find(AttributeKind::Location)) {
      nextLocation = attribute->getInteger(0);
      inherited.nextLocation = &nextLocation;
    }
    if (const Attribute* attribute = annotations.find(AttributeKind::BuiltIn)) inherited.builtIn = attribute;
    flatten(type, annotations, location, inherited);
  }

  void flatten(TypeId type, const Annotations& annotations, SourceLocation location,
               const Inherited& inherited) {
    if (++signature_.partCount_ > kMaxSignatureParts) {
      if (signature_.partCount_ == kMaxSignatureParts + 1)
        linker_.report(kTooManyStageVariables, location, kMaxSignatureParts);
      return;
    }
    const bool isStruct = types_[type].kind == TypeKind::Struct;
    if (!isStruct && types_.containsSpecializedArray(type))
      linker_.report(kSpecializedStageVariable, location, types_.formatType(type));
    const bool splitsRows = splitsForPacking(type, inherited);
    if (!isStruct && !splitsRows && !splitsArray(type, inherited))
      return addElement(type, annotations, location, inherited);
    std::vector<SignatureElement>& elements = signature_.elements_;
    const size_t firstElement = elements.size();
    const size_t nameLength = name_.size();
    for (uint32_t i = 0; i < types_.getChildCount(type) && signature_.partCount_ <= kMaxSignatureParts; ++i) {
      path_.push_back(i);
      if (isStruct) {
        const Member& member = types_.getMembers(type)[i];
        if (!member.isBase) appendText(name_, ".{}", linker_.getText(member.name));
        visit(member.type, *member.annotations, member.location, inherited);
      } else {
        appendText(name_, "[{}]", i);
        flatten(types_[type].element, annotations, location, inherited);
      }
      path_.pop_back();
      name_.resize(nameLength);
    }
    if (splitsRows && elements.size() > firstElement)
      elements[firstElement].rowCount = static_cast<uint32_t>(elements.size() - firstElement);
  }

  // Only vectors and scalars can have a Component in every stage, so packing splits matrices and arrays.
  bool splitsForPacking(TypeId type, const Inherited& inherited) const {
    if (!signature_.packsLocations(ioParameter_.direction) || ioParameter_.rate == IoRate::PerTask)
      return false;
    const bool hasRows =
        types_[type].kind == TypeKind::Array || types_[types_.getValueType(type)].kind == TypeKind::Matrix;
    return hasRows && types_.getChildCount(type) != 0 &&
           types_[types_.getBaseElementType(type)].getComponentCount() != 0 &&
           inherited.nextLocation == nullptr &&
           resolveSystemValue(parseSemantic(linker_.getText(inherited.semantic)), inherited) == nullptr;
  }

  // glslang also splits each array inside a struct, unless it is a built-in.
  bool splitsArray(TypeId type, const Inherited& inherited) const {
    if (types_[type].kind != TypeKind::Array || types_[type].length == 0) return false;
    if (types_[types_.getBaseElementType(type)].kind == TypeKind::Struct) return true;
    if (!linker_.conventions.splitsMemberArrays || path_.empty() || stage_ == Stage::Mesh ||
        ioParameter_.rate == IoRate::PerTask)
      return false;
    const SystemValue* systemValue =
        resolveSystemValue(parseSemantic(linker_.getText(inherited.semantic)), inherited);
    return systemValue == nullptr || systemValue->isRenderTarget();
  }

  // Whether each user-defined variable in this stage and direction is an array of vertices or primitives.
  bool requiresArrayedVariables() const {
    return stage_ == Stage::Mesh || (ioParameter_.direction == IoDirection::In &&
                                     (stage_ == Stage::Geometry || stage_ == Stage::Hull));
  }

  const SystemValue* resolveSystemValue(Semantic semantic, const Inherited& inherited) const {
    if (ioParameter_.rate == IoRate::PerTask) return nullptr;
    if (ioParameter_.rate == IoRate::Indices)
      return &getMeshIndicesBuiltIn(types_[ioParameter_.type].columns, signature_.entry.model);
    const SystemValue* value =
        inherited.builtIn != nullptr
            ? findBuiltIn(linker_.getText(inherited.builtIn->getString(0)), stage_, ioParameter_.direction)
            : findSystemValue(semantic, stage_, ioParameter_.direction, linker_.options);
    if (value == nullptr || value->isRenderTarget()) return value;
    // Per-vertex built-ins do not exist per patch or primitive, and tessellation factors exist only per
    // patch.
    const bool lacksVertices = ioParameter_.rate == IoRate::PerPatch ||
                               (requiresArrayedVariables() && ioParameter_.rate != IoRate::PerVertex);
    if (value->has(SystemValue::Trait::PerVertex) && lacksVertices) return nullptr;
    if (value->has(SystemValue::Trait::PerPatch) && ioParameter_.rate != IoRate::PerPatch) return nullptr;
    const bool isMeshOutput = stage_ == Stage::Mesh && ioParameter_.direction == IoDirection::Out;
    if (isMeshOutput && !value->has(SystemValue::Trait::PerVertex) &&
        ioParameter_.rate != IoRate::PerPrimitive)
      return nullptr;
    // In an arrayed input, this is a value that the previous stage wrote for each vertex.
    if (ioParameter_.direction == IoDirection::In && ioParameter_.arrayLength != 0 &&
        value->builtIn == spv::BuiltIn::PrimitiveId) {
      return nullptr;
    }
    return value;
  }

  // glslang passes the shading rate between stages as a user-defined variable, and shaders rely on that.
  bool isTreatedAsUserDefined(const SystemValue& value) const {
    return linker_.conventions.shadingRateIsUserDefined && stage_ != Stage::Mesh &&
           value.name == "sv_shadingrate";
  }

  void addElement(TypeId type, const Annotations& annotations, SourceLocation location,
                  const Inherited& inherited) {
    SignatureElement element{.ioParameter = id_,
                             .path = linker_.context.arena.copy(path_),
                             .type = type,
                             .name = linker_.intern(name_),
                             .location = location,
                             .annotations = &annotations,
                             .modifiers = inherited.modifiers,
                             .semantic = inherited.semantic};
    Semantic semantic = parseSemantic(linker_.getText(inherited.semantic));
    if (inherited.semanticUseCount != nullptr && (*inherited.semanticUseCount)++ > 0) {
      semantic.index += *inherited.semanticUseCount - 1;
      element.semantic = linker_.intern(formatText("{}{}", semantic.name, semantic.index));
    }
    element.semanticIndex = semantic.index;

    const SystemValue* systemValue = resolveSystemValue(semantic, inherited);
    if (systemValue != nullptr && isTreatedAsUserDefined(*systemValue)) {
      linker_.report(kPlainSystemValue, location, linker_.getText(element.semantic));
      systemValue = nullptr;
    }
    if (systemValue != nullptr && !systemValue->isRenderTarget()) {
      element.builtIn = systemValue;
    } else if (inherited.nextLocation != nullptr) {
      element.explicitLocation = *inherited.nextLocation;
      *inherited.nextLocation += getLocationCount(types_, type);
    } else if (systemValue != nullptr) {
      element.explicitLocation = semantic.index;
    }
    if (!checkType(element)) return;
    if (systemValue == nullptr) checkUserVariable(element, semantic, inherited);
    signature_.elements_.push_back(element);
  }

  bool checkType(const SignatureElement& element) {
    const uint64_t scalarCount = types_.getScalarCount(element.type);
    bool isValid = types_[types_.getBaseElementType(element.type)].getComponentCount() > 0 &&
                   scalarCount > 0 &&
                   (scalarCount <= kMaxSignatureParts || ioParameter_.rate == IoRate::PerTask);
    if (element.builtIn != nullptr && element.isInBuiltInArray()) {
      isValid = isValid && (element.builtIn->arrayLength == SystemValue::kVariableLength ||
                            element.semanticIndex + scalarCount <= element.builtIn->arrayLength);
    } else if (element.builtIn != nullptr) {
      isValid = isValid && types_[element.type].kind != TypeKind::Array;
    } else if (stage_ == Stage::Pixel && ioParameter_.direction == IoDirection::Out) {
      isValid = isValid && getBitWidth(types_[types_.getBaseElementType(element.type)].scalar) < 64;
    }
    if (!isValid) linker_.report(kBadStageType, element.location, name_, types_.formatType(element.type));
    return isValid;
  }

  void checkUserVariable(SignatureElement& element, Semantic semantic, const Inherited& inherited) {
    if (ioParameter_.rate == IoRate::PerTask) return;
    const bool isInput = ioParameter_.direction == IoDirection::In;
    const bool lenient = linker_.options.language.lenient;
    const bool lacksUserVariables = stage_ == Stage::Compute || stage_ == Stage::Amplification ||
                                    (requiresArrayedVariables() && ioParameter_.arrayLength == 0);
    if (lacksUserVariables || inherited.builtIn != nullptr) {
      const Name displayName = inherited.builtIn != nullptr     ? inherited.builtIn->getString(0)
                               : element.semantic != Name::None ? element.semantic
                                                                : element.name;
      // A pixel shader often shares its input struct, including PointSize, with the previous stage.
      const bool isIgnored = lenient || (stage_ == Stage::Pixel && isInput);
      linker_.report(isIgnored ? kUnconnectedVariable : kSemanticNotInStage, element.location,
                     isInput ? "input" : "output", linker_.getText(displayName));
      element.isConnected = false;
    } else if (element.semantic == Name::None && !lenient) {
      linker_.report(kMissingSemantic, element.location, name_);
    } else {
      checkUserSemantic(element, semantic);
    }
  }

  // A user-defined variable needs a semantic without `SV_`, or a Forwardable system value.
  void checkUserSemantic(SignatureElement& element, Semantic semantic) {
    const bool isInput = ioParameter_.direction == IoDirection::In;
    const bool lenient = linker_.options.language.lenient;
    const bool hasSystemPrefix = equalsIgnoringCase(semantic.name.substr(0, 3), "sv_");
    const SystemValue* value = hasSystemPrefix ? findSystemValueInAnyStage(semantic.name) : nullptr;
    const std::string_view spelling = linker_.getText(element.semantic);
    if (hasSystemPrefix && value == nullptr)
      return linker_.report(lenient ? kUnknownSystemValueWarning : kUnknownSystemValue, element.location,
                            spelling);
    // A primitive that reaches a pixel shader was not culled, so this input is the constant false.
    if (value != nullptr && value->builtIn == spv::BuiltIn::CullPrimitiveEXT && stage_ == Stage::Pixel &&
        isInput) {
      element.isConnected = false;
      return;
    }
    const bool isAllowed = (stage_ != Stage::Pixel || isInput) &&
                           (value == nullptr || value->has(SystemValue::Trait::Forwardable));
    // Inline SPIR-V can make a variable any built-in.
    if (!isAllowed && !lenient && element.annotations->find(AttributeKind::ExtDecorate) == nullptr)
      linker_.report(kSemanticNotInStage, element.location, isInput ? "input" : "output", spelling);
  }

  IoSignature& signature_;
  Linker& linker_;
  const TypeTable& types_;
  IoParameterId id_;
  IoParameter ioParameter_;
  Stage stage_;
  std::string name_;
  SmallVector<uint32_t> path_;
};

// Vertex shader inputs and pixel shader outputs are visible to the application, so they are never packed. As
// in DXC, alphabetical order disables packing.
bool IoSignature::packsLocations(IoDirection direction) const {
  const InterfaceOptions& options = linker.options.stageInterface;
  return options.packLocations && !options.alphabeticalLocations &&
         entry.stage != (direction == IoDirection::In ? Stage::Vertex : Stage::Pixel);
}

IoParameterId IoSignature::addParameter(IoParameter ioParameter) {
  ioParameter.firstElement = static_cast<uint32_t>(elements_.size());
  const IoParameterId id = ioParameters_.add(ioParameter);
  Flattener(*this, id).run();
  ioParameters_[id].elementCount = static_cast<uint32_t>(elements_.size()) - ioParameter.firstElement;
  return id;
}

}  // namespace hlspv
