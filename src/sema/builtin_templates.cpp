// `vector`, `matrix`, the object types and the `vk::` type templates.

#include <algorithm>

#include "ast/constant_fold.h"
#include "sema/builtins.h"
#include "sema/diagnostic_kinds.h"
#include "sema/inline_type_reference.h"
#include "sema/long_vector_diagnostic_kinds.h"
#include "support/static_hash_index.h"

namespace hlspv {

// The form of the template argument list.
enum class TemplateForm : uint8_t {
  NoArguments,
  Vector,
  Matrix,
  Texel,    // An optional texel type, and for a multisampled texture an optional count.
  Element,  // Any complete type.
  Patch,
  Flags,
  Pointer,
  SpirvType,
  SpirvOpaqueType,
  IntegralConstant,
  Literal,
  Identity,  // An alias of its argument.
  TypeReference,
};

struct BuiltinTemplate {
  std::string_view name;
  TemplateForm form;
  ObjectKind kind = ObjectKind::Texture;
  ObjectAccess access = ObjectAccess::Read;
  TextureShape shape = TextureShape::None;
  bool arrayed = false;
  bool multisampled = false;
};

namespace {

using Form = TemplateForm;
using Kind = ObjectKind;
using Shape = TextureShape;
constexpr ObjectAccess kRead = ObjectAccess::Read;
constexpr ObjectAccess kWrite = ObjectAccess::ReadWrite;
constexpr ObjectAccess kOrdered = ObjectAccess::RasterizerOrdered;

constexpr BuiltinTemplate kTemplates[] = {
    {"vector", Form::Vector},
    {"matrix", Form::Matrix},
    {"sampler", Form::NoArguments, Kind::Sampler},
    {"SamplerState", Form::NoArguments, Kind::Sampler},
    {"SamplerComparisonState", Form::NoArguments, Kind::ComparisonSampler},
    {"Buffer", Form::Texel, Kind::Texture, kRead, Shape::Buffer},
    {"Texture1D", Form::Texel, Kind::Texture, kRead, Shape::D1},
    {"Texture1DArray", Form::Texel, Kind::Texture, kRead, Shape::D1, true},
    {"Texture2D", Form::Texel, Kind::Texture, kRead, Shape::D2},
    {"Texture2DArray", Form::Texel, Kind::Texture, kRead, Shape::D2, true},
    {"Texture2DMS", Form::Texel, Kind::Texture, kRead, Shape::D2, false, true},
    {"Texture2DMSArray", Form::Texel, Kind::Texture, kRead, Shape::D2, true, true},
    {"Texture3D", Form::Texel, Kind::Texture, kRead, Shape::D3},
    {"TextureCube", Form::Texel, Kind::Texture, kRead, Shape::Cube},
    {"TextureCubeArray", Form::Texel, Kind::Texture, kRead, Shape::Cube, true},
    {"SubpassInput", Form::Texel, Kind::Texture, kRead, Shape::Subpass},
    {"SubpassInputMS", Form::Texel, Kind::Texture, kRead, Shape::Subpass, false, true},
    {"RWBuffer", Form::Texel, Kind::Texture, kWrite, Shape::Buffer},
    {"RWTexture1D", Form::Texel, Kind::Texture, kWrite, Shape::D1},
    {"RWTexture1DArray", Form::Texel, Kind::Texture, kWrite, Shape::D1, true},
    {"RWTexture2D", Form::Texel, Kind::Texture, kWrite, Shape::D2},
    {"RWTexture2DArray", Form::Texel, Kind::Texture, kWrite, Shape::D2, true},
    {"RWTexture2DMS", Form::Texel, Kind::Texture, kWrite, Shape::D2, false, true},
    {"RWTexture2DMSArray", Form::Texel, Kind::Texture, kWrite, Shape::D2, true, true},
    {"RWTexture3D", Form::Texel, Kind::Texture, kWrite, Shape::D3},
    {"RasterizerOrderedBuffer", Form::Texel, Kind::Texture, kOrdered, Shape::Buffer},
    {"RasterizerOrderedTexture1D", Form::Texel, Kind::Texture, kOrdered, Shape::D1},
    {"RasterizerOrderedTexture1DArray", Form::Texel, Kind::Texture, kOrdered, Shape::D1, true},
    {"RasterizerOrderedTexture2D", Form::Texel, Kind::Texture, kOrdered, Shape::D2},
    {"RasterizerOrderedTexture2DArray", Form::Texel, Kind::Texture, kOrdered, Shape::D2, true},
    {"RasterizerOrderedTexture3D", Form::Texel, Kind::Texture, kOrdered, Shape::D3},
    {"vk::SampledTexture1D", Form::Texel, Kind::SampledTexture, kRead, Shape::D1},
    {"vk::SampledTexture1DArray", Form::Texel, Kind::SampledTexture, kRead, Shape::D1, true},
    {"vk::SampledTexture2D", Form::Texel, Kind::SampledTexture, kRead, Shape::D2},
    {"vk::SampledTexture2DArray", Form::Texel, Kind::SampledTexture, kRead, Shape::D2, true},
    {"vk::SampledTexture2DMS", Form::Texel, Kind::SampledTexture, kRead, Shape::D2, false, true},
    {"vk::SampledTexture2DMSArray", Form::Texel, Kind::SampledTexture, kRead, Shape::D2, true, true},
    {"vk::SampledTexture3D", Form::Texel, Kind::SampledTexture, kRead, Shape::D3},
    {"vk::SampledTextureCUBE", Form::Texel, Kind::SampledTexture, kRead, Shape::Cube},
    {"vk::SampledTextureCUBEArray", Form::Texel, Kind::SampledTexture, kRead, Shape::Cube, true},
    {"sampler1D", Form::Texel, Kind::SampledTexture, kRead, Shape::D1},
    {"sampler2D", Form::Texel, Kind::SampledTexture, kRead, Shape::D2},
    {"sampler3D", Form::Texel, Kind::SampledTexture, kRead, Shape::D3},
    {"samplerCUBE", Form::Texel, Kind::SampledTexture, kRead, Shape::Cube},
    {"ConstantBuffer", Form::Element, Kind::ConstantBuffer},
    {"TextureBuffer", Form::Element, Kind::TextureBuffer},
    {"StructuredBuffer", Form::Element, Kind::StructuredBuffer},
    {"RWStructuredBuffer", Form::Element, Kind::StructuredBuffer, kWrite},
    {"RasterizerOrderedStructuredBuffer", Form::Element, Kind::StructuredBuffer, kOrdered},
    {"AppendStructuredBuffer", Form::Element, Kind::AppendBuffer, kWrite},
    {"ConsumeStructuredBuffer", Form::Element, Kind::ConsumeBuffer, kWrite},
    {"ByteAddressBuffer", Form::NoArguments, Kind::ByteBuffer},
    {"RWByteAddressBuffer", Form::NoArguments, Kind::ByteBuffer, kWrite},
    {"RasterizerOrderedByteAddressBuffer", Form::NoArguments, Kind::ByteBuffer, kOrdered},
    {"RaytracingAccelerationStructure", Form::NoArguments, Kind::AccelerationStructure},
    {"RayQuery", Form::Flags, Kind::RayQuery},
    {"InputPatch", Form::Patch, Kind::InputPatch},
    {"OutputPatch", Form::Patch, Kind::OutputPatch},
    {"PointStream", Form::Element, Kind::PointStream},
    {"LineStream", Form::Element, Kind::LineStream},
    {"TriangleStream", Form::Element, Kind::TriangleStream},
    {"vk::BufferPointer", Form::Pointer, Kind::BufferPointer},
    {"vk::SpirvType", Form::SpirvType, Kind::SpirvType},
    {"vk::SpirvOpaqueType", Form::SpirvOpaqueType, Kind::SpirvType},
    {"vk::integral_constant", Form::IntegralConstant},
    {"vk::Literal", Form::Literal},
    {"vk::ext_result_id", Form::Identity},
    {"vk::ext_type", Form::TypeReference, Kind::SpirvType},
};
constexpr StaticHashIndex kTemplateIndex(kTemplates);

constexpr std::string_view kExpectedArguments[] = {
    "no arguments",
    "a scalar type and a size from 1 to 1024",
    "a scalar type and two sizes from 1 to 4",
    "a scalar or vector type of at most 16 bytes",
    "one type of known size that contains no resource",
    "a type and a number of control points from 1 to 32",
    "constant ray flags",
    "a type that contains no resource, and an optional alignment that is a power of two",
    "an opcode, a size and an alignment, then its operands, none of them a long vector",
    "an opcode, then its operands, none of them a long vector",
    "a type and a value",
    "one vk::integral_constant",
    "one type",
    "the id of a [[vk::ext_type_def]] function",
};

// The arguments of one use of a template.
class BuiltinTemplateArguments {
 public:
  BuiltinTemplateArguments(TypeTable& types, std::span<const TemplateArgument> arguments)
      : types_(types), arguments_(arguments) {}

  size_t size() const { return arguments_.size(); }
  bool isConstant(size_t index) const {
    return index < size() && types_[arguments_[index].type].kind == TypeKind::Constant;
  }
  // Returns None if the argument is not a type.
  TypeId getType(size_t index, TypeId defaultValue = TypeId::None) const {
    if (index >= size()) return defaultValue;
    return isConstant(index) ? TypeId::None : arguments_[index].type;
  }
  // Returns nullopt unless the argument is a constant from `minimum` to `maximum`.
  std::optional<uint32_t> getNumber(size_t index, uint32_t minimum, uint32_t maximum,
                                    std::optional<uint32_t> defaultValue = {}) const {
    if (index >= size()) return defaultValue;
    if (!isConstant(index)) return std::nullopt;
    const uint64_t bits = types_.getConstant(arguments_[index].type).bits;
    return bits >= minimum && bits <= maximum ? std::optional(static_cast<uint32_t>(bits)) : std::nullopt;
  }
  TypeId operator[](size_t index) const { return arguments_[index].type; }
  bool has(Modifier modifier) const { return !arguments_.empty() && arguments_[0].modifiers.has(modifier); }

 private:
  TypeTable& types_;
  std::span<const TemplateArgument> arguments_;
};

constexpr uint32_t kMaxArgumentValue = UINT32_MAX;
constexpr uint32_t kLongVectorShaderModel = 69;

TypeId instantiateNumericType(TypeTable& types, Form form, const BuiltinTemplateArguments& arguments) {
  const Type scalar = types[arguments.getType(0, kFloatType)];
  const auto rows = arguments.getNumber(1, 1, form == Form::Vector ? kMaxLongVectorSize : 4, 4);
  const auto columns = arguments.getNumber(2, 1, 4, 4);
  if (scalar.getComponentCount() != 1 || !rows || !columns ||
      arguments.size() > (form == Form::Vector ? 2 : 3))
    return TypeId::None;
  return form == Form::Vector ? types.getVectorType(scalar.scalar, *rows)
                              : getMatrixType(scalar.scalar, *rows, *columns);
}

// A texel is up to four scalars of one type, which may be the members of a struct.
bool isTexel(const TypeTable& types, TypeId id, Scalar& scalar, uint32_t& count) {
  const Type type = types[id];
  if (type.kind == TypeKind::Struct) {
    return std::ranges::all_of(types.getMembers(id), [&](const Member& member) {
      return types[member.type].isNumeric() && isTexel(types, member.type, scalar, count);
    });
  }
  if (count == 0) scalar = type.scalar;
  count += type.getComponentCount();
  return type.getComponentCount() > 0 && type.scalar == scalar && count <= 4 &&
         count * getBitWidth(scalar) <= 128;
}

bool applyObjectArguments(TypeTable& types, Form form, const BuiltinTemplateArguments& arguments,
                          bool lenient, ObjectType& object) {
  switch (form) {
    case Form::Texel: {
      object.element = arguments.getType(0, getVectorType(Scalar::Float, 4));
      Scalar scalar = Scalar::Float;
      uint32_t count = 0;
      const bool writesStruct = object.isWritable() && types[object.element].kind == TypeKind::Struct;
      return isTexel(types, object.element, scalar, count) && count > 0 && (lenient || !writesStruct) &&
             arguments.size() <= (object.isMultisampled ? 2 : 1);
    }
    case Form::Element: {
      object.element = arguments.getType(0);
      const TypeId elementType = types.getBaseElementType(object.element);
      const bool isComplete = types[elementType].kind == TypeKind::Struct
                                  ? types.getNamedType(elementType).isComplete
                                  : types.getScalarCount(elementType) > 0;
      const bool isSized = types[object.element].kind != TypeKind::Array || types[object.element].length != 0;
      return arguments.size() == 1 && isComplete && isSized && types.isPlainData(object.element);
    }
    case Form::Patch:
      object.element = arguments.getType(0);
      object.count = arguments.getNumber(1, 1, 32).value_or(0);
      return arguments.size() == 2 && object.count > 0 &&
             types.getFieldCount(object.element) + types.getNestingDepth(object.element) > 0;
    case Form::Flags:
      object.count = arguments.getNumber(0, 0, kMaxArgumentValue).value_or(0);
      return arguments.isConstant(0) && arguments.size() <= 2;
    case Form::Pointer:
      object.element = arguments.getType(0);
      object.count = arguments.getNumber(1, 1, kMaxArgumentValue, 0).value_or(3);
      return isDataType(object.element) && types.isPlainData(object.element) && arguments.size() <= 2 &&
             (object.count & (object.count - 1)) == 0;
    default:
      if (object.kind == Kind::ByteBuffer) object.element = kUIntType;
      return arguments.size() == 0;
  }
}

TypeId instantiateSpirvType(TypeTable& types, Form form, const BuiltinTemplateArguments& arguments) {
  const size_t firstOperand = form == Form::SpirvType ? 3 : 1;
  const auto opcode = arguments.getNumber(0, 0, 0xFFFF);
  const auto size = form == Form::SpirvType ? arguments.getNumber(1, 0, kMaxArgumentValue) : 0;
  const auto alignment = form == Form::SpirvType ? arguments.getNumber(2, 0, kMaxArgumentValue) : 0;
  if (!opcode || !size || !alignment) return TypeId::None;
  SmallVector<TypeId> list{types.getConstantType(kUIntType, {*size}),
                           types.getConstantType(kUIntType, {*alignment})};
  for (size_t i = firstOperand; i < arguments.size(); ++i) {
    // A long vector is emitted as an array, which is not the operand that was written.
    if (types[arguments[i]].isLongVector()) return TypeId::None;
    list.push_back(arguments[i]);
  }
  return types.getObjectType({.kind = Kind::SpirvType, .count = *opcode, .arguments = list});
}

TypeId instantiateType(Converter& converter, const BuiltinTemplate& builtin,
                       const BuiltinTemplateArguments& arguments, Majorness majorness) {
  TypeTable& types = converter.types;
  switch (builtin.form) {
    case Form::Vector:
    case Form::Matrix: return instantiateNumericType(types, builtin.form, arguments);
    case Form::SpirvType:
    case Form::SpirvOpaqueType: return instantiateSpirvType(types, builtin.form, arguments);
    case Form::TypeReference: {
      const auto id = arguments.getNumber(0, 0, kMaxArgumentValue);
      return id && arguments.size() == 1 ? getInlineTypeReference(types, *id) : TypeId::None;
    }
    case Form::Identity: return arguments.size() == 1 ? arguments.getType(0) : TypeId::None;
    case Form::IntegralConstant: {
      if (arguments.size() != 2 || types[arguments.getType(0)].getComponentCount() != 1 ||
          !arguments.isConstant(1))
        return TypeId::None;
      const uint64_t bits = convertScalar(types[arguments[1]].scalar, types.getConstant(arguments[1]).bits,
                                          types[arguments[0]].scalar);
      return types.getConstantType(arguments[0], {bits});
    }
    case Form::Literal:
      if (arguments.size() != 1 || !arguments.isConstant(0)) return TypeId::None;
      return types.getConstantType(types[arguments[0]].element, {types.getConstant(arguments[0]).bits, true});
    default: break;
  }
  ObjectType object{builtin.kind, builtin.shape, builtin.arrayed, builtin.multisampled, builtin.access};
  if (!applyObjectArguments(types, builtin.form, arguments, converter.context.options.language.lenient,
                            object))
    return TypeId::None;
  if (arguments.has(Modifier::Unorm)) object.normalization = Normalization::Unorm;
  if (arguments.has(Modifier::Snorm)) object.normalization = Normalization::Snorm;
  if (types[types.getBaseElementType(object.element)].kind == TypeKind::Matrix) {
    const bool rowMajor = arguments.has(Modifier::RowMajor) ||
                          (majorness == Majorness::Row && !arguments.has(Modifier::ColumnMajor));
    object.majorness = rowMajor ? Majorness::Row : Majorness::Column;
  }
  return types.getObjectType(object);
}

}  // namespace

const BuiltinTemplate* findBuiltinTemplate(std::string_view name, const LanguageOptions& language) {
  // DX9 samplers are combined with their textures. Otherwise those names all mean a plain sampler.
  if (name.starts_with("sampler") && kTemplateIndex.find(name) != nullptr) {
    if (!language.dx9Compatible) return kTemplateIndex.find("sampler");
    if (name == "sampler") return kTemplateIndex.find("sampler2D");
  }
  return kTemplateIndex.find(name);
}

void addBuiltinTemplateCandidates(TypoCorrector& corrector) {
  for (const BuiltinTemplate& builtin : kTemplates) corrector.addCandidate(builtin.name);
}

bool takesArguments(const BuiltinTemplate& builtin) {
  return builtin.form != Form::NoArguments;
}

TypeId instantiateBuiltinTemplate(Converter& converter, const BuiltinTemplate& builtin,
                                  std::span<const TemplateArgument> arguments, Majorness defaultMajorness,
                                  SourceLocation location) {
  if (std::ranges::any_of(arguments,
                          [](const TemplateArgument& argument) { return argument.type == TypeId::None; })) {
    return TypeId::None;
  }
  const TypeId type = instantiateType(converter, builtin,
                                      BuiltinTemplateArguments(converter.types, arguments), defaultMajorness);
  if (type == TypeId::None)
    converter.context.diagnostics.report(sema::kBadTypeArguments, location, builtin.name,
                                         kExpectedArguments[toIndex(builtin.form)]);
  // The lenient language has no profiles.
  const LanguageOptions& language = converter.context.options.language;
  if (converter.types[type].isLongVector() && language.shaderModel < kLongVectorShaderModel &&
      !language.lenient) {
    converter.context.diagnostics.report(sema::kLongVectorNeedsShaderModel, location,
                                         converter.types.formatType(type));
    return TypeId::None;
  }
  return type;
}

bool getBuiltinTemplateArguments(TypeTable& types, const BuiltinTemplate& builtin, TypeId type,
                                 SmallVector<TypeId>& arguments) {
  const Type shape = types[type];
  const auto addNumber = [&](uint32_t number) {
    arguments.push_back(types.getConstantType(kIntType, {number}));
  };
  if (builtin.form == Form::Vector || builtin.form == Form::Matrix) {
    arguments.push_back(getScalarType(shape.scalar));
    if (builtin.form == Form::Matrix) addNumber(shape.rows);
    addNumber(shape.columns);
    return shape.kind == (builtin.form == Form::Vector ? TypeKind::Vector : TypeKind::Matrix);
  }
  if (builtin.form == Form::IntegralConstant || builtin.form == Form::Literal) {
    if (shape.kind != TypeKind::Constant) return false;
    const ConstantType value = types.getConstant(type);
    if (builtin.form == Form::IntegralConstant) arguments.push_back(shape.element);
    arguments.push_back(types.getConstantType(shape.element, {value.bits}));
    return value.isLiteral == (builtin.form == Form::Literal);
  }
  const ObjectType* object = types.getObject(type);
  if (object == nullptr) return false;
  if (builtin.kind == Kind::SpirvType && object->kind == Kind::SpirvType) {
    addNumber(object->count);
    // An opaque type's template has no parameters for the size and alignment.
    arguments.append(object->arguments.subspan(builtin.form == Form::SpirvType ? 0 : 2));
    return true;
  }
  if (object->element != TypeId::None) arguments.push_back(object->element);
  addNumber(object->count);
  return object->kind == builtin.kind && object->access == builtin.access && object->shape == builtin.shape &&
         object->isArrayed == builtin.arrayed && object->isMultisampled == builtin.multisampled;
}

}  // namespace hlspv
