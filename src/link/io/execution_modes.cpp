#include "link/io/execution_modes.h"

#include <algorithm>

#include "target/extra_enumerants.h"

namespace hlspv {
namespace {

using Mode = spv::ExecutionMode;

struct ModeKeyword {
  std::string_view keyword;
  Mode mode;  // Max if the keyword needs no mode.
};

constexpr ModeKeyword kDomains[] = {
    {"tri", Mode::Triangles}, {"quad", Mode::Quads}, {"isoline", Mode::Isolines}};
constexpr ModeKeyword kPartitionings[] = {
    {"integer", Mode::SpacingEqual},
    {"pow2", Mode::SpacingEqual},  // The shader itself rounds the factors.
    {"fractional_even", Mode::SpacingFractionalEven},
    {"fractional_odd", Mode::SpacingFractionalOdd}};
constexpr ModeKeyword kTessellatorTopologies[] = {{"point", Mode::PointMode},
                                                  {"line", Mode::Max},
                                                  {"triangle_cw", Mode::VertexOrderCw},
                                                  {"triangle_ccw", Mode::VertexOrderCcw}};
// In order of vertex count.
constexpr ModeKeyword kMeshTopologies[] = {
    {"point", Mode::OutputPoints}, {"line", Mode::OutputLinesEXT}, {"triangle", Mode::OutputTrianglesEXT}};

enum class StencilFace : uint8_t { None, Front, Back };

// An attribute that sets an execution mode with no operands. It is ignored outside `stages`.
struct AttributeMode {
  AttributeKind attribute;
  Stages stages;
  Mode mode;
  StencilFace face = StencilFace::None;  // An entry point may have one stencil mode for each face.
};

constexpr AttributeMode kAttributeModes[] = {
    {AttributeKind::EarlyDepthStencil, Stage::Pixel, Mode::EarlyFragmentTests},
    {AttributeKind::PostDepthCoverage, Stage::Pixel, Mode::PostDepthCoverage},
    {AttributeKind::EarlyAndLateTests, Stage::Pixel, Mode::EarlyAndLateFragmentTestsAMD},
    {AttributeKind::DepthUnchanged, Stage::Pixel, Mode::DepthUnchanged},
    {AttributeKind::StencilRefUnchangedFront, Stage::Pixel, Mode::StencilRefUnchangedFrontAMD,
     StencilFace::Front},
    {AttributeKind::StencilRefGreaterEqualFront, Stage::Pixel, Mode::StencilRefGreaterFrontAMD,
     StencilFace::Front},
    {AttributeKind::StencilRefLessEqualFront, Stage::Pixel, Mode::StencilRefLessFrontAMD, StencilFace::Front},
    {AttributeKind::StencilRefUnchangedBack, Stage::Pixel, Mode::StencilRefUnchangedBackAMD,
     StencilFace::Back},
    {AttributeKind::StencilRefGreaterEqualBack, Stage::Pixel, Mode::StencilRefGreaterBackAMD,
     StencilFace::Back},
    {AttributeKind::StencilRefLessEqualBack, Stage::Pixel, Mode::StencilRefLessBackAMD, StencilFace::Back},
};

const Annotations& getEntryAnnotations(const IoSignature& signature) {
  return *signature.linker.unit.functions[signature.entry.source].annotations;
}

// Adds the mode that the string argument of `attribute` selects, and returns its 1-based index in `keywords`.
// Returns 0 if `attribute` is null, or if nothing matches, which is reported.
uint32_t addKeywordMode(IoSignature& signature, const Attribute* attribute,
                        std::span<const ModeKeyword> keywords, std::string_view expected) {
  if (attribute == nullptr) return 0;
  const std::string_view argument = signature.linker.getText(attribute->getString(0));
  for (uint32_t i = 0; i < keywords.size(); ++i) {
    if (!equalsIgnoringCase(keywords[i].keyword, argument)) continue;
    if (keywords[i].mode != Mode::Max) addMode(signature, keywords[i].mode);
    return i + 1;
  }
  signature.linker.report(kBadStageAttribute, attribute->location, argument, expected);
  return 0;
}

void addTessellationModes(IoSignature& signature) {
  const Annotations& annotations = getEntryAnnotations(signature);
  const bool isHull = signature.entry.stage == Stage::Hull;
  // Vulkan accepts each of these modes in either stage, but a domain shader must have [domain].
  const Attribute* domain = isHull || signature.linker.options.language.lenient
                                ? annotations.find(AttributeKind::Domain)
                                : requireAttribute(signature, AttributeKind::Domain, "[domain]");
  addKeywordMode(signature, domain, kDomains, "'tri', 'quad' or 'isoline'");
  if (!isHull && signature.linker.conventions.domainShaderSetsOnlyDomain) return;
  addKeywordMode(signature, annotations.find(AttributeKind::Partitioning), kPartitionings,
                 "'integer', 'pow2', 'fractional_even' or 'fractional_odd'");
  addKeywordMode(signature, annotations.find(AttributeKind::OutputTopology), kTessellatorTopologies,
                 "'point', 'line', 'triangle_cw' or 'triangle_ccw'");
}

// Returns argument `index` of `attribute`, or 1 if it is absent. Reports a value less than 1.
uint32_t getPositiveArgument(IoSignature& signature, const Attribute* attribute, size_t index) {
  if (attribute == nullptr || index >= attribute->arguments.size()) return 1;
  if (const auto count = static_cast<int32_t>(attribute->getInteger(index)); count <= 0) {
    signature.linker.report(kBadStageAttribute, attribute->location, formatText("{}", count),
                            "a count of 1 or more");
  }
  return attribute->getInteger(index);
}

void addGeometryModes(IoSignature& signature) {
  const Attribute* vertices = requireAttribute(signature, AttributeKind::MaxVertexCount, "[maxvertexcount]");
  addMode(signature, Mode::Invocations,
          {getPositiveArgument(signature, getEntryAnnotations(signature).find(AttributeKind::Instance), 0)});
  addMode(signature, Mode::OutputVertices, {getPositiveArgument(signature, vertices, 0)});
}

void addAttributeModes(IoSignature& signature) {
  EnumSet<StencilFace> faces;
  for (const AttributeMode& row : kAttributeModes) {
    if (!row.stages.has(signature.entry.stage)) continue;
    const Attribute* attribute = getEntryAnnotations(signature).find(row.attribute);
    if (attribute == nullptr) continue;
    addMode(signature, row.mode);
    if (row.face == StencilFace::None) continue;
    if (faces.has(row.face))
      signature.linker.report(kConflictingAttributes, attribute->location,
                              row.face == StencilFace::Front ? "the front-face stencil reference"
                                                             : "the back-face stencil reference");
    faces.add(row.face);
  }
}

void addPixelModes(IoSignature& signature) {
  for (const SignatureElement& element : signature.getElements()) {
    if (element.isBuiltIn(spv::BuiltIn::FragStencilRefEXT)) addMode(signature, Mode::StencilRefReplacingEXT);
    if (!element.isBuiltIn(spv::BuiltIn::FragDepth)) continue;
    addMode(signature, Mode::DepthReplacing);
    const Attribute* unchanged = getEntryAnnotations(signature).find(AttributeKind::DepthUnchanged);
    if (unchanged != nullptr &&
        element.builtIn->traits.hasAny({SystemValue::Trait::DepthGreater, SystemValue::Trait::DepthLess})) {
      signature.linker.report(kConflictingAttributes, unchanged->location, "the depth output");
    }
    if (element.builtIn->has(SystemValue::Trait::DepthGreater)) addMode(signature, Mode::DepthGreater);
    if (element.builtIn->has(SystemValue::Trait::DepthLess)) addMode(signature, Mode::DepthLess);
  }
  if (getEntryAnnotations(signature).find(AttributeKind::WaveOpsIncludeHelperLanes) != nullptr) {
    addMode(signature, extra_enumerants::kExecutionModeRequireFullQuadsKHR);
    if (!signature.linker.options.target.maximalReconvergence)
      addMode(signature, extra_enumerants::kExecutionModeMaximallyReconvergesKHR);
  }
}

void addWorkgroupSize(IoSignature& signature) {
  Linker& linker = signature.linker;
  const Attribute* numThreads = linker.options.language.lenient
                                    ? getEntryAnnotations(signature).find(AttributeKind::NumThreads)
                                    : requireAttribute(signature, AttributeKind::NumThreads, "[numthreads]");
  ExprList sizes;
  if (numThreads != nullptr) sizes.append(numThreads->arguments);
  sizes.resize(3, linker.makeUInt(1, SourceLocation::None));
  if (std::ranges::any_of(sizes, [](const Expr* size) { return size->kind != ExprKind::Constant; })) {
    signature.entry.modes.push_back({.mode = Mode::LocalSizeId, .ids = linker.context.arena.copy(sizes)});
    return;
  }
  addMode(signature, Mode::LocalSize,
          {getPositiveArgument(signature, numThreads, 0), getPositiveArgument(signature, numThreads, 1),
           getPositiveArgument(signature, numThreads, 2)});
}

void addInlineModes(IoSignature& signature) {
  for (const Attribute& attribute : getEntryAnnotations(signature).attributes) {
    if (attribute.kind != AttributeKind::ExtExecutionMode) continue;
    // Khronos allocates enumerants in the same ranges as opcodes, which have 16 bits.
    if (attribute.getInteger(0) > UINT16_MAX) {
      signature.linker.report(kBadStageAttribute, attribute.location,
                              formatText("{}", attribute.getInteger(0)), "an execution mode");
    }
    signature.entry.modes.push_back({.mode = static_cast<Mode>(attribute.getInteger(0)),
                                     .literals = getLiteralOperands(signature.linker.context, attribute)});
  }
}

}  // namespace

void addMode(IoSignature& signature, Mode mode, std::initializer_list<uint32_t> literals) {
  std::vector<ExecutionMode>& modes = signature.entry.modes;
  if (std::ranges::contains(modes, mode, &ExecutionMode::mode)) return;
  modes.push_back({.mode = mode, .literals = signature.linker.copyLiterals(literals)});
}

const Attribute* requireAttribute(IoSignature& signature, AttributeKind kind, std::string_view spelling) {
  const Function& source = signature.linker.unit.functions[signature.entry.source];
  const Attribute* attribute = source.annotations->find(kind);
  if (attribute == nullptr) {
    signature.linker.report(kMissingStageAttribute, source.location, signature.linker.getText(source.name),
                            spelling);
  }
  return attribute;
}

uint32_t addMeshTopology(IoSignature& signature) {
  return addKeywordMode(signature,
                        requireAttribute(signature, AttributeKind::OutputTopology, "[outputtopology]"),
                        kMeshTopologies, "'point', 'line' or 'triangle'");
}

void addStageModes(IoSignature& signature) {
  const Stage stage = signature.entry.stage;
  if (stage == Stage::Pixel) addMode(signature, Mode::OriginUpperLeft);
  addAttributeModes(signature);
  if (stage == Stage::Pixel) addPixelModes(signature);
  if (stage == Stage::Geometry) addGeometryModes(signature);
  if (kTessellationStages.has(stage)) addTessellationModes(signature);
  if (kWorkgroupStages.has(stage)) addWorkgroupSize(signature);
  if (const Attribute* waveSize = getEntryAnnotations(signature).find(AttributeKind::WaveSize))
    signature.linker.report(kWaveSizeIgnored, waveSize->location);
  addInlineModes(signature);
}

}  // namespace hlspv
