#include "ast/types.h"

#include <algorithm>

#include "support/hash.h"
#include "support/intern_set.h"
#include "support/small_vector.h"

namespace hlspv {
namespace {

constexpr std::array<Type, kFixedTypeCount> makeFixedTypes() {
  std::array<Type, kFixedTypeCount> types{};
  types[toIndex(TypeId::Void)] = {.kind = TypeKind::Void, .valueType = TypeId::Void};
  types[toIndex(TypeId::String)] = {.kind = TypeKind::String, .valueType = TypeId::String};
  for (uint32_t index = 0; index < kScalarCount; ++index) {
    const auto scalar = static_cast<Scalar>(index);
    const Scalar machine = getMachineScalar(scalar);
    types[toIndex(getScalarType(scalar))] = {TypeKind::Scalar,      scalar, 1, 1, TypeId::None, 0,
                                             getScalarType(machine)};
    for (uint8_t columns = 1; columns <= 4; ++columns) {
      const TypeId row = getVectorType(scalar, columns);
      types[toIndex(row)] = {TypeKind::Vector,
                             scalar,
                             1,
                             columns,
                             getScalarType(scalar),
                             columns,
                             getNumericType(machine, columns)};
      for (uint8_t rows = 1; rows <= 4; ++rows) {
        const TypeId value = rows == 1 || columns == 1 ? getNumericType(machine, uint32_t{rows} * columns)
                                                       : getMatrixType(machine, rows, columns);
        types[toIndex(getMatrixType(scalar, rows, columns))] = {
            TypeKind::Matrix, scalar, rows, columns, row, rows, value};
      }
    }
  }
  return types;
}

uint32_t hashType(TypeKind kind, uint64_t first, uint64_t second, std::span<const TypeId> list = {}) {
  uint64_t hash = mixHash(mixHash(toIndex(kind), first), second);
  for (const TypeId type : list) hash = mixHash(hash, toIndex(type));
  return static_cast<uint32_t>(hash);
}

// Packs every field of `object` except `element` and `arguments` into one word.
uint64_t packFields(const ObjectType& object) {
  return uint64_t{object.count} << 32 | toIndex(object.kind) << 24 | toIndex(object.shape) << 16 |
         toIndex(object.access) << 8 | toIndex(object.normalization) << 4 | toIndex(object.majorness) << 2 |
         (object.isArrayed ? 2U : 0U) | (object.isMultisampled ? 1U : 0U);
}

}  // namespace

constexpr std::array<Type, kFixedTypeCount> kFixedTypes = makeFixedTypes();

TypeTable::TypeTable(const NameTable& names) : names_(names), index_(std::make_unique<InternSet<TypeId>>()) {}

TypeTable::~TypeTable() = default;

TypeId TypeTable::add(Type type) {
  const auto id = static_cast<TypeId>(getIdBound());
  if (type.valueType == TypeId::None) type.valueType = id;
  types_.push_back(type);
  return id;
}

TypeId TypeTable::getArrayType(TypeId element, uint32_t length, Expr* specializedLength) {
  if (element == TypeId::None) return TypeId::None;
  const auto matches = [&](TypeId id) {
    const Type type = (*this)[id];
    return type.kind == TypeKind::Array && type.element == element && type.length == length &&
           getSpecializedLength(id) == specializedLength;
  };
  return index_->findOrAdd(hashType(TypeKind::Array, toIndex(element), length), matches, [&] {
    const TypeId value = getValueType(element) == element
                             ? TypeId::None
                             : getArrayType(getValueType(element), length, specializedLength);
    const TypeId id =
        add({.kind = TypeKind::Array, .element = element, .length = length, .valueType = value});
    if (specializedLength != nullptr) specializedLengths_[id] = specializedLength;
    return id;
  });
}

TypeId TypeTable::getLongVectorType(Scalar scalar, uint32_t size) {
  assert(size <= kMaxLongVectorSize);
  const TypeId element = getScalarType(scalar);
  const TypeId value = getArrayType(getValueType(element), size);
  const auto matches = [&](TypeId id) {
    const Type type = (*this)[id];
    return type.kind == TypeKind::Vector && type.element == element && type.length == size;
  };
  return index_->findOrAdd(hashType(TypeKind::Vector, toIndex(element), size), matches, [&] {
    hasLongVectors_ = true;
    return add({TypeKind::Vector, scalar, 1, static_cast<uint16_t>(size), element, size, value});
  });
}

TypeId TypeTable::replaceLongVectorScalar(TypeId id, Scalar scalar) {
  const Type type = (*this)[id];
  assert(type.isLongVector() || type.kind == TypeKind::Array);
  return type.isLongVector() ? getLongVectorType(scalar, type.length)
                             : getArrayType(getScalarType(scalar), type.length);
}

// Returns None if `object` is its own value type.
TypeId TypeTable::computeValueType(const ObjectType& object) {
  if (object.isPatch()) return getArrayType(getValueType(object.element), object.count);
  if (object.isStream()) return kUIntType;
  if (!object.isResource()) return TypeId::None;
  ObjectType canonical = object;
  canonical.normalization = Normalization::None;
  canonical.majorness = Majorness::Column;
  canonical.element = getValueType(object.element);
  canonical.count = 0;
  return packFields(canonical) == packFields(object) && canonical.element == object.element
             ? TypeId::None
             : getObjectType(canonical);
}

TypeId TypeTable::getObjectType(const ObjectType& object) {
  const auto matches = [&](TypeId id) {
    const ObjectType* other = getObject(id);
    return other != nullptr && packFields(*other) == packFields(object) && other->element == object.element &&
           std::ranges::equal(other->arguments, object.arguments);
  };
  const uint32_t hash =
      hashType(TypeKind::Object, packFields(object), toIndex(object.element), object.arguments);
  return index_->findOrAdd(hash, matches, [&] {
    const TypeId value = computeValueType(object);
    ObjectType* stored = arena_.make(object);
    stored->arguments = arena_.copy(object.arguments);
    objects_.push_back(stored);
    return add({.kind = TypeKind::Object,
                .element = object.element,
                .length = static_cast<uint32_t>(objects_.size() - 1),
                .valueType = value});
  });
}

TypeId TypeTable::getConstantType(TypeId type, ConstantType value) {
  const auto matches = [&](TypeId id) {
    return (*this)[id].kind == TypeKind::Constant && (*this)[id].element == type &&
           getConstant(id).bits == value.bits && getConstant(id).isLiteral == value.isLiteral;
  };
  return index_->findOrAdd(hashType(TypeKind::Constant, toIndex(type), value.bits), matches, [&] {
    constants_.push_back(arena_.make(value));
    return add({.kind = TypeKind::Constant,
                .scalar = (*this)[type].scalar,
                .element = type,
                .length = static_cast<uint32_t>(constants_.size() - 1)});
  });
}

TypeId TypeTable::getTupleType(std::span<const TypeId> members) {
  const auto matches = [&](TypeId id) {
    return (*this)[id].kind == TypeKind::Struct &&
           std::ranges::equal(getMembers(id), members, {}, &Member::type);
  };
  return index_->findOrAdd(hashType(TypeKind::Struct, 0, 0, members), matches, [&] {
    SmallVector<Member, 4> fields;
    for (const TypeId member : members) fields.push_back({.type = member});
    const TypeId id = declareStruct({});
    defineStruct(id, fields);
    return id;
  });
}

TypeId TypeTable::declareEnum(Name name, SourceLocation location, TypeId underlying) {
  namedTypes_.push_back(arena_.make(NamedType{.name = name, .location = location, .isComplete = true}));
  return add({TypeKind::Enum, (*this)[underlying].scalar, 1, 1, underlying,
              static_cast<uint32_t>(namedTypes_.size() - 1), getValueType(underlying)});
}

TypeId TypeTable::declareStruct(const NamedType& declaration) {
  namedTypes_.push_back(arena_.make(declaration));
  return add({.kind = TypeKind::Struct, .length = static_cast<uint32_t>(namedTypes_.size() - 1)});
}

void TypeTable::defineStruct(TypeId id, std::span<const Member> members) {
  NamedType& definition = *namedTypes_[(*this)[id].length];
  definition.members = arena_.copy(members);
  definition.isComplete = true;
  for (const Member& member : members) {
    definition.scalarCount += getScalarCount(member.type);
    definition.fieldCount += member.bitFields.empty() ? getFieldCount(member.type) : member.bitFields.size();
    definition.nestingDepth = std::max(definition.nestingDepth, getNestingDepth(member.type));
    definition.containsObjects = definition.containsObjects || containsObjects(member.type);
    definition.containsSpecializedArray =
        definition.containsSpecializedArray || containsSpecializedArray(member.type);
    definition.containsLongVector = definition.containsLongVector || containsLongVector(member.type);
    definition.isPlainData = definition.isPlainData && isPlainData(member.type);
  }
}

uint32_t TypeTable::getChildCount(TypeId id) const {
  const Type type = (*this)[id];
  if (type.kind == TypeKind::Struct) return static_cast<uint32_t>(getMembers(id).size());
  return type.isNumeric() || type.kind == TypeKind::Array ? type.length : 0;
}

TypeId TypeTable::getChildType(TypeId id, uint32_t index) const {
  const Type type = (*this)[id];
  return type.kind == TypeKind::Struct ? getMembers(id)[index].type : type.element;
}

TypeId TypeTable::getBaseElementType(TypeId id) const {
  while ((*this)[id].kind == TypeKind::Array) id = (*this)[id].element;
  return id;
}

uint64_t TypeTable::getScalarCount(TypeId id) const {
  const Type type = (*this)[id];
  switch (type.kind) {
    case TypeKind::Array: return type.length * getScalarCount(type.element);
    case TypeKind::Struct: return getNamedType(id).scalarCount;
    case TypeKind::Object: return 1;
    default: return type.getComponentCount();
  }
}

uint64_t TypeTable::getFieldCount(TypeId id) const {
  const Type type = (*this)[id];
  if (type.kind == TypeKind::Array) return type.length * getFieldCount(type.element);
  return type.kind == TypeKind::Struct ? getNamedType(id).fieldCount : getScalarCount(id);
}

uint32_t TypeTable::getNestingDepth(TypeId id) const {
  const Type type = (*this)[id];
  if (type.kind == TypeKind::Struct) return 1 + getNamedType(id).nestingDepth;
  return type.kind == TypeKind::Array || type.kind == TypeKind::Object ? 1 + getNestingDepth(type.element)
                                                                       : 0;
}

bool TypeTable::containsObjects(TypeId id) const {
  id = getBaseElementType(id);
  if (const ObjectType* object = getObject(id)) {
    return object->isResource() || object->kind == ObjectKind::RayQuery ||
           object->kind == ObjectKind::HitObject;
  }
  return (*this)[id].kind == TypeKind::Struct && getNamedType(id).containsObjects;
}

bool TypeTable::containsSpecializedArray(TypeId id) const {
  for (; (*this)[id].kind == TypeKind::Array; id = (*this)[id].element) {
    if (getSpecializedLength(id) != nullptr) return true;
  }
  return (*this)[id].kind == TypeKind::Struct && getNamedType(id).containsSpecializedArray;
}

bool TypeTable::containsLongVector(TypeId id) const {
  if (!hasLongVectors_) return false;
  id = getBaseElementType(id);
  const Type type = (*this)[id];
  return type.kind == TypeKind::Struct ? getNamedType(id).containsLongVector : type.isLongVector();
}

bool TypeTable::isPlainData(TypeId id) const {
  id = getBaseElementType(id);
  if (const ObjectType* object = getObject(id))
    return object->kind == ObjectKind::BufferPointer || object->kind == ObjectKind::SpirvType;
  return (*this)[id].kind != TypeKind::Struct || getNamedType(id).isPlainData;
}

}  // namespace hlspv
