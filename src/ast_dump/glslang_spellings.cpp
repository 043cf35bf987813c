#include "ast_dump/glslang_spellings.h"

#include <algorithm>
#include <cmath>

#include "ast/constant_fold.h"
#include "link/image_formats.h"
#include "link/resource_kinds.h"
#include "support/text.h"

namespace hlspv {
namespace {

// A struct is expanded at each use, so nesting can make a line arbitrarily long.
constexpr size_t kMaxTypeTextLength = 10'000;

template <typename Key>
struct Spelling {
  Key key;
  std::string_view text;
};

template <typename Key, size_t Count>
std::string_view findSpelling(const Spelling<Key> (&spellings)[Count], const Key& key,
                              std::string_view fallback = {}) {
  const auto* found = std::ranges::find(spellings, key, &Spelling<Key>::key);
  return found == std::end(spellings) ? fallback : found->text;
}

// clang-format off
constexpr Spelling<std::string_view> kIntrinsics[] = {
    {"abs", "Absolute value"}, {"acos", "arc cosine"}, {"asin", "arc sine"}, {"atan", "arc tangent"},
    {"atan2", "arc tangent"}, {"ceil", "Ceiling"}, {"cos", "cosine"}, {"cosh", "hyp. cosine"},
    {"countbits", "bitCount"}, {"cross", "cross-product"}, {"ddx", "dPdx"}, {"ddx_coarse", "dPdxCoarse"},
    {"ddx_fine", "dPdxFine"}, {"ddy", "dPdy"}, {"ddy_coarse", "dPdyCoarse"}, {"ddy_fine", "dPdyFine"},
    {"dot", "dot-product"}, {"faceforward", "face-forward"}, {"firstbithigh", "findMSB"},
    {"firstbitlow", "findLSB"}, {"floor", "Floor"}, {"fmod", "mod"}, {"frac", "Fraction"}, {"lerp", "mix"},
    {"mul", "matrix-multiply"}, {"reversebits", "bitFieldReverse"}, {"round", "roundEven"},
    {"rsqrt", "inverse sqrt"}, {"sign", "Sign"}, {"sin", "sine"}, {"sinh", "hyp. sine"}, {"tan", "tangent"},
    {"tanh", "hyp. tangent"}, {"Sample", "texture"}, {"SampleBias", "texture"}, {"SampleCmp", "texture"},
    {"SampleGrad", "textureGrad"}, {"SampleLevel", "textureLod"}, {"SampleCmpLevelZero", "textureLod"},
    {"Gather", "textureGather"}, {"Load", "textureFetch"}, {"GetDimensions", "textureSize"},
    {"CalculateLevelOfDetail", "textureQueryLod"}, {"SubpassLoad", "subpassLoad"},
};

constexpr Spelling<spv::BuiltIn> kBuiltInSpellings[] = {
    {spv::BuiltIn::Position, "Position"}, {spv::BuiltIn::PointSize, "PointSize"},
    {spv::BuiltIn::ClipDistance, "ClipDistance"}, {spv::BuiltIn::CullDistance, "CullDistance"},
    {spv::BuiltIn::VertexIndex, "VertexIndex"}, {spv::BuiltIn::InstanceIndex, "InstanceIndex"},
    {spv::BuiltIn::BaseVertex, "BaseVertex"}, {spv::BuiltIn::BaseInstance, "BaseInstance"},
    {spv::BuiltIn::DrawIndex, "DrawId"}, {spv::BuiltIn::PrimitiveId, "PrimitiveID"},
    {spv::BuiltIn::InvocationId, "InvocationID"}, {spv::BuiltIn::Layer, "Layer"},
    {spv::BuiltIn::ViewportIndex, "ViewportIndex"}, {spv::BuiltIn::ViewIndex, "ViewIndex"},
    {spv::BuiltIn::TessLevelOuter, "TessLevelOuter"}, {spv::BuiltIn::TessLevelInner, "TessLevelInner"},
    {spv::BuiltIn::TessCoord, "TessCoord"}, {spv::BuiltIn::FragCoord, "FragCoord"},
    {spv::BuiltIn::FrontFacing, "Face"}, {spv::BuiltIn::SampleId, "SampleId"},
    {spv::BuiltIn::SampleMask, "SampleMaskIn"}, {spv::BuiltIn::FragDepth, "FragDepth"},
    {spv::BuiltIn::HelperInvocation, "HelperInvocation"}, {spv::BuiltIn::WorkgroupId, "WorkGroupID"},
    {spv::BuiltIn::LocalInvocationId, "LocalInvocationID"},
    {spv::BuiltIn::GlobalInvocationId, "GlobalInvocationID"},
    {spv::BuiltIn::LocalInvocationIndex, "LocalInvocationIndex"},
};

constexpr Spelling<spv::Decoration> kQualifiers[] = {
    {spv::Decoration::Flat, " flat"}, {spv::Decoration::NoPerspective, " noperspective"},
    {spv::Decoration::Centroid, " centroid"}, {spv::Decoration::Sample, " sample"},
    {spv::Decoration::Patch, " patch"}, {spv::Decoration::PerPrimitiveEXT, " perprimitiveEXT"},
    {spv::Decoration::NonWritable, " readonly"}, {spv::Decoration::NonReadable, " writeonly"},
};

constexpr Spelling<spv::StorageClass> kStorageClasses[] = {
    {spv::StorageClass::Input, "in"}, {spv::StorageClass::Output, "out"},
    {spv::StorageClass::StorageBuffer, "buffer"}, {spv::StorageClass::Workgroup, "shared"},
    {spv::StorageClass::Private, "specialization-constant const"},
    {spv::StorageClass::IncomingRayPayloadKHR, "rayPayloadInEXT"},
    {spv::StorageClass::RayPayloadKHR, "rayPayloadEXT"}, {spv::StorageClass::HitAttributeKHR, "hitAttributeEXT"},
    {spv::StorageClass::IncomingCallableDataKHR, "callableDataInEXT"},
    {spv::StorageClass::CallableDataKHR, "callableDataEXT"},
    {spv::StorageClass::TaskPayloadWorkgroupEXT, "taskPayloadSharedEXT"},
};

// Format strings, whose arguments are the mode's literals.
constexpr Spelling<spv::ExecutionMode> kModes[] = {
    {spv::ExecutionMode::OriginUpperLeft, "gl_FragCoord origin is upper left"},
    {spv::ExecutionMode::EarlyFragmentTests, "using early_fragment_tests"},
    {spv::ExecutionMode::PostDepthCoverage, "using post_depth_coverage"},
    {spv::ExecutionMode::DepthReplacing, "using depth_any"},
    {spv::ExecutionMode::DepthGreater, "using depth_greater"}, {spv::ExecutionMode::DepthLess, "using depth_less"},
    {spv::ExecutionMode::LocalSize, "local_size = ({}, {}, {})"},
    {spv::ExecutionMode::Invocations, "invocations = {}"},
    {spv::ExecutionMode::OutputVertices, "max_vertices = {}"},
    {spv::ExecutionMode::OutputPrimitivesEXT, "max_primitives = {}"},
    {spv::ExecutionMode::InputPoints, "input primitive = points"},
    {spv::ExecutionMode::InputLines, "input primitive = lines"},
    {spv::ExecutionMode::InputLinesAdjacency, "input primitive = lines_adjacency"},
    {spv::ExecutionMode::Triangles, "input primitive = triangles"},
    {spv::ExecutionMode::InputTrianglesAdjacency, "input primitive = triangles_adjacency"},
    {spv::ExecutionMode::Quads, "input primitive = quads"},
    {spv::ExecutionMode::Isolines, "input primitive = isolines"},
    {spv::ExecutionMode::OutputPoints, "output primitive = points"},
    {spv::ExecutionMode::OutputLineStrip, "output primitive = line_strip"},
    {spv::ExecutionMode::OutputTriangleStrip, "output primitive = triangle_strip"},
    {spv::ExecutionMode::OutputLinesEXT, "output primitive = lines"},
    {spv::ExecutionMode::OutputTrianglesEXT, "output primitive = triangles"},
    {spv::ExecutionMode::SpacingEqual, "vertex spacing = equal_spacing"},
    {spv::ExecutionMode::SpacingFractionalEven, "vertex spacing = fractional_even_spacing"},
    {spv::ExecutionMode::SpacingFractionalOdd, "vertex spacing = fractional_odd_spacing"},
    {spv::ExecutionMode::VertexOrderCw, "triangle order = cw"},
    {spv::ExecutionMode::VertexOrderCcw, "triangle order = ccw"},
    {spv::ExecutionMode::PointMode, "using point mode"},
};
// clang-format on

std::string_view getScalarPrefix(Scalar scalar) {
  constexpr std::string_view kPrefixes[] = {"b", "i16", "u16", "i", "u", "i64", "u64", "f16", "", "d"};
  return kPrefixes[toIndex(getMachineScalar(scalar))];
}

std::string_view getLocalQualifier(const Variable& variable) {
  if (variable.storage == Storage::Static) return variable.constant != nullptr ? "const" : "global";
  if (variable.annotations->has(Modifier::Const)) return "const (read only)";
  if (variable.storage == Storage::Parameter) {
    return variable.direction == ParameterDirection::In    ? "in"
           : variable.direction == ParameterDirection::Out ? "out"
                                                           : "inout";
  }
  if (variable.annotations->has(Modifier::In)) return "in";
  return variable.annotations->has(Modifier::Out) ? "out" : "temp";
}

}  // namespace

std::string_view GlslangSpellings::getScalarName(Scalar scalar) {
  return getScalarInfo(getMachineScalar(scalar)).name;
}

std::string_view GlslangSpellings::getUnaryName(UnaryOp op) {
  constexpr std::string_view kNames[] = {"Negate value", "Negate conditional", "Bitwise not"};
  return kNames[toIndex(op)];
}

std::string_view GlslangSpellings::getBinaryName(BinaryOp op, bool hasScalarOperands) {
  if (op == BinaryOp::Equal && !hasScalarOperands) return "Equal";
  if (op == BinaryOp::NotEqual && !hasScalarOperands) return "NotEqual";
  constexpr std::string_view kNames[] = {"add",
                                         "subtract",
                                         "component-wise multiply",
                                         "divide",
                                         "mod",
                                         "left-shift",
                                         "right-shift",
                                         "bitwise and",
                                         "inclusive-or",
                                         "exclusive-or",
                                         "logical-and",
                                         "logical-or",
                                         "Compare Equal",
                                         "Compare Not Equal",
                                         "Compare Less Than",
                                         "Compare Greater Than",
                                         "Compare Less Than or Equal",
                                         "Compare Greater Than or Equal"};
  return kNames[toIndex(op)];
}

std::string_view GlslangSpellings::getCompoundAssignName(BinaryOp op) {
  constexpr std::string_view kNames[] = {"add",        "subtract",    "multiply", "divide", "mod",
                                         "left shift", "right shift", "and",      "or",     "exclusive or"};
  return toIndex(op) < std::size(kNames) ? kNames[toIndex(op)] : getBinaryName(op, true);
}

std::string_view GlslangSpellings::getIntrinsicSpelling(std::string_view name, bool isImageMethod) {
  return isImageMethod && name == "Load" ? "imageLoad" : findSpelling(kIntrinsics, name, name);
}

void GlslangSpellings::appendMembers(std::string& out, TypeId id, std::string_view storage) const {
  out += '{';
  for (const Member& member : types_.getMembers(id)) {
    if (out.size() > kMaxTypeTextLength) break;
    appendText(out, "{} {} ", &member == types_.getMembers(id).data() ? "" : ", ", storage);
    appendType(out, member.type, "temp");
    appendText(out, " {}", context_.names[member.name]);
  }
  out += '}';
}

void GlslangSpellings::appendObject(std::string& out, TypeId id, std::string_view storage) const {
  const ObjectType& object = *types_.getObject(id);
  if (object.isSampler()) {
    out += "sampler";
  } else if (object.shape != TextureShape::None) {
    constexpr std::string_view kShapes[] = {"", "1D", "2D", "3D", "Cube", "Buffer", "Input"};
    const Type texel = types_[object.element];
    const std::string_view kind = object.shape == TextureShape::Subpass       ? "subpass"
                                  : object.kind == ObjectKind::SampledTexture ? "sampler"
                                  : object.isWritable()                       ? "image"
                                                                              : "texture";
    appendText(out, "{}{}{}{}{}", texel.isNumeric() ? getScalarPrefix(texel.scalar) : "", kind,
               kShapes[toIndex(object.shape)], object.isMultisampled ? "MS" : "",
               object.isArrayed ? "Array" : "");
  } else if (object.isArrayBuffer()) {
    out += "block{ buffer unsized 1-element array of ";
    appendType(out, object.element, "temp");
    out += " @data}";
  } else if (object.isBuffer() && types_[object.element].kind == TypeKind::Struct) {
    out += "block";
    appendMembers(out, object.element, storage);
  } else if (object.isPatch() || object.isStream()) {
    if (object.isPatch()) appendText(out, "{}-element array of ", object.count);
    appendType(out, object.element, "temp");
  } else {
    out += types_.formatType(id);
  }
}

void GlslangSpellings::appendType(std::string& out, TypeId id, std::string_view storage) const {
  const Type type = types_[id];
  switch (type.kind) {
    case TypeKind::Array:
      appendText(out, "{}{}-element array of ", type.length == 0 ? "unsized " : "",
                 std::max(type.length, 1U));
      return appendType(out, type.element, storage);
    case TypeKind::Struct: out += "structure"; return appendMembers(out, id, storage);
    case TypeKind::Object: return appendObject(out, id, storage);
    case TypeKind::Vector: appendText(out, "{}-component vector of ", type.columns); break;
    case TypeKind::Matrix: appendText(out, "{}X{} matrix of ", type.rows, type.columns); break;
    case TypeKind::Scalar:
    case TypeKind::Enum: break;
    default: out += types_.formatType(id); return;
  }
  out += getScalarName(type.scalar);
}

std::string GlslangSpellings::formatType(TypeId type, std::string_view storage) const {
  std::string out;
  appendType(out, type, storage);
  return out;
}

// As in glslang, a binding is printed only if the source declares one, and a declared format takes
// precedence.
std::string GlslangSpellings::formatLayout(const Variable& variable,
                                           const VariableInterface& variableInterface) const {
  std::string qualifiers;
  if (variableInterface.location) appendText(qualifiers, " location={}", *variableInterface.location);
  const bool hasExplicitBinding = !variable.annotations->registers.empty() ||
                                  variable.annotations->find(AttributeKind::Binding) != nullptr;
  if (variableInterface.binding && hasExplicitBinding) {
    if (variableInterface.binding->set != 0)
      appendText(qualifiers, " set={}", variableInterface.binding->set);
    appendText(qualifiers, " binding={}", variableInterface.binding->binding);
  }
  if (variableInterface.layout != Layout::None) {
    qualifiers += variableInterface.storageClass == spv::StorageClass::Uniform ? " row_major std140"
                                                                               : " row_major std430";
  }
  const Attribute* attribute = variable.annotations->find(AttributeKind::ImageFormat);
  const ImageFormat* format =
      attribute != nullptr ? findImageFormat(context_.names[attribute->getString(0)]) : nullptr;
  if (format != nullptr || variableInterface.format != spv::ImageFormat::Unknown) {
    appendText(qualifiers, " {}",
               getImageFormatName(format != nullptr ? format->format : variableInterface.format));
  }
  if (variableInterface.storageClass == spv::StorageClass::PushConstant) qualifiers += " push_constant";
  return qualifiers.empty() ? qualifiers : "layout(" + qualifiers + ")";
}

std::string GlslangSpellings::formatDeclaration(VariableId id) const {
  const Variable& variable = unit_.variables[id];
  const VariableInterface* variableInterface = shaderInterface_.findInterface(id);
  if (variableInterface == nullptr)
    return formatText(" {} {}", getLocalQualifier(variable), formatType(variable.type));
  std::string text = formatLayout(variable, *variableInterface);
  for (const Decoration& decoration : variableInterface->decorations)
    text += findSpelling(kQualifiers, decoration.kind);
  const std::string_view storage = findSpelling(kStorageClasses, variableInterface->storageClass, "uniform");
  appendText(text, " {} {}", storage,
             formatType(variable.type, variableInterface->layout != Layout::None ? storage : "temp"));
  if (variableInterface->builtIn) {
    appendText(text, " {}",
               findSpelling(kBuiltInSpellings, *variableInterface->builtIn,
                            context_.names[variableInterface->semantic]));
  }
  return text;
}

std::string GlslangSpellings::formatConstructor(TypeId id) const {
  const Type type = types_[id];
  const std::string_view prefix = getScalarPrefix(type.scalar);
  if (type.kind == TypeKind::Vector) return formatText("Construct {}vec{}", prefix, type.columns);
  if (type.kind == TypeKind::Matrix) {
    if (type.rows == type.columns) return formatText("Construct {}mat{}", prefix, type.rows);
    return formatText("Construct {}mat{}x{}", prefix, type.rows, type.columns);
  }
  return formatText("Construct {}", type.getComponentCount() == 1 ? getScalarName(type.scalar) : "structure");
}

std::string GlslangSpellings::formatScalar(Scalar scalar, uint64_t bits) const {
  if (scalar == Scalar::Bool) return formatText("{} (const bool)", bits != 0);
  if (isSigned(scalar)) return formatText("{} (const {})", toInteger(scalar, bits), getScalarName(scalar));
  if (isUnsigned(scalar)) return formatText("{} (const {})", bits, getScalarName(scalar));
  const double value = toDouble(scalar, bits);
  if (std::isnan(value)) return "1.#IND";
  if (std::isinf(value)) return value < 0 ? "-1.#INF" : "+1.#INF";
  const bool usesExponent = value != 0 && (std::abs(value) < 1e-5 || std::abs(value) > 1e12);
  return usesExponent ? formatText("{:.13e}", value) : formatText("{:f}", value);
}

std::string GlslangSpellings::formatModes(const EntryPoint& entry) const {
  const auto hasMode = [&](spv::ExecutionMode mode) {
    return std::ranges::contains(entry.modes, mode, &ExecutionMode::mode);
  };
  const bool boundsDepth =
      hasMode(spv::ExecutionMode::DepthGreater) || hasMode(spv::ExecutionMode::DepthLess);
  std::string text;
  for (const ExecutionMode& mode : entry.modes) {
    std::string_view pattern = findSpelling(kModes, mode.mode);
    if (pattern.empty() || (mode.mode == spv::ExecutionMode::DepthReplacing && boundsDepth)) continue;
    if (entry.stage == Stage::Hull && mode.mode == spv::ExecutionMode::OutputVertices)
      pattern = "vertices = {}";
    uint32_t literals[3] = {};
    std::ranges::copy(mode.literals.first(std::min<size_t>(mode.literals.size(), 3)), literals);
    appendFormatted(text, pattern, fmt::make_format_args(literals[0], literals[1], literals[2]));
    text += '\n';
  }
  return text;
}

}  // namespace hlspv
