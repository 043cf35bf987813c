#include "sema/intrinsic_overload.h"

#include <algorithm>

#include "ast/texel_types.h"
#include "sema/untyped_literals.h"

namespace hlspv::intrinsics {
namespace {

constexpr TypeId getVectorShape(uint32_t size) {
  return getNumericType(Scalar::Float, size);
}

constexpr TypeId getMatrixShape(uint32_t rows, uint32_t columns) {
  return getMatrixType(Scalar::Float, rows, columns);
}

std::optional<Scalar> acceptScalarIf(bool allowed, Scalar scalar) {
  return allowed ? std::optional(scalar) : std::nullopt;
}

// The scalar that DXC deduces for T when the arguments' common type is `scalar`. A scalar that is not in
// `allowed` becomes float or the signed integer, regardless of its width and signedness.
std::optional<Scalar> getNearestScalar(ScalarSet allowed, Scalar scalar) {
  const bool isAtomic = isInteger(scalar) && getBitWidth(scalar) >= 32;
  switch (allowed) {
    case ScalarSet::Any: return scalar;
    case ScalarSet::Numbers:
    case ScalarSet::QuadValues: return scalar == Scalar::Bool ? Scalar::Float : scalar;
    case ScalarSet::Floats: return isFloat(scalar) && getBitWidth(scalar) < 64 ? scalar : Scalar::Float;
    case ScalarSet::AnyFloats: return isFloat(scalar) ? scalar : Scalar::Float;
    case ScalarSet::Float32: return Scalar::Float;
    case ScalarSet::Integers: {
      const ScalarWidth width = getScalarInfo(scalar).width;
      const bool isMinimumWidth = width == ScalarWidth::Minimum || width == ScalarWidth::NarrowMinimum;
      return isInteger(scalar) && !isMinimumWidth ? scalar : Scalar::Int;
    }
    case ScalarSet::Integers32: return scalar == Scalar::UInt ? scalar : Scalar::Int;
    case ScalarSet::Integers64: return scalar == Scalar::UInt64 ? scalar : Scalar::Int64;
    case ScalarSet::Only16Bit:
      if (isLiteral(scalar)) return isFloat(scalar) ? Scalar::Float16 : Scalar::UInt16;
      return acceptScalarIf(getBitWidth(scalar) == 16, scalar);
    case ScalarSet::Only32Bit:
      if (isLiteral(scalar) || scalar == Scalar::Bool) return isFloat(scalar) ? Scalar::Float : Scalar::UInt;
      return acceptScalarIf(getBitWidth(scalar) == 32, scalar);
    case ScalarSet::OnlyAtomicAdd:
    case ScalarSet::OnlyAtomic: return acceptScalarIf(isAtomic, scalar);
    case ScalarSet::OnlyAtomicOrFloat:
      return acceptScalarIf(isAtomic || getMachineScalar(scalar) == Scalar::Float, scalar);
  }
  return std::nullopt;
}

// As getNearestScalar(), for the lenient language, which follows glslang.
std::optional<Scalar> getNearestLenientScalar(ScalarSet allowed, Scalar scalar) {
  switch (allowed) {
    case ScalarSet::Numbers: return scalar == Scalar::Bool ? Scalar::Int : scalar;
    case ScalarSet::QuadValues: return scalar;
    case ScalarSet::Integers: return isInteger(scalar) ? scalar : Scalar::UInt;
    case ScalarSet::Integers32: return getIntegerScalar(32, isSigned(scalar));
    case ScalarSet::OnlyAtomicAdd: return getNearestScalar(ScalarSet::OnlyAtomicOrFloat, scalar);
    // glslang converts other widths before it reinterprets them.
    case ScalarSet::Only32Bit:
      return getNearestScalar(allowed, scalar)
          .value_or(isFloat(scalar) ? Scalar::Float : getIntegerScalar(32, isSigned(scalar)));
    default: return getNearestScalar(allowed, scalar);
  }
}

// Whether T stays the literal type `scalar` when every argument has it.
bool keepsLiteral(ScalarSet allowed, Scalar scalar) {
  if (allowed == ScalarSet::Floats || allowed == ScalarSet::AnyFloats) return scalar == Scalar::LiteralFloat;
  return allowed == ScalarSet::Any || allowed == ScalarSet::Numbers;
}

// The scalar type of `literal`, when all the arguments that T is deduced from are untyped.
Scalar getLiteralArgumentScalar(ScalarSet allowed, const Expr& literal, Scalar scalar) {
  if (allowed == ScalarSet::Only16Bit || allowed == ScalarSet::Only32Bit) return scalar;
  if (isFloat(scalar)) return Scalar::Float;
  const LiteralRange range = getLiteralRange(literal);
  const Scalar natural = getNaturalInteger(range);
  // An atomic minimum or maximum is unsigned for a non-negative literal that needs the operation's width.
  if (range.minimum >= 0 && allowed == ScalarSet::Integers32) return Scalar::UInt;
  if (range.minimum >= 0 && allowed == ScalarSet::Integers64 && natural == Scalar::Int64)
    return Scalar::UInt64;
  return natural;
}

TypeId getNearestShape(ShapeSet allowed, TypeId id, Type shape) {
  if (shape.isLongVector())
    return allowed == ShapeSet::Any || allowed == ShapeSet::Vectors ? id : TypeId::None;
  const bool isOneDimensional = shape.rows == 1 || shape.columns == 1;
  const uint32_t minDimension = std::min(shape.rows, shape.columns);
  switch (allowed) {
    case ShapeSet::Any: return id;
    case ShapeSet::Vectors:
      return isOneDimensional ? getVectorShape(shape.getComponentCount()) : TypeId::None;
    case ShapeSet::Pairs:
      return isOneDimensional && shape.getComponentCount() % 2 == 0
                 ? getVectorShape(shape.getComponentCount())
                 : TypeId::None;
    case ShapeSet::Matrices: return getMatrixShape(shape.rows, shape.columns);
    case ShapeSet::Squares:
      return minDimension > 1 || shape.getComponentCount() == 1 ? getMatrixShape(minDimension, minDimension)
                                                                : TypeId::None;
  }
  return TypeId::None;
}

}  // namespace

Overload::Overload(Converter& converter, const IntrinsicCallSite& call, const IntrinsicInfo& info,
                   const Signature& signature)
    : converter_(&converter), call_(&call), info_(&info), signature_(signature) {
  if (call.receiver != nullptr) {
    object_ = converter.types.getObject(call.receiver->type);
  } else if (signature[0] == ParameterType::CombinedSampler) {
    object_ = converter.types.getObject(call.arguments[0]->type);
  }
  deduceScalar();
  deduceShape();
  if (info.result == ParameterType::Product) deduceFactors();
  for (size_t i = 0; i < call.arguments.size(); ++i)
    deducedTypes_.push_back(deduceType(getParameterType(i), call.arguments[i]));
  if (info.result == ParameterType::Opaque) {
    resultType_ = deducedTypes_[2] = deducedTypes_[1];
  } else {
    resultType_ = deduceType(info.result, nullptr);
  }
}

// The common scalar of the arguments that T is deduced from, or nullopt if one of them is not numeric.
std::optional<Scalar> Overload::findCommonScalar(bool resolvesLiterals) const {
  std::optional<Type> common;
  for (size_t i = 0; i < call_->arguments.size(); ++i) {
    // An atomic operation's old value converts to any type.
    if (getParameterTypeInfo(getParameterType(i)).source != TypeSource::Generic ||
        getParameterType(i) == ParameterType::OutT1)
      continue;
    const Expr& argument = *call_->arguments[i];
    Type type = converter_->types[argument.type];
    if (type.getComponentCount() == 0) return std::nullopt;
    if (resolvesLiterals)
      type.scalar = getLiteralArgumentScalar(info_->generic.scalars, argument, type.scalar);
    // The destination of an atomic operation cannot be converted, so it alone determines T.
    if (getParameterType(i) == ParameterType::AtomicT) return type.scalar;
    common = common ? converter_->types[getScalarType(converter_->getCommonScalar(*common, type))] : type;
  }
  return common ? std::optional(common->scalar) : std::nullopt;
}

void Overload::deduceScalar() {
  const ScalarSet allowed = info_->generic.scalars;
  std::optional<Scalar> common = findCommonScalar(false);
  if (!common) return;
  if (isLiteral(*common)) {
    if (getParameterTypeInfo(info_->result).source == TypeSource::Generic && keepsLiteral(allowed, *common))
      literalScalar_ = common;
    common = findCommonScalar(true);
  }
  scalar_ = converter_->context.options.language.lenient ? getNearestLenientScalar(allowed, *common)
                                                         : getNearestScalar(allowed, *common);
}

void Overload::deduceShape() {
  const TypeTable& types = converter_->types;
  for (size_t i = 0; i < call_->arguments.size(); ++i) {
    const ParameterTypeInfo& typeInfo = getParameterTypeInfo(getParameterType(i));
    if (typeInfo.shape != Shape::Generic || typeInfo.direction == Direction::Out) continue;
    const TypeId type = call_->arguments[i]->type;
    if (types[type].getComponentCount() == 0) {
      shape_ = TypeId::None;
      return;
    }
    const TypeId shape =
        types[type].isNumeric() ? converter_->types.replaceScalar(type, Scalar::Float) : kFloatType;
    const bool isSameShape = shape_ == TypeId::None || shape_ == shape;
    shape_ = isSameShape ? shape : converter_->getCommonShape(shape_, shape, Scalar::Float);
    if (shape_ == TypeId::None) return;
  }
  if (shape_ != TypeId::None) shape_ = getNearestShape(info_->generic.shapes, shape_, types[shape_]);
}

// A vector is a row on the left and a column on the right. Where the inner sizes differ, the larger
// operand is truncated.
void Overload::deduceFactors() {
  const Type left = converter_->types[call_->arguments[0]->type];
  const Type right = converter_->types[call_->arguments[1]->type];
  if (left.getComponentCount() == 0 || right.getComponentCount() == 0) return;
  const bool leftIsMatrix = left.kind == TypeKind::Matrix;
  const bool rightIsMatrix = right.kind == TypeKind::Matrix;
  const uint32_t rightRows = rightIsMatrix ? right.rows : right.columns;
  const uint32_t inner = std::min<uint32_t>(left.columns, rightRows);
  const auto getFullShape = [&](Type type) {
    if (type.isLongVector()) return converter_->types.getVectorType(Scalar::Float, type.length);
    return type.kind == TypeKind::Matrix ? getMatrixShape(type.rows, type.columns)
                                         : getVectorShape(type.columns);
  };
  const auto isScaleFactor = [&](Type type) {
    return type.getComponentCount() == 1 && (type.kind == TypeKind::Scalar || left.columns != rightRows);
  };
  if (isScaleFactor(left)) {
    factors_ = {kFloatType, getFullShape(right), getFullShape(right)};
  } else if (isScaleFactor(right)) {
    factors_ = {getFullShape(left), kFloatType, getFullShape(left)};
  } else {
    const TypeId vector = converter_->types.getVectorType(Scalar::Float, inner);
    factors_[0] = leftIsMatrix ? getMatrixShape(left.rows, inner) : vector;
    factors_[1] = rightIsMatrix ? getMatrixShape(inner, right.columns) : vector;
    factors_[2] = leftIsMatrix && rightIsMatrix ? getMatrixShape(left.rows, right.columns)
                                                : getVectorShape(rightIsMatrix ? right.columns : left.rows);
  }
}

TypeId Overload::resolveShape(Shape shape) const {
  if (shape >= Shape::Spatial && object_ == nullptr) return TypeId::None;
  const auto countLayeredComponents = [&] {
    return object_->getDimensionCount() + (object_->isArrayed ? 1 : 0);
  };
  switch (shape) {
    case Shape::ThreeByFour: return getMatrixShape(3, 4);
    case Shape::FourByThree: return getMatrixShape(4, 3);
    case Shape::Generic: return shape_;
    case Shape::Transposed: {
      const Type matrix = converter_->types[shape_];
      return shape_ == TypeId::None ? shape_ : getMatrixShape(matrix.columns, matrix.rows);
    }
    case Shape::LeftFactor: return factors_[0];
    case Shape::RightFactor: return factors_[1];
    case Shape::Product: return factors_[2];
    case Shape::Spatial: return getVectorShape(object_->getDimensionCount());
    case Shape::Layered: return getVectorShape(countLayeredComponents());
    case Shape::WithMipLevel:
      return getVectorShape(countLayeredComponents() + (hasMipLevels(*object_) ? 1 : 0));
    default: return getVectorShape(toIndex(shape));
  }
}

TypeId Overload::deduceType(ParameterType parameterType, Expr* argument) const {
  const ParameterTypeInfo& typeInfo = getParameterTypeInfo(parameterType);
  const auto applyShape = [&](Scalar scalar) {
    const TypeId shape = resolveShape(typeInfo.shape);
    return shape == TypeId::None ? shape : converter_->types.replaceScalar(shape, scalar);
  };
  switch (typeInfo.source) {
    case TypeSource::Void: return TypeId::Void;
    case TypeSource::Fixed: return applyShape(typeInfo.scalar);
    case TypeSource::Generic: {
      const bool isMemory = parameterType == ParameterType::AtomicT;
      if (!scalar_ || (isMemory && converter_->types[argument->type].getComponentCount() != 1))
        return TypeId::None;
      return isMemory ? argument->type : applyShape(*scalar_);
    }
    case TypeSource::Texel: return applyShape(getTexelScalar(converter_->types, object_->element));
    case TypeSource::Element: return object_->element;
    case TypeSource::Builtin: return call_->builtinResult;
    case TypeSource::Template: return deduceTemplateType(argument);
    case TypeSource::Argument: {
      Expr* resolved = parameterType == ParameterType::Opaque
                           ? argument
                           : converter_->dereferenceConstantBuffer(converter_->resolveLiteralType(argument));
      const ObjectType* object = converter_->types.getObject(resolved->type);
      if (object != nullptr && object->kind == ObjectKind::HeapDescriptor)
        return getDescriptorType(parameterType);
      return acceptsType(parameterType, resolved->type) ? resolved->type : TypeId::None;
    }
  }
  return TypeId::None;
}

// The type that a descriptor heap element converts to when it is passed as `parameterType`.
TypeId Overload::getDescriptorType(ParameterType parameterType) const {
  switch (parameterType) {
    case ParameterType::Sampler:
    case ParameterType::AnySampler: return converter_->types.getObjectType({.kind = ObjectKind::Sampler});
    case ParameterType::ComparisonSampler:
      return converter_->types.getObjectType({.kind = ObjectKind::ComparisonSampler});
    case ParameterType::AccelerationStructure:
      return converter_->types.getObjectType({.kind = ObjectKind::AccelerationStructure});
    default: return TypeId::None;
  }
}

TypeId Overload::deduceTemplateType(Expr* argument) const {
  if (!call_->templateArguments.empty()) return call_->templateArguments[0];
  if (argument == nullptr) return kUIntType;
  const Type type = converter_->types[argument->type];
  if (type.isNumeric() && isLiteral(type.scalar)) {
    return converter_->types.replaceScalar(argument->type,
                                           isFloat(type.scalar) ? Scalar::Float : Scalar::UInt);
  }
  return converter_->dereferenceConstantBuffer(argument)->type;
}

bool Overload::acceptsType(ParameterType parameterType, TypeId id) const {
  const TypeTable& types = converter_->types;
  const Type type = types[id];
  const ObjectType* object = types.getObject(id);
  const auto isObjectKind = [&](ObjectKind kind) { return object != nullptr && object->kind == kind; };
  switch (parameterType) {
    case ParameterType::Rest: return type.getComponentCount() > 0;
    case ParameterType::Opaque: return object != nullptr || type.isAggregate();
    case ParameterType::String: return type.kind == TypeKind::String;
    case ParameterType::Query: return isObjectKind(ObjectKind::RayQuery);
    case ParameterType::HitObject:
    case ParameterType::InOutHitObject:
      return type.kind == TypeKind::Struct &&
             converter_->context.names[types.getNamedType(id).name] == "dx::HitObject";
    case ParameterType::Record:
    case ParameterType::OutRecord:
    case ParameterType::Payload:
      return (type.isAggregate() || type.isNumeric()) && !types.containsObjects(id);
    case ParameterType::RayDesc:
      return type.kind == TypeKind::Struct &&
             converter_->context.names[types.getNamedType(id).name] == "RayDesc" &&
             types.getChildCount(id) == 4;
    case ParameterType::AccelerationStructure: return isObjectKind(ObjectKind::AccelerationStructure);
    case ParameterType::Pointer: return isObjectKind(ObjectKind::BufferPointer);
    case ParameterType::WritableResource: return object != nullptr && object->isWritable();
    case ParameterType::CombinedSampler:
      return isObjectKind(ObjectKind::SampledTexture) &&
             object->shape == info_->lowering.getCode<TextureShape>() && !object->isArrayed &&
             !object->isMultisampled;
    case ParameterType::ComparisonSampler: return isObjectKind(ObjectKind::ComparisonSampler);
    case ParameterType::Sampler:
      if (!converter_->context.options.language.lenient) return isObjectKind(ObjectKind::Sampler);
      [[fallthrough]];
    default: return isObjectKind(ObjectKind::Sampler) || isObjectKind(ObjectKind::ComparisonSampler);
  }
}

bool Overload::isComplete() const {
  return resultType_ != TypeId::None && !std::ranges::contains(deducedTypes_, TypeId::None);
}

std::optional<ConversionCost> Overload::computeCost() const {
  if (!isComplete()) return std::nullopt;
  ConversionCost total = 0;
  for (size_t i = 0; i < deducedTypes_.size(); ++i) {
    const TypeId argument = call_->arguments[i]->type;
    const std::optional<ConversionCost> cost =
        getParameterTypeInfo(getParameterType(i)).direction == Direction::Out
            ? converter_->getConversionCost(deducedTypes_[i], argument)
            : converter_->getConversionCost(argument, deducedTypes_[i]);
    if (!cost) return std::nullopt;
    total += *cost;
  }
  return total;
}

}  // namespace hlspv::intrinsics
