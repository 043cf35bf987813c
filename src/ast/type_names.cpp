// Formats types in HLSL syntax.

#include "ast/constant_fold.h"
#include "ast/types.h"
#include "support/text.h"

namespace hlspv {
namespace {

std::string_view getAccessPrefix(ObjectAccess access) {
  switch (access) {
    case ObjectAccess::Read: return "";
    case ObjectAccess::ReadWrite: return "RW";
    case ObjectAccess::RasterizerOrdered: return "RasterizerOrdered";
  }
  return {};
}

std::string_view getShapeName(TextureShape shape) {
  switch (shape) {
    case TextureShape::None: return "";
    case TextureShape::D1: return "Texture1D";
    case TextureShape::D2: return "Texture2D";
    case TextureShape::D3: return "Texture3D";
    case TextureShape::Cube: return "TextureCube";
    case TextureShape::Buffer: return "Buffer";
    case TextureShape::Subpass: return "SubpassInput";
  }
  return {};
}

std::string appendTemplateArguments(const TypeTable& types, std::string name,
                                    std::span<const TypeId> arguments) {
  for (size_t i = 0; i < arguments.size(); ++i)
    name += (i == 0 ? "<" : ", ") + types.formatType(arguments[i]);
  return arguments.empty() ? name : name + ">";
}

std::string formatObjectType(const TypeTable& types, const ObjectType& object) {
  if (object.isPatch()) {
    return formatText("{}<{}, {}>", getObjectName(object), types.formatType(object.element), object.count);
  }
  if (object.element == TypeId::None || object.kind == ObjectKind::ByteBuffer) {
    return appendTemplateArguments(types, getObjectName(object), object.arguments);
  }
  return appendTemplateArguments(types, getObjectName(object), {&object.element, 1});
}

}  // namespace

std::string getObjectName(const ObjectType& object) {
  const ObjectKindInfo& info = object.getKindInfo();
  std::string name(info.has(ObjectTrait::HasAccessPrefix) ? getAccessPrefix(object.access) : "");
  name += info.name;
  name += getShapeName(object.shape);
  if (object.isMultisampled) name += "MS";
  if (object.isArrayed) name += "Array";
  return name;
}

std::string TypeTable::formatType(TypeId id) const {
  const Type type = (*this)[id];
  const std::string_view scalar = getScalarInfo(type.scalar).name;
  switch (type.kind) {
    case TypeKind::Error: return "<error>";
    case TypeKind::Void: return "void";
    case TypeKind::String: return "string";
    case TypeKind::Scalar: return std::string(scalar);
    case TypeKind::Vector:
      return type.isLongVector() ? formatText("vector<{}, {}>", scalar, type.length)
                                 : formatText("{}{}", scalar, type.length);
    case TypeKind::Matrix: return formatText("{}{}x{}", scalar, type.rows, type.columns);
    case TypeKind::Array: {
      std::string text = formatType(getBaseElementType(id));
      for (TypeId level = id; (*this)[level].kind == TypeKind::Array; level = (*this)[level].element) {
        const uint32_t length = (*this)[level].length;
        const std::string_view prefix = getSpecializedLength(level) != nullptr ? "specialized " : "";
        text += length == 0 ? "[]" : formatText("[{}{}]", prefix, length);
      }
      return text;
    }
    case TypeKind::Struct:
    case TypeKind::Enum: {
      const NamedType& declaration = getNamedType(id);
      if (declaration.name == Name::None) return "<unnamed>";
      return appendTemplateArguments(*this, std::string(names_[declaration.name]),
                                     declaration.templateArguments);
    }
    case TypeKind::Object: return formatObjectType(*this, *getObject(id));
    case TypeKind::Constant: return formatText("{}", toInteger(type.scalar, getConstant(id).bits));
  }
  return {};
}

}  // namespace hlspv
