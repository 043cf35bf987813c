#include "sema/member_access.h"

#include "ast/constant_fold.h"
#include "sema/diagnostic_kinds.h"
#include "sema/long_vector_diagnostic_kinds.h"
#include "support/small_vector.h"

namespace hlspv {
namespace {

using Components = SmallVector<uint8_t, 4>;

// Parses letters of `xyzw` or of `rgba`. Empty if `name` is not a swizzle of a vector of `size` components.
Components parseVectorSwizzle(std::string_view name, uint32_t size) {
  const std::string_view letters = name[0] >= 'w' ? "xyzw" : "rgba";
  Components components;
  for (const char letter : name) {
    const size_t component = letters.find(letter);
    if (component >= size) return {};
    components.push_back(static_cast<uint8_t>(component));
  }
  return components;
}

// Parses the 0-based `_m00_m11` or the 1-based `_11_22`. Empty if `name` is not a swizzle of `matrix`.
Components parseMatrixSwizzle(std::string_view name, const Type& matrix) {
  const bool isZeroBased = name.starts_with("_m");
  const std::string_view prefix = isZeroBased ? "_m" : "_";
  const char firstDigit = isZeroBased ? '0' : '1';
  Components components;
  for (; !name.empty(); name.remove_prefix(prefix.size() + 2)) {
    if (!name.starts_with(prefix) || name.size() < prefix.size() + 2) return {};
    const auto row = static_cast<uint8_t>(name[prefix.size()] - firstDigit);
    const auto column = static_cast<uint8_t>(name[prefix.size() + 1] - firstDigit);
    if (row >= matrix.rows || column >= matrix.columns) return {};
    components.push_back(static_cast<uint8_t>(row * matrix.columns + column));
  }
  return components;
}

Expr* checkSwizzle(Converter& converter, Expr* base, std::string_view name, SourceLocation location) {
  const Type type = converter.types[base->type];
  if (type.isLongVector()) {
    converter.context.diagnostics.report(sema::kLongVectorSwizzle, location, name,
                                         converter.types.formatType(base->type));
    return converter.builder.makeError(location);
  }
  const Components components =
      type.kind == TypeKind::Matrix ? parseMatrixSwizzle(name, type) : parseVectorSwizzle(name, type.columns);
  if (components.empty() || components.size() > 4) {
    converter.context.diagnostics.report(sema::kBadSwizzle, location, name,
                                         converter.types.formatType(base->type));
    return converter.builder.makeError(location);
  }
  if (base->kind != ExprKind::Constant)
    return converter.builder.makeSwizzle(converter.resolveLiteralType(base), components, location);
  const ConstantExpr* value =
      converter.evaluateConstant(converter.builder.makeSwizzle(base, components, location));
  return converter.builder.makeConstant(value->type, value->scalars, location);
}

Expr* convertToIndex(Converter& converter, Expr* index) {
  index = converter.resolveLiteralType(index);
  const Type type = converter.types[index->type];
  return converter.convertImplicitly(
      index, type.getComponentCount() > 0 && isInteger(type.scalar) ? getScalarType(type.scalar) : kUIntType);
}

}  // namespace

Expr* checkIndex(Converter& converter, Expr* base, Expr* index, SourceLocation location) {
  TypeTable& types = converter.types;
  if (base->type == TypeId::None || index->type == TypeId::None) return converter.builder.makeError(location);
  const ObjectType* object = types.getObject(base->type);
  if (object == nullptr) {
    base = converter.resolveLiteralType(base);
  } else if (object->kind == ObjectKind::StructuredBuffer) {
    base = converter.builder.makeDereference(base, location);
  } else if (object->kind == ObjectKind::Texture || object->kind == ObjectKind::SampledTexture) {
    return checkTexel(converter, base, nullptr, index, location);
  } else {
    base = converter.dereferenceConstantBuffer(base);
  }

  const bool indexesObject =
      object != nullptr && (object->isPatch() || object->kind == ObjectKind::DescriptorHeap);
  const uint32_t length =
      indexesObject && object->isPatch() ? object->count : types.getChildCount(base->type);
  const TypeKind kind = types[base->type].kind;
  if (!indexesObject && kind != TypeKind::Array && kind != TypeKind::Vector && kind != TypeKind::Matrix) {
    if (kind == TypeKind::Scalar && converter.context.options.language.lenient) return base;
    converter.context.diagnostics.report(sema::kNotIndexable, location, types.formatType(base->type));
    return converter.builder.makeError(location);
  }
  index = convertToIndex(converter, index);
  if (index->type == TypeId::None) return index;
  // FlowLinter checks an array's index, which is often in a branch that the array's size makes unreachable.
  if (const auto* value = index->as<ConstantExpr>();
      value != nullptr && kind != TypeKind::Array && length > 0 && value->getScalar(0) >= length) {
    converter.context.diagnostics.report(sema::kIndexOutOfRange, index->location,
                                         toInteger(types[index->type].scalar, value->getScalar(0)),
                                         types.formatType(base->type));
    return converter.builder.makeError(location);
  }
  return converter.builder.makeIndex(base, index, location);
}

bool isTextureLevelProperty(const TypeTable& types, TypeId type, std::string_view name) {
  const ObjectType* object = types.getObject(type);
  if (object == nullptr || object->shape == TextureShape::None) return false;
  return object->isMultisampled
             ? name == "sample"
             : name == "mips" && !object->isWritable() && object->shape != TextureShape::Buffer;
}

Expr* checkTexel(Converter& converter, Expr* texture, Expr* level, Expr* coordinate,
                 SourceLocation location) {
  const ObjectType& object = *converter.types.getObject(texture->type);
  if (object.shape == TextureShape::Cube || object.shape == TextureShape::Subpass) {
    converter.context.diagnostics.report(sema::kNotIndexable, location,
                                         converter.types.formatType(texture->type));
    return converter.builder.makeError(location);
  }
  coordinate = converter.convertImplicitly(
      coordinate, getNumericType(Scalar::UInt, object.getDimensionCount() + (object.isArrayed ? 1 : 0)));
  if (level != nullptr) level = converter.convertImplicitly(level, kUIntType);
  if (coordinate->type == TypeId::None || (level != nullptr && level->type == TypeId::None)) {
    return converter.builder.makeError(location);
  }
  return converter.builder.makeTexel(texture, level, coordinate, location);
}

Expr* checkProperty(Converter& converter, Expr* base, std::string_view name, SourceLocation location) {
  if (base->type == TypeId::None) return base;
  const Type value = converter.types[converter.types.getValueType(base->type)];
  if (converter.types[base->type].isNumeric()) return checkSwizzle(converter, base, name, location);
  if (name == "Length" && value.kind == TypeKind::Array && value.length > 0) {
    if (Expr* length = converter.types.getSpecializedLength(base->type))
      return converter.builder.makeRValue(length);
    return converter.builder.makeConstant(kUIntType, value.length, location);
  }
  // For <dx/linalg.h>, whose inline SPIR-V takes a pointer into a byte address buffer.
  if (const ObjectType* object = converter.types.getObject(base->type);
      object != nullptr && object->kind == ObjectKind::ByteBuffer && name == "__words")
    return converter.builder.makeDereference(base, location);
  converter.context.diagnostics.report(sema::kNoMember, location, converter.types.formatType(base->type),
                                       name);
  return converter.builder.makeError(location);
}

}  // namespace hlspv
