#include "sema/builtins.h"

#include "intrinsics/table.h"
#include "sema/diagnostic_kinds.h"
#include "sema/intrinsic_calls.h"
#include "support/static_hash_index.h"

namespace hlspv {
namespace {

struct ScalarName {
  std::string_view name;
  Scalar scalar;
  Scalar with16BitTypes = scalar;
};

// A name that requires 16-bit types has a 16-bit `scalar`.
constexpr ScalarName kScalarNames[] = {
    {"float", Scalar::Float},
    {"int", Scalar::Int},
    {"uint", Scalar::UInt},
    {"bool", Scalar::Bool},
    {"dword", Scalar::UInt},
    {"double", Scalar::Double},
    {"half", Scalar::Half, Scalar::Float16},
    {"min10float", Scalar::Min10Float, Scalar::NarrowMin10Float},
    {"min16float", Scalar::Min16Float, Scalar::NarrowMin16Float},
    {"min12int", Scalar::Min12Int, Scalar::NarrowMin12Int},
    {"min16int", Scalar::Min16Int, Scalar::NarrowMin16Int},
    {"min16uint", Scalar::Min16UInt, Scalar::NarrowMin16UInt},
    {"float16_t", Scalar::Float16},
    {"int16_t", Scalar::Int16},
    {"uint16_t", Scalar::UInt16},
    {"float32_t", Scalar::Float},
    {"int32_t", Scalar::Int},
    {"uint32_t", Scalar::UInt},
    {"float64_t", Scalar::Double},
    {"int64_t", Scalar::Int64},
    {"uint64_t", Scalar::UInt64},
    {"int8_t4_packed", Scalar::Int8x4},
    {"uint8_t4_packed", Scalar::UInt8x4},
};
constexpr StaticHashIndex kScalarIndex(kScalarNames);

// Returns None unless `name` is a scalar type, optionally followed by `N` or `RxC`.
TypeId parseNumericTypeName(std::string_view name, bool has16BitTypes) {
  const auto getSizeDigit = [&](size_t fromEnd) -> uint32_t {
    const char digit = name.size() > fromEnd ? name[name.size() - fromEnd] : '0';
    return digit >= '1' && digit <= '4' ? static_cast<uint32_t>(digit - '0') : 0;
  };
  const uint32_t columns = getSizeDigit(1);
  const uint32_t rows =
      columns > 0 && getSizeDigit(3) > 0 && name[name.size() - 2] == 'x' ? getSizeDigit(3) : 0;
  const ScalarName* entry = kScalarIndex.find(name.substr(0, name.size() - (rows > 0      ? 3
                                                                            : columns > 0 ? 1
                                                                                          : 0)));
  if (entry == nullptr || (getBitWidth(entry->scalar) == 16 && !has16BitTypes)) return TypeId::None;
  const Scalar scalar = has16BitTypes ? entry->with16BitTypes : entry->scalar;
  return rows > 0 ? getMatrixType(scalar, rows, columns) : getVectorType(scalar, columns);
}

enum class BuiltinNameKind : uint8_t {
  Constant,
  UIntType,
  IgnoredType,
  StringType,
  VoidType,
  Heap,
  RayDesc,
  TriangleAttributes,
  TrianglePositions,
  DirectXNamespace,
  HitObject,
};

struct BuiltinName {
  std::string_view name;
  BuiltinNameKind kind;
  uint32_t value = 0;
};

constexpr BuiltinName kBuiltinNames[] = {
    {"void", BuiltinNameKind::VoidType},
    {"string", BuiltinNameKind::StringType},
    {"ResourceDescriptorHeap", BuiltinNameKind::Heap, 0},
    {"SamplerDescriptorHeap", BuiltinNameKind::Heap, 1},
    {"RayDesc", BuiltinNameKind::RayDesc},
    {"BuiltInTriangleIntersectionAttributes", BuiltinNameKind::TriangleAttributes},
    {"BuiltInTrianglePositions", BuiltinNameKind::TrianglePositions},
    {"dx", BuiltinNameKind::DirectXNamespace},
    {"dx::HitObject", BuiltinNameKind::HitObject},
    {"RAY_FLAG", BuiltinNameKind::UIntType},
    {"RAYQUERY_FLAG", BuiltinNameKind::UIntType},
    {"COMMITTED_STATUS", BuiltinNameKind::UIntType},
    {"CANDIDATE_TYPE", BuiltinNameKind::UIntType},
    {"RAY_FLAG_NONE", BuiltinNameKind::Constant, 0},
    {"RAY_FLAG_FORCE_OPAQUE", BuiltinNameKind::Constant, 0x1},
    {"RAY_FLAG_FORCE_NON_OPAQUE", BuiltinNameKind::Constant, 0x2},
    {"RAY_FLAG_ACCEPT_FIRST_HIT_AND_END_SEARCH", BuiltinNameKind::Constant, 0x4},
    {"RAY_FLAG_SKIP_CLOSEST_HIT_SHADER", BuiltinNameKind::Constant, 0x8},
    {"RAY_FLAG_CULL_BACK_FACING_TRIANGLES", BuiltinNameKind::Constant, 0x10},
    {"RAY_FLAG_CULL_FRONT_FACING_TRIANGLES", BuiltinNameKind::Constant, 0x20},
    {"RAY_FLAG_CULL_OPAQUE", BuiltinNameKind::Constant, 0x40},
    {"RAY_FLAG_CULL_NON_OPAQUE", BuiltinNameKind::Constant, 0x80},
    {"RAY_FLAG_SKIP_TRIANGLES", BuiltinNameKind::Constant, 0x100},
    {"RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES", BuiltinNameKind::Constant, 0x200},
    {"RAY_FLAG_FORCE_OMM_2_STATE", BuiltinNameKind::Constant, 0x400},
    {"RAYQUERY_FLAG_NONE", BuiltinNameKind::Constant, 0},
    {"RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS", BuiltinNameKind::Constant, 0x1},
    {"COMMITTED_NOTHING", BuiltinNameKind::Constant, 0},
    {"COMMITTED_TRIANGLE_HIT", BuiltinNameKind::Constant, 1},
    {"COMMITTED_PROCEDURAL_PRIMITIVE_HIT", BuiltinNameKind::Constant, 2},
    {"CANDIDATE_NON_OPAQUE_TRIANGLE", BuiltinNameKind::Constant, 0},
    {"CANDIDATE_PROCEDURAL_PRIMITIVE", BuiltinNameKind::Constant, 1},
    {"HIT_KIND_NONE", BuiltinNameKind::Constant, 0},
    {"HIT_KIND_TRIANGLE_FRONT_FACE", BuiltinNameKind::Constant, 0xFE},
    {"HIT_KIND_TRIANGLE_BACK_FACE", BuiltinNameKind::Constant, 0xFF},
    {"MEMORY_TYPE_FLAG", BuiltinNameKind::UIntType},
    {"BARRIER_SEMANTIC_FLAG", BuiltinNameKind::UIntType},
    {"UAV_MEMORY", BuiltinNameKind::Constant, 0x1},
    {"GROUP_SHARED_MEMORY", BuiltinNameKind::Constant, 0x2},
    {"NODE_INPUT_MEMORY", BuiltinNameKind::Constant, 0x4},
    {"NODE_OUTPUT_MEMORY", BuiltinNameKind::Constant, 0x8},
    {"ALL_MEMORY", BuiltinNameKind::Constant, 0xF},
    {"GROUP_SYNC", BuiltinNameKind::Constant, 0x1},
    {"GROUP_SCOPE", BuiltinNameKind::Constant, 0x2},
    {"DEVICE_SCOPE", BuiltinNameKind::Constant, 0x4},
    {"REORDER_SCOPE", BuiltinNameKind::Constant, 0x8},
    {"CLUSTER_ID_INVALID", BuiltinNameKind::Constant, 0xFFFFFFFF},
    {"vk::CrossDeviceScope", BuiltinNameKind::Constant, 0},
    {"vk::DeviceScope", BuiltinNameKind::Constant, 1},
    {"vk::WorkgroupScope", BuiltinNameKind::Constant, 2},
    {"vk::SubgroupScope", BuiltinNameKind::Constant, 3},
    {"vk::InvocationScope", BuiltinNameKind::Constant, 4},
    {"vk::QueueFamilyScope", BuiltinNameKind::Constant, 5},
    // Effect files.
    {"technique", BuiltinNameKind::IgnoredType},
    {"Technique", BuiltinNameKind::IgnoredType},
    {"technique10", BuiltinNameKind::IgnoredType},
    {"technique11", BuiltinNameKind::IgnoredType},
    {"fxgroup", BuiltinNameKind::IgnoredType},
    {"texture", BuiltinNameKind::IgnoredType},
    {"Texture", BuiltinNameKind::IgnoredType},
    {"texture1D", BuiltinNameKind::IgnoredType},
    {"texture2D", BuiltinNameKind::IgnoredType},
    {"texture3D", BuiltinNameKind::IgnoredType},
    {"textureCUBE", BuiltinNameKind::IgnoredType},
    {"BlendState", BuiltinNameKind::IgnoredType},
    {"DepthStencilState", BuiltinNameKind::IgnoredType},
    {"DepthStencilView", BuiltinNameKind::IgnoredType},
    {"RasterizerState", BuiltinNameKind::IgnoredType},
    {"RenderTargetView", BuiltinNameKind::IgnoredType},
    {"VertexShader", BuiltinNameKind::IgnoredType},
    {"vertexshader", BuiltinNameKind::IgnoredType},
    {"PixelShader", BuiltinNameKind::IgnoredType},
    {"pixelshader", BuiltinNameKind::IgnoredType},
    {"GeometryShader", BuiltinNameKind::IgnoredType},
    {"HullShader", BuiltinNameKind::IgnoredType},
    {"DomainShader", BuiltinNameKind::IgnoredType},
    {"ComputeShader", BuiltinNameKind::IgnoredType},
    // DirectX's ray-tracing subobjects.
    {"StateObjectConfig", BuiltinNameKind::IgnoredType},
    {"GlobalRootSignature", BuiltinNameKind::IgnoredType},
    {"LocalRootSignature", BuiltinNameKind::IgnoredType},
    {"SubobjectToExportsAssociation", BuiltinNameKind::IgnoredType},
    {"RaytracingShaderConfig", BuiltinNameKind::IgnoredType},
    {"RaytracingPipelineConfig", BuiltinNameKind::IgnoredType},
    {"RaytracingPipelineConfig1", BuiltinNameKind::IgnoredType},
    {"TriangleHitGroup", BuiltinNameKind::IgnoredType},
    {"ProceduralPrimitiveHitGroup", BuiltinNameKind::IgnoredType},
};
constexpr StaticHashIndex kBuiltinNameIndex(kBuiltinNames);

struct GlslName {
  std::string_view name;
  std::string_view hlsl;
};
constexpr GlslName kGlslNames[] = {{"vec2", "float2"},
                                   {"vec3", "float3"},
                                   {"vec4", "float4"},
                                   {"ivec2", "int2"},
                                   {"ivec3", "int3"},
                                   {"ivec4", "int4"},
                                   {"uvec2", "uint2"},
                                   {"uvec3", "uint3"},
                                   {"uvec4", "uint4"},
                                   {"mat2", "float2x2"},
                                   {"mat3", "float3x3"},
                                   {"mat4", "float4x4"},
                                   {"mix", "lerp"},
                                   {"fract", "frac"},
                                   {"mod", "fmod"},
                                   {"inversesqrt", "rsqrt"},
                                   {"dFdx", "ddx"},
                                   {"dFdy", "ddy"},
                                   {"floatBitsToUint", "asuint"},
                                   {"uintBitsToFloat", "asfloat"}};
constexpr StaticHashIndex kGlslIndex(kGlslNames);

struct BuiltinField {
  std::string_view name;
  TypeId type;
  bool isAccessible = true;
};

TypeId makeBuiltinStruct(Converter& converter, Scopes& scopes, std::string_view name,
                         std::initializer_list<BuiltinField> fields) {
  NameTable& names = converter.context.names;
  const TypeId type = converter.types.declareStruct({.name = names.intern(name)});
  const auto scopeGuard = scopes.enterIsolatedScope(scopes.getGlobalScope());
  const Scope* scope = scopes.makeScope(ScopeKind::Struct, names.intern(name), type);
  SmallVector<Member, 4> members;
  for (const BuiltinField& field : fields) {
    auto* symbol = scopes.makeSymbol<FieldSymbol>(SourceLocation::None);
    symbol->owner = type;
    symbol->member = static_cast<uint32_t>(members.size());
    members.push_back({.name = names.intern(field.name), .type = field.type});
    if (field.isAccessible) scopes.declareInScope(scope, members.back().name, symbol);
  }
  converter.types.defineStruct(type, members);
  return type;
}

// Declares in `scope` each intrinsic whose name is that of the scope, `::` and one identifier.
void declareScopedIntrinsics(NameTable& names, Scopes& scopes, const Scope* scope) {
  const std::string prefix = formatText("{}::", names[scope->name]);
  for (const intrinsics::IntrinsicInfo& info : intrinsics::getAllIntrinsics()) {
    const std::string_view name = info.name;
    if (name.starts_with(prefix) && !name.substr(prefix.size()).contains(':'))
      scopes.declareInScope(scope, names.intern(name.substr(prefix.size())),
                            scopes.findBuiltin(names.intern(name)));
  }
}

// lower/intrinsics/hit_objects.cpp explains the members.
TypeId makeHitObjectType(Converter& converter, Scopes& scopes, std::string_view name) {
  const TypeId opaque = converter.types.getObjectType({.kind = ObjectKind::HitObject});
  const TypeId type = makeBuiltinStruct(
      converter, scopes, name,
      {{"object", opaque, false}, {"recordState", kUIntType, false}, {"recordIndex", kUIntType, false}});
  declareScopedIntrinsics(converter.context.names, scopes, scopes.getTypeScope(type));
  return type;
}

// Before Shader Model 6.9, `dx` is not declared.
const Symbol* makeDirectXNamespace(Converter& converter, Scopes& scopes) {
  if (converter.context.options.language.shaderModel < 69) return nullptr;
  NameTable& names = converter.context.names;
  const auto scopeGuard = scopes.enterIsolatedScope(scopes.getGlobalScope());
  Scope* scope = scopes.makeScope(ScopeKind::Namespace, names.intern("dx"));
  declareScopedIntrinsics(names, scopes, scope);
  scopes.declareInScope(scope, names.intern("HitObject"), scopes.findBuiltin(names.intern("dx::HitObject")));
  return scopes.makeNamespace(scope, SourceLocation::None);
}

Name getQualifiedIntrinsicName(NameTable& names, Scopes& scopes, Name name, const Symbol* symbol) {
  if (symbol == nullptr || symbol->kind != SymbolKind::Intrinsic || symbol == scopes.findBuiltin(name))
    return name;
  for (const std::string_view scopeName : {"vk", "dx", "dx::HitObject"}) {
    const Name qualified = names.intern(formatText("{}::{}", scopeName, names[name]));
    if (symbol == scopes.findBuiltin(qualified)) return qualified;
  }
  return name;
}

const Symbol* makeTableSymbol(Converter& converter, Scopes& scopes, const BuiltinName& entry) {
  constexpr TypeId kFloat3 = getVectorType(Scalar::Float, 3);
  const auto makeType = [&](TypeId id) { return scopes.makeType(id, SourceLocation::None); };
  switch (entry.kind) {
    case BuiltinNameKind::Constant:
      return scopes.makeValue(converter.builder.makeConstant(kUIntType, entry.value, SourceLocation::None));
    case BuiltinNameKind::UIntType: return makeType(kUIntType);
    case BuiltinNameKind::StringType: return makeType(TypeId::String);
    case BuiltinNameKind::VoidType: return makeType(TypeId::Void);
    case BuiltinNameKind::IgnoredType:
      return converter.context.arena.make(Symbol{.kind = SymbolKind::IgnoredType});
    case BuiltinNameKind::Heap: {
      const TypeId element = converter.types.getObjectType({.kind = ObjectKind::HeapDescriptor});
      const TypeId heap = converter.types.getObjectType(
          {.kind = ObjectKind::DescriptorHeap, .element = element, .count = entry.value});
      return scopes.makeValue(converter.builder.makeZero(heap, SourceLocation::None));
    }
    case BuiltinNameKind::RayDesc:
      return makeType(makeBuiltinStruct(
          converter, scopes, entry.name,
          {{"Origin", kFloat3}, {"TMin", kFloatType}, {"Direction", kFloat3}, {"TMax", kFloatType}}));
    case BuiltinNameKind::TriangleAttributes:
      return makeType(makeBuiltinStruct(converter, scopes, entry.name,
                                        {{"barycentrics", getVectorType(Scalar::Float, 2)}}));
    case BuiltinNameKind::TrianglePositions:
      return makeType(makeBuiltinStruct(converter, scopes, entry.name,
                                        {{"p0", kFloat3}, {"p1", kFloat3}, {"p2", kFloat3}}));
    case BuiltinNameKind::DirectXNamespace: return makeDirectXNamespace(converter, scopes);
    case BuiltinNameKind::HitObject: return makeType(makeHitObjectType(converter, scopes, entry.name));
  }
  return nullptr;
}

}  // namespace

const Symbol* makeBuiltinSymbol(Converter& converter, Scopes& scopes, std::string_view name) {
  const LanguageOptions& language = converter.context.options.language;
  if (const TypeId type = parseNumericTypeName(name, language.enable16BitTypes); type != TypeId::None) {
    return scopes.makeType(type, SourceLocation::None);
  }
  if (isIntrinsic(name)) return converter.context.arena.make(Symbol{.kind = SymbolKind::Intrinsic});
  if (const BuiltinTemplate* entry = findBuiltinTemplate(name, language)) {
    auto* symbol = scopes.makeSymbol<BuiltinTemplateSymbol>(SourceLocation::None);
    symbol->info = entry;
    return symbol;
  }
  const BuiltinName* entry = kBuiltinNameIndex.find(name);
  return entry == nullptr ? nullptr : makeTableSymbol(converter, scopes, *entry);
}

void completeIntrinsicCallSite(Converter& converter, Scopes& scopes, Name name, const Symbol* symbol,
                               IntrinsicCallSite& call) {
  NameTable& names = converter.context.names;
  call.name = names[getQualifiedIntrinsicName(names, scopes, name, symbol)];
  // A method of a built-in struct takes the struct as its first argument.
  if (call.receiver != nullptr && converter.types[call.receiver->type].kind == TypeKind::Struct) {
    SmallVector<Expr*> arguments{std::exchange(call.receiver, nullptr)};
    arguments.append(call.arguments);
    call.arguments = converter.context.arena.copy(arguments);
  }
  const auto findType = [&](std::string_view typeName) {
    return scopes.findBuiltin(names.intern(typeName))->to<TypeSymbol>().type;
  };
  if (call.name.ends_with("TriangleObjectPositions")) {
    call.builtinResult = findType("BuiltInTrianglePositions");
  } else if (call.name.starts_with("dx::HitObject")) {
    call.builtinResult = findType("dx::HitObject");
  }
}

std::string_view findHlslNameForGlsl(std::string_view name) {
  const GlslName* entry = kGlslIndex.find(name);
  return entry == nullptr ? "" : entry->hlsl;
}

bool isWorkGraphType(std::string_view name) {
  return name.contains("NodeInput") || name.contains("NodeOutput");
}

bool reportUnavailableName(Context& context, std::string_view name, SourceLocation location) {
  if (parseNumericTypeName(name, true) != TypeId::None) {
    context.diagnostics.report(sema::kNeeds16BitTypes, location, name);
    return true;
  }

  std::string_view feature;
  if (isWorkGraphType(name)) feature = "work graphs";
  if (name.starts_with("WaveMatrix")) feature = "the wave matrix preview";
  if (name == "linalg" || name.starts_with("__builtin_LinAlg"))
    feature = "linear algebra outside the built-in <dx/linalg.h>";
  if (name.starts_with("FeedbackTexture")) feature = "sampler feedback";
  if (!feature.empty()) context.diagnostics.report(sema::kUnsupportedFeature, location, name, feature);
  return !feature.empty();
}

}  // namespace hlspv
