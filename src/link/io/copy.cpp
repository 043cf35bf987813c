// Builds the expressions that copy values between stage variables and the types that the source declares.

#include <algorithm>

#include "ast/constant_fold.h"
#include "link/io/signature.h"

namespace hlspv {
namespace {

constexpr uint32_t kY = 1;
constexpr uint32_t kW = 3;

// Constructs a value of `type` from the elements of `array`, starting at `nextIndex`, which it advances.
Expr* gatherScalars(Linker& linker, Expr* array, TypeId type, uint32_t& nextIndex, SourceLocation location) {
  const uint32_t childCount = linker.types.getChildCount(type);
  if (childCount == 0)
    return linker.builder.makeConvert(linker.builder.makeElement(array, nextIndex++, location), type);
  ExprList parts;
  for (uint32_t i = 0; i < childCount; ++i) {
    parts.push_back(gatherScalars(linker, array, linker.types.getChildType(type, i), nextIndex, location));
  }
  return linker.builder.makeConstruct(type, parts, location);
}

// Copies `vector` to a temporary, applies `transform` to one component, and passes the temporary to
// `consume`.
template <typename Transform, typename Consume>
Expr* modifyComponent(Linker& linker, Expr* vector, uint32_t component, SourceLocation location,
                      const Transform& transform, const Consume& consume) {
  AstBuilder& builder = linker.builder;
  const VariableId copy = linker.addLocal("@position", vector->type, location);
  Expr* temporary = builder.makeVariable(copy, location);
  Expr* componentLValue = builder.makeElement(temporary, component, location);
  return builder.makeTemporary(
      copy, vector,
      builder.makeComma(builder.makeAssign(componentLValue, transform(componentLValue), location),
                        consume(temporary)));
}

bool invertsY(const IoSignature& signature, const SignatureElement& element) {
  return signature.linker.options.stageInterface.invertY && element.isBuiltIn(spv::BuiltIn::Position) &&
         signature.entry.stage != Stage::Hull;
}

// Converts a built-in from Vulkan's definition to Direct3D's, if the options request it.
Expr* adjustInput(const IoSignature& signature, const SignatureElement& element, Expr* value,
                  SourceLocation location) {
  Linker& linker = signature.linker;
  AstBuilder& builder = linker.builder;
  const InterfaceOptions& options = linker.options.stageInterface;
  if (options.dxPositionW && element.isBuiltIn(spv::BuiltIn::FragCoord)) {
    Expr* one = builder.makeConstant(kFloatType, fromDouble(Scalar::Float, 1), location);
    return modifyComponent(
        linker, value, kW, location,
        [&](Expr* w) { return builder.makeBinary(BinaryOp::Divide, one, w, location); },
        [](Expr* temporary) { return temporary; });
  }
  const bool isVertex = options.zeroBasedVertexId && element.isBuiltIn(spv::BuiltIn::VertexIndex);
  if (!isVertex && !(options.zeroBasedInstanceId && element.isBuiltIn(spv::BuiltIn::InstanceIndex)))
    return value;
  const VariableId base = linker.getOrCreateSharedInput(
      isVertex ? spv::BuiltIn::BaseVertex : spv::BuiltIn::BaseInstance, kUIntType, false);
  return builder.makeBinary(BinaryOp::Subtract, value, builder.makeVariable(base, SourceLocation::None),
                            location);
}

Expr* loadElement(const IoSignature& signature, const SignatureElement& element, Expr* vertex) {
  Linker& linker = signature.linker;
  const SourceLocation location = signature.getSourceLocation();
  if (!element.isConnected) return linker.builder.makeZero(element.type, location);
  // Vertex 0 of a per-vertex pixel shader input is the provoking vertex.
  if (element.isArrayed && vertex == nullptr) vertex = linker.makeUInt(0, location);
  Expr* lvalue = makeElementLValue(linker, element, vertex);
  uint32_t nextIndex = element.arrayOffset;
  if (element.isInBuiltInArray()) return gatherScalars(linker, lvalue, element.type, nextIndex, location);
  return convertValue(linker, adjustInput(signature, element, lvalue, location), element.type);
}

class IoParameterLoader {
 public:
  IoParameterLoader(const IoSignature& signature, IoParameterId ioParameter, Expr* vertex)
      : signature_(signature), elements_(signature.getElements(ioParameter)), vertex_(vertex) {}

  Expr* loadValue(TypeId type) {
    Linker& linker = signature_.linker;
    if (!elements_.empty() && std::ranges::equal(elements_.front().path, path_)) {
      const SignatureElement& element = elements_.front();
      elements_ = elements_.subspan(1);
      return loadElement(signature_, element, vertex_);
    }
    ExprList parts;
    for (uint32_t i = 0; i < linker.types.getChildCount(type); ++i) {
      path_.push_back(i);
      parts.push_back(loadValue(linker.types.getChildType(type, i)));
      path_.pop_back();
    }
    return linker.builder.makeConstruct(type, parts, signature_.getSourceLocation());
  }

 private:
  const IoSignature& signature_;
  std::span<const SignatureElement> elements_;  // The elements not yet loaded.
  Expr* vertex_;
  SmallVector<uint32_t> path_;
};

}  // namespace

void collectScalars(Linker& linker, Expr* value, ExprList& scalars) {
  const uint32_t childCount = linker.types.getChildCount(value->type);
  if (childCount == 0) scalars.push_back(value);
  for (uint32_t i = 0; i < childCount; ++i) {
    collectScalars(linker, linker.builder.makeElement(value, i, value->location), scalars);
  }
}

Expr* makeElementLValue(Linker& linker, const SignatureElement& element, Expr* vertex) {
  Expr* lvalue = linker.builder.makeVariable(element.variable, SourceLocation::None);
  return element.isArrayed ? linker.builder.makeIndex(lvalue, vertex, vertex->location) : lvalue;
}

Expr* selectPath(Linker& linker, Expr* value, std::span<const uint32_t> path) {
  for (const uint32_t index : path) value = linker.builder.makeElement(value, index, value->location);
  return value;
}

Expr* convertValue(Linker& linker, Expr* value, TypeId type) {
  AstBuilder& builder = linker.builder;
  const Type from = linker.types[value->type];
  const Type to = linker.types[type];
  if (from.valueType == to.valueType) return builder.makeConvert(value, type);
  ExprList parts;
  if (to.kind == TypeKind::Array) {
    for (uint32_t i = 0; i < to.length; ++i) {
      parts.push_back(convertValue(linker, builder.makeElement(value, i, value->location), to.element));
    }
  } else if (from.getComponentCount() > 1 && from.getComponentCount() < to.getComponentCount()) {
    parts.push_back(builder.makeConvert(value, replaceScalar(value->type, to.scalar)));
    parts.resize(1 + to.getComponentCount() - from.getComponentCount(),
                 builder.makeZero(getScalarType(to.scalar), value->location));
  } else {
    return builder.makeConvert(value, type);
  }
  return builder.makeConstruct(type, parts, value->location);
}

Expr* loadIoParameter(const IoSignature& signature, IoParameterId id, Expr* vertex) {
  const IoParameter& ioParameter = signature[id];
  if (ioParameter.arrayLength == 0 || vertex != nullptr)
    return IoParameterLoader(signature, id, vertex).loadValue(ioParameter.type);
  Linker& linker = signature.linker;
  ExprList vertices;
  for (uint32_t i = 0; i < ioParameter.arrayLength; ++i) {
    vertices.push_back(loadIoParameter(signature, id, linker.makeUInt(i, signature.getSourceLocation())));
  }
  return linker.builder.makeConstruct(linker.types.getArrayType(ioParameter.type, ioParameter.arrayLength),
                                      vertices, signature.getSourceLocation());
}

void storeComponent(const IoSignature& signature, const SignatureElement& element, Expr* vertex,
                    Expr* component, Expr* value, ExprList& stores) {
  Linker& linker = signature.linker;
  AstBuilder& builder = linker.builder;
  const SourceLocation location = value->location;
  Expr* index = component;
  if (element.isBuiltIn(spv::BuiltIn::PrimitiveIndicesNV)) {
    Expr* stride = linker.makeUInt(linker.types[element.type].getComponentCount(), location);
    index = builder.makeBinary(
        BinaryOp::Add, builder.makeBinary(BinaryOp::Multiply, vertex, stride, location), index, location);
  } else if (element.arrayOffset != 0) {
    index =
        builder.makeBinary(BinaryOp::Add, linker.makeUInt(element.arrayOffset, location), index, location);
  }
  Expr* lvalue = makeElementLValue(linker, element, vertex);
  if (linker.types.getChildCount(lvalue->type) != 0) lvalue = builder.makeIndex(lvalue, index, location);
  value = builder.makeConvert(value, lvalue->type);
  if (invertsY(signature, element)) {
    Expr* isY = builder.makeBinary(BinaryOp::Equal, component, linker.makeUInt(kY, location), location);
    value = builder.makeConditional(isY, builder.makeUnary(UnaryOp::Negate, value, location), value, false,
                                    location);
  }
  stores.push_back(builder.makeAssign(lvalue, value, location));
}

void storeElement(const IoSignature& signature, const SignatureElement& element, Expr* vertex, Expr* value,
                  ExprList& stores) {
  Linker& linker = signature.linker;
  AstBuilder& builder = linker.builder;
  const SourceLocation location = value->location;
  if (!element.isConnected) return;
  if (element.isInBuiltInArray()) {
    ExprList scalars;
    collectScalars(linker, value, scalars);
    for (uint32_t i = 0; i < scalars.size(); ++i) {
      storeComponent(signature, element, vertex, linker.makeUInt(i, location), scalars[i], stores);
    }
    return;
  }
  Expr* lvalue = makeElementLValue(linker, element, vertex);
  value = convertValue(linker, value, lvalue->type);
  const auto store = [&](Expr* stored) { return builder.makeAssign(lvalue, stored, location); };
  const auto negate = [&](Expr* y) { return builder.makeUnary(UnaryOp::Negate, y, location); };
  stores.push_back(invertsY(signature, element) ? modifyComponent(linker, value, kY, location, negate, store)
                                                : store(value));
}

void storeIoParameter(const IoSignature& signature, IoParameterId ioParameter, Expr* vertex, Expr* value,
                      ExprList& stores) {
  for (const SignatureElement& element : signature.getElements(ioParameter)) {
    storeElement(signature, element, vertex, selectPath(signature.linker, value, element.path), stores);
  }
}

}  // namespace hlspv
