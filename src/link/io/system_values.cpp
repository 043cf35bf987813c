#include "link/io/system_values.h"

#include <algorithm>
#include <charconv>

#include "support/static_hash_index.h"
#include "support/text.h"
#include "target/conventions.h"

namespace hlspv {
namespace {

using enum Stage;
using enum SystemValue::Trait;
using spv::BuiltIn;
constexpr Stages kNone;
constexpr Stages kReadsVertices = {Hull, Domain, Geometry};
constexpr Stages kWritesVertices = {Vertex, Hull, Domain, Geometry, Mesh};
constexpr Stages kBeforeRasterizer = {Vertex, Domain, Geometry, Mesh};
constexpr Stages kGraphics = kWritesVertices | Pixel;
constexpr Stages kRateWriters = {Vertex, Geometry, Mesh};
constexpr TypeId kFloat3 = getVectorType(Scalar::Float, 3);
constexpr TypeId kFloat4 = getVectorType(Scalar::Float, 4);
constexpr TypeId kUInt3 = getVectorType(Scalar::UInt, 3);
constexpr uint8_t kVariableLength = SystemValue::kVariableLength;

// clang-format off
constexpr SystemValue kSemantics[] = {
    {"sv_position", BuiltIn::Position, kReadsVertices, kWritesVertices, kFloat4, {PerVertex, Forwardable}},
    {"sv_position", BuiltIn::FragCoord, Pixel, kNone, kFloat4},
    {"sv_clipdistance", BuiltIn::ClipDistance, kReadsVertices | Pixel, kWritesVertices, kFloatType,
     {Indexed, PerVertex, Forwardable}, kVariableLength},
    {"sv_culldistance", BuiltIn::CullDistance, kReadsVertices | Pixel, kWritesVertices, kFloatType,
     {Indexed, PerVertex, Forwardable}, kVariableLength},
    {"sv_vertexid", BuiltIn::VertexIndex, Vertex, kNone, kUIntType},
    {"sv_instanceid", BuiltIn::InstanceIndex, Vertex, kNone, kUIntType, Forwardable},
    {"sv_startvertexlocation", BuiltIn::BaseVertex, Vertex, kNone, kUIntType},
    {"sv_startinstancelocation", BuiltIn::BaseInstance, Vertex, kNone, kUIntType},
    {"sv_outputcontrolpointid", BuiltIn::InvocationId, Hull, kNone, kUIntType},
    {"sv_gsinstanceid", BuiltIn::InvocationId, Geometry, kNone, kUIntType},
    {"sv_domainlocation", BuiltIn::TessCoord, Domain, kNone, kFloat3},
    {"sv_tessfactor", BuiltIn::TessLevelOuter, Domain, Hull, kFloatType, {Indexed, PerPatch}, 4},
    {"sv_insidetessfactor", BuiltIn::TessLevelInner, Domain, Hull, kFloatType, {Indexed, PerPatch}, 2},
    {"sv_primitiveid", BuiltIn::PrimitiveId, kReadsVertices | Pixel, {Geometry, Mesh}, kUIntType,
     Forwardable},
    {"sv_rendertargetarrayindex", BuiltIn::Layer, Pixel, kBeforeRasterizer, kUIntType, Forwardable},
    {"sv_viewportarrayindex", BuiltIn::ViewportIndex, Pixel, kBeforeRasterizer, kUIntType, Forwardable},
    {"sv_viewid", BuiltIn::ViewIndex, kGraphics, kNone, kUIntType},
    {"sv_shadingrate", BuiltIn::PrimitiveShadingRateKHR, kNone, kRateWriters, kUIntType, Forwardable},
    {"sv_shadingrate", BuiltIn::ShadingRateKHR, Pixel, kNone, kUIntType},
    {"sv_cullprimitive", BuiltIn::CullPrimitiveEXT, kNone, Mesh, kBoolType},
    {"sv_isfrontface", BuiltIn::FrontFacing, Pixel, kNone, kBoolType, Forwardable},
    {"sv_sampleindex", BuiltIn::SampleId, Pixel, kNone, kUIntType},
    {"sv_barycentrics", BuiltIn::BaryCoordKHR, Pixel, kNone, kFloat3, Indexed},
    {"sv_coverage", BuiltIn::SampleMask, Pixel, Pixel, kUIntType, {}, 1},
    {"sv_innercoverage", BuiltIn::FullyCoveredEXT, Pixel, kNone, kBoolType},
    {"sv_target", BuiltIn::Max, kNone, Pixel, TypeId::None, Indexed},
    {"sv_depth", BuiltIn::FragDepth, kNone, Pixel, kFloatType},
    {"sv_depthgreaterequal", BuiltIn::FragDepth, kNone, Pixel, kFloatType, DepthGreater},
    {"sv_depthlessequal", BuiltIn::FragDepth, kNone, Pixel, kFloatType, DepthLess},
    {"sv_stencilref", BuiltIn::FragStencilRefEXT, kNone, Pixel, kUIntType},
    {"sv_dispatchthreadid", BuiltIn::GlobalInvocationId, kWorkgroupStages, kNone, kUInt3},
    {"sv_groupid", BuiltIn::WorkgroupId, kWorkgroupStages, kNone, kUInt3},
    {"sv_groupthreadid", BuiltIn::LocalInvocationId, kWorkgroupStages, kNone, kUInt3},
    {"sv_groupindex", BuiltIn::LocalInvocationIndex, kWorkgroupStages, kNone, kUIntType},
    {"position", BuiltIn::Position, kNone, Vertex, kFloat4, Dx9},
    {"psize", BuiltIn::PointSize, kNone, Vertex, kFloatType, Dx9},
    {"vpos", BuiltIn::FragCoord, Pixel, kNone, kFloat4, Dx9},
    {"color", BuiltIn::Max, kNone, Pixel, TypeId::None, {Indexed, Dx9}},
    {"depth", BuiltIn::FragDepth, kNone, Pixel, kFloatType, Dx9},
};

constexpr SystemValue kBuiltIns[] = {
    {"PointSize", BuiltIn::PointSize, kReadsVertices, kWritesVertices, kFloatType, PerVertex},
    {"HelperInvocation", BuiltIn::HelperInvocation, Pixel, kNone, kBoolType},
    {"BaseVertex", BuiltIn::BaseVertex, Vertex, kNone, kUIntType},
    {"BaseInstance", BuiltIn::BaseInstance, Vertex, kNone, kUIntType},
    {"DrawIndex", BuiltIn::DrawIndex, {Vertex, Amplification, Mesh}, kNone, kUIntType},
    {"DeviceIndex", BuiltIn::DeviceIndex, kGraphics | kWorkgroupStages, kNone, kUIntType},
    {"ViewportMaskNV", BuiltIn::ViewportMaskNV, kNone, kBeforeRasterizer, kIntType, {}, 1},
    {"PrimitiveShadingRateKHR", BuiltIn::PrimitiveShadingRateKHR, kNone, kRateWriters, kUIntType},
    {"ShadingRateKHR", BuiltIn::ShadingRateKHR, Pixel, kNone, kUIntType},
};
// clang-format on

constexpr SystemValue kMeshIndices[] = {
    {"", BuiltIn::PrimitiveIndicesNV, kNone, Mesh, kUIntType, {}, kVariableLength},
    {"", BuiltIn::PrimitivePointIndicesEXT, kNone, Mesh, kUIntType},
    {"", BuiltIn::PrimitiveLineIndicesEXT, kNone, Mesh, getVectorType(Scalar::UInt, 2)},
    {"", BuiltIn::PrimitiveTriangleIndicesEXT, kNone, Mesh, kUInt3},
};

constexpr StaticHashIndex kSemanticIndex(kSemantics);

bool isAvailable(const SystemValue& value, Stage stage, IoDirection direction) {
  return (direction == IoDirection::In ? value.inputs : value.outputs).has(stage);
}

}  // namespace

Semantic parseSemantic(std::string_view text) {
  Semantic semantic{text};
  while (!semantic.name.empty() && isDigit(semantic.name.back())) semantic.name.remove_suffix(1);
  std::from_chars(text.data() + semantic.name.size(), text.data() + text.size(), semantic.index);
  return semantic;
}

const SystemValue* findSystemValue(Semantic semantic, Stage stage, IoDirection direction,
                                   const Options& options) {
  // DXC ignores the index of a system value that takes none. In glslang it makes the semantic user-defined.
  const bool ignoresIndex = resolveConventions(options.conventions).ignoresSystemValueIndex;
  for (const SystemValue& value : kSemanticIndex.findAll(toLower(semantic.name))) {
    const bool takesIndex = value.has(Indexed) || (ignoresIndex && !value.has(Dx9));
    if (isAvailable(value, stage, direction) && (semantic.index == 0 || takesIndex) &&
        (options.language.dx9Compatible || !value.has(Dx9))) {
      return &value;
    }
  }
  return nullptr;
}

const SystemValue* findSystemValueInAnyStage(std::string_view name) {
  return kSemanticIndex.find(toLower(name));
}

const SystemValue* findBuiltIn(std::string_view name, Stage stage, IoDirection direction) {
  const auto* value = std::ranges::find(kBuiltIns, name, &SystemValue::name);
  return value != std::end(kBuiltIns) && isAvailable(*value, stage, direction) ? value : nullptr;
}

const SystemValue& getMeshIndicesBuiltIn(uint32_t vertexCount, spv::ExecutionModel model) {
  return kMeshIndices[model == spv::ExecutionModel::MeshNV ? 0 : vertexCount];
}

}  // namespace hlspv
