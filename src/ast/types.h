#pragma once

// The types of a translation unit. The AST, the IR and the emitter share this table.
//
// A declared type keeps every distinction that HLSL makes. Its *value type* keeps only those that affect a
// computed value, and IR instructions have value types. Neither has a memory layout, which is a property of
// the variable that stores a value (ast/layout.h).
//
// A *long vector* has more than four components. Its value type is an array of its scalars, so the IR has no
// long vectors.

#include <array>
#include <cassert>
#include <memory>
#include <span>
#include <string>

#include "ast/attributes.h"
#include "ast/object_kinds.h"
#include "ast/scalar.h"
#include "support/arena.h"
#include "support/ids.h"
#include "support/names.h"

namespace hlspv {

// Types are interned, so equal types have equal ids. Numeric types other than long vectors have fixed ids,
// which getScalarType(), getVectorType() and getMatrixType() compute.
enum class TypeId : uint32_t {
  None,  // Also the type of an erroneous expression or declaration.
  Void,
  String,
  FirstNumeric,
};

constexpr bool isDataType(TypeId type) {
  return type != TypeId::None && type != TypeId::Void && type != TypeId::String;
}

enum class TypeKind : uint8_t {
  Error,
  Void,
  String,
  Scalar,
  Vector,
  Matrix,
  Array,
  Struct,
  Enum,
  Object,
  Constant,  // A non-type template argument.
};

inline constexpr uint32_t kMaxShortVectorSize = 4;
inline constexpr uint32_t kMaxLongVectorSize = 1024;

struct Type {
  TypeKind kind = TypeKind::Error;
  Scalar scalar = Scalar::Bool;  // Of scalars, vectors, matrices and enums.
  uint16_t rows : 4 = 0;         // 1 for scalars and vectors.
  uint16_t columns : 12 = 0;     // A vector's size; 1 for scalars.
  // The result of indexing: an array's element, a matrix's row or a vector's scalar. Also an enum's
  // underlying type, and a constant's type.
  TypeId element = TypeId::None;
  uint32_t length = 0;  // The element count, 0 for an unsized array. A table index for other kinds.
  TypeId valueType = TypeId::None;

  constexpr bool isNumeric() const {
    return kind == TypeKind::Scalar || kind == TypeKind::Vector || kind == TypeKind::Matrix;
  }
  constexpr bool isLongVector() const { return columns > kMaxShortVectorSize; }
  constexpr bool isAggregate() const { return kind == TypeKind::Array || kind == TypeKind::Struct; }
  constexpr bool isUnsizedArray() const { return kind == TypeKind::Array && length == 0; }
  constexpr uint32_t getComponentCount() const { return uint32_t{rows} * columns; }
};
static_assert(sizeof(Type) == 16);

inline constexpr uint32_t kShapeCount = 1 + 4 + 16;
inline constexpr uint32_t kFixedTypeCount = toIndex(TypeId::FirstNumeric) + kScalarCount * kShapeCount;

constexpr TypeId getScalarType(Scalar scalar) {
  return static_cast<TypeId>(toIndex(TypeId::FirstNumeric) + toIndex(scalar) * kShapeCount);
}
// For a `size` that may exceed kMaxShortVectorSize, use TypeTable::getVectorType().
constexpr TypeId getVectorType(Scalar scalar, uint32_t size) {
  assert(size <= kMaxShortVectorSize);
  return static_cast<TypeId>(toIndex(getScalarType(scalar)) + size);
}
constexpr TypeId getMatrixType(Scalar scalar, uint32_t rows, uint32_t columns) {
  return static_cast<TypeId>(toIndex(getScalarType(scalar)) + 4 * rows + columns);
}
// A vector, or a scalar if `size` is 1.
constexpr TypeId getNumericType(Scalar scalar, uint32_t size) {
  return size == 1 ? getScalarType(scalar) : getVectorType(scalar, size);
}
// Returns the type that has the shape of `numeric` and components of type `scalar`. For a `numeric` that may
// be a long vector, use TypeTable::replaceScalar().
constexpr TypeId replaceScalar(TypeId numeric, Scalar scalar) {
  assert(toIndex(numeric) < kFixedTypeCount);
  const uint32_t shape = (toIndex(numeric) - toIndex(TypeId::FirstNumeric)) % kShapeCount;
  return static_cast<TypeId>(toIndex(getScalarType(scalar)) + shape);
}

inline constexpr TypeId kBoolType = getScalarType(Scalar::Bool);
inline constexpr TypeId kIntType = getScalarType(Scalar::Int);
inline constexpr TypeId kUIntType = getScalarType(Scalar::UInt);
inline constexpr TypeId kFloatType = getScalarType(Scalar::Float);

// In HLSL's sense. The SPIR-V decoration is the opposite, because an HLSL row is emitted as a SPIR-V column.
enum class Majorness : uint8_t { Column, Row };

struct BitField {
  Name name = Name::None;
  TypeId type = TypeId::None;
  uint8_t offset = 0;
  uint8_t width = 0;
};

// One storage unit of a struct. A base struct is a leading unnamed member. Adjacent bit-fields share one
// member, which has the name and the underlying type of the first.
struct Member {
  Name name = Name::None;
  TypeId type = TypeId::None;
  SourceLocation location = SourceLocation::None;
  Majorness majorness = Majorness::Column;  // Of any matrix in `type` that is not in a nested struct.
  bool isBase = false;
  const Annotations* annotations = &kNoAnnotations;
  std::span<const BitField> bitFields;
  const Expr* defaultValue = nullptr;  // A uniform's initializer. Only reflection reads it.
};

// A struct or an enum. It is a nominal type, equal only to itself.
struct NamedType {
  Name name = Name::None;  // Without its namespace or template arguments.
  SourceLocation location = SourceLocation::None;
  std::span<const Member> members;
  std::span<const TypeId> templateArguments;
  const Annotations* annotations = &kNoAnnotations;
  uint64_t scalarCount = 0;
  uint64_t fieldCount = 0;
  uint32_t nestingDepth = 0;
  bool containsObjects = false;
  bool containsSpecializedArray = false;
  bool containsLongVector = false;
  bool isPlainData = true;
  bool isComplete = false;
};

enum class TextureShape : uint8_t { None, D1, D2, D3, Cube, Buffer, Subpass };
enum class ObjectAccess : uint8_t { Read, ReadWrite, RasterizerOrdered };
enum class Normalization : uint8_t { None, Unorm, Snorm };

struct ObjectType {
  ObjectKind kind = ObjectKind::Sampler;
  TextureShape shape = TextureShape::None;
  bool isArrayed = false;
  bool isMultisampled = false;
  ObjectAccess access = ObjectAccess::Read;
  Normalization normalization = Normalization::None;
  Majorness majorness = Majorness::Column;  // Of any matrix in `element` that is not in a nested struct.
  TypeId element = TypeId::None;            // uint for byte buffers.
  // A patch's size, a RayQuery's flags, a BufferPointer's alignment (0 for its element's own), or a
  // SpirvType's opcode.
  uint32_t count = 0;
  // SpirvType only: constants for its size and alignment (0 if opaque), then its operands.
  std::span<const TypeId> arguments;

  const ObjectKindInfo& getKindInfo() const { return kObjectKindInfos[toIndex(kind)]; }
  bool isResource() const { return getKindInfo().has(ObjectTrait::Resource); }
  bool isSampler() const { return getKindInfo().has(ObjectTrait::Sampler); }
  bool isBuffer() const { return getKindInfo().has(ObjectTrait::Buffer); }
  bool isArrayBuffer() const { return getKindInfo().has(ObjectTrait::ArrayBuffer); }
  bool isPatch() const { return getKindInfo().has(ObjectTrait::Patch); }
  bool isStream() const { return getKindInfo().has(ObjectTrait::Stream); }
  bool isHeap() const { return getKindInfo().has(ObjectTrait::Heap); }
  // A vk::ext_type, whose opcode comes from a later definition.
  bool isInlineTypeReference() const { return kind == ObjectKind::SpirvType && count == 0; }
  bool isWritable() const { return access != ObjectAccess::Read; }
  // The number of coordinates that address a texel within one array layer.
  uint32_t getDimensionCount() const {
    if (shape == TextureShape::D2 || shape == TextureShape::Subpass) return 2;
    return shape == TextureShape::D3 || shape == TextureShape::Cube ? 3 : 1;
  }
};

struct ConstantType {
  uint64_t bits = 0;
  bool isLiteral = false;  // Wrapped in vk::Literal: a SpirvType operand that is a literal, not an id.
};

extern const std::array<Type, kFixedTypeCount> kFixedTypes;

class TypeTable {
 public:
  explicit TypeTable(const NameTable& names);
  ~TypeTable();

  Type operator[](TypeId id) const {
    return toIndex(id) < kFixedTypeCount ? kFixedTypes[toIndex(id)] : types_[toIndex(id) - kFixedTypeCount];
  }
  uint32_t getIdBound() const { return kFixedTypeCount + static_cast<uint32_t>(types_.size()); }

  // Scalars become machine scalars, float1 and float1x1 float, float1xN and floatNx1 floatN, a long vector an
  // array, and an enum its underlying type, inside arrays and resources too. A struct is its own value type.
  TypeId getValueType(TypeId id) const { return (*this)[id].valueType; }

  TypeId getVectorType(Scalar scalar, uint32_t size) {
    return size <= kMaxShortVectorSize ? hlspv::getVectorType(scalar, size) : getLongVectorType(scalar, size);
  }
  // As the free function. `numeric` may also be a long vector, or the value type of one.
  TypeId replaceScalar(TypeId numeric, Scalar scalar) {
    return toIndex(numeric) < kFixedTypeCount ? hlspv::replaceScalar(numeric, scalar)
                                              : replaceLongVectorScalar(numeric, scalar);
  }
  // With a `specializedLength`, `length` is its value under the specialization constants' defaults, which
  // layouts and reflection use. Two such types are equal only if they share the expression.
  TypeId getArrayType(TypeId element, uint32_t length, Expr* specializedLength = nullptr);
  TypeId getObjectType(const ObjectType& object);
  TypeId getConstantType(TypeId type, ConstantType value);
  // An unnamed struct, for instructions with several results.
  TypeId getTupleType(std::span<const TypeId> members);
  TypeId declareEnum(Name name, SourceLocation location, TypeId underlying);
  TypeId declareStruct(const NamedType& declaration);
  void defineStruct(TypeId id, std::span<const Member> members);

  // The returned references are valid for the lifetime of the table.
  const NamedType& getNamedType(TypeId id) const { return *namedTypes_[(*this)[id].length]; }
  std::span<const Member> getMembers(TypeId id) const { return getNamedType(id).members; }
  const ConstantType& getConstant(TypeId id) const { return *constants_[(*this)[id].length]; }
  // Null unless the type is an object.
  const ObjectType* getObject(TypeId id) const {
    const Type type = (*this)[id];
    return type.kind == TypeKind::Object ? objects_[type.length] : nullptr;
  }

  // The number of members of a struct, elements of an array or vector, or rows of a matrix. 0 for other
  // types.
  uint32_t getChildCount(TypeId id) const;
  TypeId getChildType(TypeId id, uint32_t index) const;
  TypeId getBaseElementType(TypeId id) const;
  // The number of scalars that the type stores. An object counts as one.
  uint64_t getScalarCount(TypeId id) const;
  // The number of scalars in its initializer list: as getScalarCount(), but each bit-field counts as one.
  uint64_t getFieldCount(TypeId id) const;
  // The nesting depth of arrays and structs. Sema limits it to bound recursion over types.
  uint32_t getNestingDepth(TypeId id) const;
  // Whether the type is or contains a resource or a RayQuery.
  bool containsObjects(TypeId id) const;
  // Whether a buffer can store the type: it contains no resource, RayQuery, patch, stream or other handle.
  bool isPlainData(TypeId id) const;

  // Whether the type is a long vector, or an array or struct that contains one.
  bool containsLongVector(TypeId id) const;
  // Whether the table has any long vector type.
  bool hasLongVectors() const { return hasLongVectors_; }

  // The length of a specialized array, which is one sized by specialization constants: a uint expression over
  // them, with operators on 32-bit integers and bools. Null for every other type. The actual length may
  // differ from getChildCount(), so such an array cannot be split into elements or constructed from them.
  Expr* getSpecializedLength(TypeId id) const { return specializedLengths_.get(id); }
  // Whether the type is or contains a specialized array.
  bool containsSpecializedArray(TypeId id) const;

  // Formats the type in HLSL syntax.
  std::string formatType(TypeId id) const;

 private:
  TypeId add(Type type);
  TypeId getLongVectorType(Scalar scalar, uint32_t size);
  TypeId replaceLongVectorScalar(TypeId id, Scalar scalar);
  TypeId computeValueType(const ObjectType& object);

  const NameTable& names_;
  Arena arena_;
  std::vector<Type> types_;
  std::vector<NamedType*> namedTypes_;
  std::vector<const ObjectType*> objects_;
  std::vector<const ConstantType*> constants_;
  SideTable<TypeId, Expr*> specializedLengths_;
  std::unique_ptr<InternSet<TypeId>> index_;
  bool hasLongVectors_ = false;
};

// Returns the name of `object` without template arguments, such as "RWTexture2DArray".
std::string getObjectName(const ObjectType& object);

}  // namespace hlspv
