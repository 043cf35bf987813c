// The implicit conversions, and their ranking for overload resolution.

#include <algorithm>

#include "sema/aggregate_conversions.h"
#include "sema/conversions.h"

namespace hlspv {
namespace {

// From best to worst. Each rank has its own bit-field in a ConversionCost, so dozens of better conversions do
// not outweigh one worse.
enum class Rank : uint8_t {
  Tiebreak,
  Literal,
  Splat,
  Promotion,
  ToSigned,
  SameClass,
  ToFloat,
  OtherClass,
  Truncation,
  Aggregate,
};

constexpr ConversionCost getRankCost(Rank rank, uint32_t amount = 1) {
  constexpr uint32_t kTiebreakBits = 10;
  constexpr uint32_t kRankBits = 6;
  return rank == Rank::Tiebreak ? amount
                                : ConversionCost{amount} << (kTiebreakBits + kRankBits * (toIndex(rank) - 1));
}

// In the usual arithmetic conversions, the scalar of higher precedence determines the common type.
constexpr uint32_t getPrecedence(Scalar scalar) {
  switch (scalar) {
    case Scalar::Bool: return 0;
    case Scalar::LiteralInt: return 1;
    case Scalar::NarrowMin12Int:
    case Scalar::Min12Int: return 2;
    case Scalar::NarrowMin16Int:
    case Scalar::Min16Int: return 3;
    case Scalar::NarrowMin16UInt:
    case Scalar::Min16UInt: return 4;
    case Scalar::Int16: return 5;
    case Scalar::UInt16: return 6;
    case Scalar::Int: return 7;
    case Scalar::Int8x4:
    case Scalar::UInt8x4:
    case Scalar::UInt: return 8;
    case Scalar::Int64: return 9;
    case Scalar::UInt64: return 10;
    case Scalar::LiteralFloat: return 11;
    case Scalar::NarrowMin10Float:
    case Scalar::Min10Float: return 12;
    case Scalar::NarrowMin16Float:
    case Scalar::Min16Float: return 13;
    case Scalar::Float16: return 14;
    case Scalar::Half: return 15;
    case Scalar::Float: return 16;
    case Scalar::Double: return 17;
  }
  return 0;
}

// Among target types of equal rank, int and float are preferred, then uint.
uint32_t getTiebreak(Scalar scalar) {
  if (scalar == Scalar::Int || scalar == Scalar::Float) return 0;
  return scalar == Scalar::UInt ? 1 : isUnsigned(scalar) ? 3 : 2;
}

struct ScalarConversion {
  Rank rank = Rank::Tiebreak;
  uint32_t amount = 0;
  uint32_t tiebreak = 0;
};

// The lenient language's ranking of a conversion between two different scalars.
ScalarConversion classifyConversion(Scalar from, Scalar to) {
  if (to == Scalar::Bool) return {Rank::OtherClass, 2};
  if (isFloat(from) != isFloat(to))
    return {isFloat(to) ? Rank::ToFloat : Rank::OtherClass, 1, getTiebreak(to)};
  if (isLiteral(from))
    return getTiebreak(to) == 0 ? ScalarConversion() : ScalarConversion{Rank::Literal, 1, getTiebreak(to)};
  const bool widens =
      from == Scalar::Bool || (isSigned(from) == isSigned(to) && getPrecedence(to) >= getPrecedence(from));
  if (widens) return {Rank::Promotion, 1, getTiebreak(to)};
  const bool narrows = getBitWidth(to) < getBitWidth(from) || isMinPrecision(to);
  const bool changesSign = isSigned(from) != isSigned(to);
  return {Rank::SameClass, !narrows ? 1U : changesSign ? 3U : 2U, getTiebreak(to)};
}

// DXC's cost of one conversion step between scalars: zero, a promotion, `signChange` or `cast`.
ConversionCost getStepCost(Scalar from, Scalar to, Rank signChange, Rank cast) {
  if (from == to) return 0;
  const auto hasExactWidth = [](Scalar scalar) { return getScalarInfo(scalar).width == ScalarWidth::Exact; };
  const bool staysInteger = isInteger(from) && isInteger(to);
  if (!staysInteger && !(isFloat(from) && isFloat(to))) return getRankCost(cast);
  if (isLiteral(from)) return hasExactWidth(to) ? 0 : getRankCost(cast);
  if (staysInteger && hasExactWidth(from) && hasExactWidth(to)) {
    if (getBitWidth(to) == getBitWidth(from)) return getRankCost(signChange);
    return getRankCost(getBitWidth(to) > getBitWidth(from) ? Rank::Promotion : cast);
  }
  const bool promotes = isSigned(from) == isSigned(to) && getPrecedence(to) > getPrecedence(from);
  return getRankCost(promotes ? Rank::Promotion : cast);
}

ConversionCost getScalarCost(const Converter& converter, Scalar from, Scalar to) {
  if (from == to) return 0;
  const ScalarConversion conversion = classifyConversion(from, to);
  if (converter.context.options.language.lenient)
    return getRankCost(conversion.rank, conversion.amount) + getRankCost(Rank::Tiebreak, conversion.tiebreak);
  // DXC ranks two steps through the common type, and the first step has more weight. The lenient ranking only
  // breaks ties, in calls that are ambiguous in DXC.
  const Scalar common = converter.getCommonScalar(from, to);
  const uint32_t tiebreak = 4 * (3 * toIndex(conversion.rank) + conversion.amount) + conversion.tiebreak;
  return getStepCost(from, common, Rank::SameClass, Rank::OtherClass) +
         getStepCost(common, to, Rank::ToSigned, Rank::ToFloat) + getRankCost(Rank::Tiebreak, tiebreak);
}

bool isOneDimensional(const Type& type) {
  return type.rows == 1 || type.columns == 1;
}

std::optional<ConversionCost> getShapeCost(const Type& from, const Type& to) {
  const uint32_t fromCount = from.getComponentCount();
  const uint32_t toCount = to.getComponentCount();
  const ConversionCost reshapeCost = from.kind == to.kind ? 0 : getRankCost(Rank::Tiebreak);
  if (fromCount == 1) return toCount == 1 ? reshapeCost : getRankCost(Rank::Splat);
  const bool bothMatrices = from.kind == TypeKind::Matrix && to.kind == TypeKind::Matrix;
  const bool fits = bothMatrices
                        ? to.rows <= from.rows && to.columns <= from.columns
                        : toCount == fromCount || toCount == 1 ||
                              (toCount < fromCount && isOneDimensional(from) && isOneDimensional(to));
  if (!fits) return std::nullopt;
  if (toCount == fromCount)
    return isOneDimensional(from) == isOneDimensional(to) ? reshapeCost : getRankCost(Rank::Splat);
  return getRankCost(Rank::Truncation) + getRankCost(Rank::Tiebreak, fromCount - toCount);
}

// Returns the machine scalars in type `id`, which must contain no objects.
EnumSet<Scalar> collectScalarTypes(const TypeTable& types, TypeId id) {
  id = types.getBaseElementType(id);
  if (types[id].kind != TypeKind::Struct) return getMachineScalar(types[id].scalar);
  EnumSet<Scalar> scalars;
  for (const Member& member : types.getMembers(id)) {
    if (types.getScalarCount(member.type) > 0) scalars.add(collectScalarTypes(types, member.type));
  }
  return scalars;
}

// Whether aggregate `from` converts implicitly to `to`, scalar by scalar. HLSL 2021 forbids it between
// structs.
bool flattensImplicitly(const TypeTable& types, TypeId from, TypeId to, const LanguageOptions& language) {
  const auto isStruct = [&](TypeId id) {
    return types[types.getBaseElementType(id)].kind == TypeKind::Struct;
  };
  return types[from].isAggregate() && types[to].isAggregate() &&
         !(language.version >= 2021 && isStruct(from) && isStruct(to)) && !types.containsObjects(from) &&
         !types.containsObjects(to) && types.getFieldCount(from) == types.getFieldCount(to) &&
         canReshape(types, from, to) && collectScalarTypes(types, from) == collectScalarTypes(types, to);
}

std::optional<uint32_t> findDistanceToBase(const TypeTable& types, TypeId derived, TypeId base) {
  if (derived == base) return 0;
  if (types[derived].kind != TypeKind::Struct) return std::nullopt;
  for (const Member& member : types.getMembers(derived)) {
    if (!member.isBase) break;
    if (const auto distance = findDistanceToBase(types, member.type, base)) return *distance + 1;
  }
  return std::nullopt;
}

}  // namespace

std::optional<ConversionCost> Converter::getConversionCost(TypeId from, TypeId to) const {
  if (from == to || from == TypeId::None || to == TypeId::None) return 0;
  const Type source = types[from];
  const Type target = types[to];
  if (target.kind == TypeKind::Enum && source.kind == TypeKind::Scalar && isInteger(source.scalar))
    return getRankCost(Rank::Aggregate);
  if (source.getComponentCount() == 0 || !target.isNumeric()) return getAggregateCost(from, to);
  if (source.kind == TypeKind::Enum) {
    // DXC converts an enum to a bool through int, which ranks below every direct conversion.
    if (target.scalar == Scalar::Bool) {
      const auto shape = getShapeCost(types[source.element], target);
      return shape ? std::optional(*shape + getRankCost(Rank::OtherClass, 3)) : std::nullopt;
    }
    const auto elementCost = getConversionCost(source.element, to);
    return elementCost ? std::optional(*elementCost + getRankCost(Rank::Promotion)) : std::nullopt;
  }
  const auto shape = getShapeCost(source, target);
  return shape ? std::optional(*shape + getScalarCost(*this, source.scalar, target.scalar)) : std::nullopt;
}

std::optional<ConversionCost> Converter::getAggregateCost(TypeId from, TypeId to) const {
  const Type source = types[from];
  const Type target = types[to];
  const LanguageOptions& language = context.options.language;
  if (const ObjectType* object = types.getObject(from)) {
    const ObjectType* targetObject = types.getObject(to);
    if (object->kind == ObjectKind::HeapDescriptor && targetObject != nullptr && targetObject->isResource())
      return 0;
    if (source.valueType == target.valueType && !object->isStream()) return getRankCost(Rank::Tiebreak);
    if (object->kind != ObjectKind::ConstantBuffer && object->kind != ObjectKind::TextureBuffer)
      return std::nullopt;
    const auto elementCost = getConversionCost(object->element, to);
    return elementCost ? std::optional(*elementCost + getRankCost(Rank::Literal)) : std::nullopt;
  }
  if (source.kind == TypeKind::Array && target.kind == TypeKind::Array &&
      source.valueType == target.valueType)
    return getRankCost(Rank::Promotion);
  if (const auto distance = findDistanceToBase(types, from, to))
    return getRankCost(Rank::SameClass, *distance);
  if (source.kind == TypeKind::Array && target.kind == TypeKind::Array && source.length == target.length &&
      source.length > 0 && getConversionCost(source.element, target.element)) {
    return getRankCost(Rank::Aggregate);
  }
  if (source.kind == TypeKind::Array && target.isUnsizedArray() &&
      types.getValueType(source.element) == types.getValueType(target.element) && types.containsObjects(to)) {
    return getRankCost(Rank::Promotion);
  }
  if (flattensImplicitly(types, from, to, language)) return getRankCost(Rank::Aggregate);
  const bool isSplat =
      source.isNumeric() && source.getComponentCount() == 1 && target.kind == TypeKind::Struct;
  if (language.lenient && isSplat) return getRankCost(Rank::Aggregate);
  return std::nullopt;
}

Scalar Converter::getCommonScalar(Scalar left, Scalar right) const {
  if (left == right) return left;
  const bool isLeftHigher = getPrecedence(left) >= getPrecedence(right);
  const Scalar higher = isLeftHigher ? left : right;
  const Scalar lower = isLeftHigher ? right : left;
  if (isLiteral(higher)) {
    if (isLiteral(lower)) return higher;
    return higher == Scalar::LiteralInt ? Scalar::Int : Scalar::Float;
  }
  if (higher == Scalar::Int8x4 || higher == Scalar::UInt8x4) return Scalar::UInt;
  // In glslang an unsuffixed floating-point literal is a float.
  if (lower == Scalar::LiteralFloat && getBitWidth(higher) == 16 && context.options.language.lenient)
    return Scalar::Float;
  if (isLiteral(lower) || lower == Scalar::Bool) return higher;
  if (higher == Scalar::Half) return Scalar::Float;
  // Unlike in C, an unsigned operand of any width makes the result unsigned.
  return isUnsigned(lower) && isSigned(higher) ? getIntegerScalar(getBitWidth(higher), false) : higher;
}

Scalar Converter::getCommonScalar(Type left, Type right) const {
  // DXC would truncate a 64-bit enum too.
  const auto isNarrowEnum = [](Type type) {
    return type.kind == TypeKind::Enum && getBitWidth(type.scalar) < 64;
  };
  if (isNarrowEnum(right)) std::swap(left, right);
  if (!isNarrowEnum(left) || right.kind == TypeKind::Enum) return getCommonScalar(left.scalar, right.scalar);
  // Like a bool, an enum does not contribute its width or signedness.
  return right.scalar == Scalar::Bool ? Scalar::Int : getCommonScalar(Scalar::Bool, right.scalar);
}

TypeId Converter::getCommonShape(TypeId left, TypeId right, Scalar scalar) const {
  const Type a = types[left];
  if (left == right && a.isNumeric()) return types.replaceScalar(left, scalar);
  const Type b = types[right];
  if (a.getComponentCount() == 0 || b.getComponentCount() == 0) return TypeId::None;
  const auto getShape = [&](TypeId id) {
    return types[id].isNumeric() ? types.replaceScalar(id, scalar) : getScalarType(scalar);
  };
  if (a.getComponentCount() == 1 && b.getComponentCount() == 1)
    return getShape(a.kind == TypeKind::Scalar ? right : left);
  if (a.getComponentCount() == 1) return getShape(right);
  if (b.getComponentCount() == 1) return getShape(left);
  if (a.kind == TypeKind::Matrix && b.kind == TypeKind::Matrix) {
    if (!getShapeCost(a, b) && !getShapeCost(b, a) && !context.options.language.lenient) return TypeId::None;
    return getMatrixType(scalar, std::min(a.rows, b.rows), std::min(a.columns, b.columns));
  }
  if (getShapeCost(b, a)) return getShape(left);
  return getShapeCost(a, b) ? getShape(right) : TypeId::None;
}

}  // namespace hlspv
