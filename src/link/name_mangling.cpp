#include "link/name_mangling.h"

#include <algorithm>

#include "link/resource_kinds.h"
#include "support/text.h"
#include "target/conventions.h"

namespace hlspv {
namespace {

// A mangled name expands nested structs, so its length can be exponential in the size of the source.
constexpr size_t kMaxMangledNameLength = 1000;

std::string_view getScalarCode(Scalar scalar) {
  constexpr std::string_view kCodes[] = {"b", "i16", "u16", "i", "u", "i64", "u64", "f16", "f", "d"};
  return kCodes[toIndex(getMachineScalar(scalar))];
}

void mangleTexture(std::string& out, const TypeTable& types, const ObjectType& texture) {
  constexpr std::string_view kShapes[] = {"", "1", "2", "3", "C", "B", "P"};
  const Type element = types[texture.element];
  if (element.isNumeric() && !isFloat(element.scalar)) out += isSigned(element.scalar) ? 'i' : 'u';
  out += texture.isWritable() ? 'I' : texture.kind == ObjectKind::Texture ? 't' : 's';
  if (texture.isArrayed) out += 'A';
  out += kShapes[toIndex(texture.shape)];
  if (element.isNumeric() && element.columns < 4) appendText(out, "{}", element.columns);
  if (texture.isMultisampled) out += 'M';
}

void mangleType(std::string& out, const NameTable& names, const TypeTable& types, TypeId id);

void mangleObject(std::string& out, const NameTable& names, const TypeTable& types, TypeId id) {
  const ObjectType& object = *types.getObject(id);
  if (object.isPatch() || object.isStream()) {
    mangleType(out, names, types, object.element);
    if (object.isPatch()) appendText(out, "[{}]", object.count);
    return;
  }
  if (object.isBuffer()) {
    out += "block--";
    mangleType(out, names, types, object.element);
    if (object.isArrayBuffer()) out += "[0]";
  } else if (object.shape != TextureShape::None) {
    mangleTexture(out, types, object);
  } else if (object.isSampler()) {
    out += object.kind == ObjectKind::Sampler ? "p" : "pS";
  } else {
    out += getObjectName(object);
  }
  out += '1';
}

void mangleType(std::string& out, const NameTable& names, const TypeTable& types, TypeId id) {
  if (out.size() > kMaxMangledNameLength) return;
  const Type type = types[types.getBaseElementType(id)];
  switch (type.kind) {
    case TypeKind::Vector: appendText(out, "v{}{}", getScalarCode(type.scalar), type.columns); break;
    case TypeKind::Matrix:
      appendText(out, "m{}{}{}", getScalarCode(type.scalar), type.rows, type.columns);
      break;
    case TypeKind::Object: mangleObject(out, names, types, types.getBaseElementType(id)); break;
    case TypeKind::Struct: {
      const NamedType& declaration = types.getNamedType(types.getBaseElementType(id));
      appendText(out, "struct-{}", names[declaration.name]);
      for (const Member& member : declaration.members) {
        out += '-';
        mangleType(out, names, types, member.type);
      }
      out += '1';
      break;
    }
    default: appendText(out, "{}1", getScalarCode(type.scalar));
  }
  for (Type level = types[id]; level.kind == TypeKind::Array; level = types[level.element]) {
    appendText(out, "[{}]", level.length);
  }
}

// Returns DXC's spelling of an element type within a block's name.
std::string getElementTypeName(const NameTable& names, const TypeTable& types, TypeId id) {
  const Type type = types[id];
  if (type.kind == TypeKind::Struct) return std::string(names[types.getNamedType(id).name]);
  if (!type.isNumeric()) return {};
  const Type value = types[type.valueType];
  std::string name;
  if (value.kind == TypeKind::Matrix) appendText(name, "mat{}", value.rows);
  if (value.columns > 1) appendText(name, "v{}", value.columns);
  return name += getScalarInfo(value.scalar).name;
}

bool isEntryFunction(const ShaderInterface& shaderInterface, FunctionId function) {
  return std::ranges::any_of(shaderInterface.entryPoints,
                             [&](const EntryPoint& entry) { return entry.source == function; });
}

}  // namespace

std::string getMangledName(const Context& context, const TranslationUnit& unit,
                           const ShaderInterface& shaderInterface, FunctionId function) {
  const Function& declaration = unit.functions[function];
  std::string name = formatText("{}{}(", isEntryFunction(shaderInterface, function) ? "@" : "",
                                context.names[declaration.name]);
  for (const VariableId parameter : declaration.parameters.subspan(declaration.isMethod ? 1 : 0)) {
    mangleType(name, context.names, unit.types, unit.variables[parameter].type);
    name += ';';
  }
  return name;
}

std::string getFunctionName(const Context& context, const TranslationUnit& unit,
                            const ShaderInterface& shaderInterface, FunctionId function) {
  const std::string_view name = context.names[unit.functions[function].name];
  for (const EntryPoint& entry : shaderInterface.entryPoints) {
    if (entry.wrapper == function) return std::string(name);
  }
  if (resolveConventions(context.options.conventions).mangledFunctionNames) {
    return getMangledName(context, unit, shaderInterface, function);
  }
  return formatText("{}{}", isEntryFunction(shaderInterface, function) ? "src." : "", name);
}

std::string getBlockTypeName(const Context& context, const TranslationUnit& unit,
                             const ShaderInterface& shaderInterface, VariableId buffer) {
  const Variable& variable = unit.variables[buffer];
  const VariableInterface& variableInterface = *shaderInterface.findInterface(buffer);
  const std::string_view name = context.names[variable.name];
  if (!resolveConventions(context.options.conventions).prefixedBlockTypeNames) return std::string(name);
  if (variableInterface.isCounter) return "type.ACSBuffer.counter";
  if (variable.origin == Origin::Block) return formatText("type.{}", context.names[variableInterface.name]);
  const ObjectType& object = getResourceType(unit, buffer);
  if (object.kind == ObjectKind::ByteBuffer) return "type." + getObjectName(object);
  const bool isPushConstant = variable.origin == Origin::Generated &&
                              variableInterface.storageClass == spv::StorageClass::PushConstant;
  return formatText("type.{}.{}", isPushConstant ? "PushConstant" : getObjectName(object),
                    getElementTypeName(context.names, unit.types, object.element));
}

std::string_view getBlockMemberName(const Context& context, const VariableInterface& buffer) {
  const ResolvedConventions conventions = resolveConventions(context.options.conventions);
  return buffer.isCounter ? conventions.counterMemberName : conventions.dataMemberName;
}

}  // namespace hlspv
