#include "compat/shaderc/translate_options.h"

#include <charconv>

#include "hlspv/arguments.h"

namespace hlspv::compat::shaderc {
namespace {

struct StageKinds {
  Stage stage;
  shaderc_shader_kind forcedKind;
  shaderc_shader_kind defaultKind;
};

constexpr StageKinds kStageKinds[] = {
    {Stage::Vertex, shaderc_vertex_shader, shaderc_glsl_default_vertex_shader},
    {Stage::Pixel, shaderc_fragment_shader, shaderc_glsl_default_fragment_shader},
    {Stage::Compute, shaderc_compute_shader, shaderc_glsl_default_compute_shader},
    {Stage::Geometry, shaderc_geometry_shader, shaderc_glsl_default_geometry_shader},
    {Stage::Hull, shaderc_tess_control_shader, shaderc_glsl_default_tess_control_shader},
    {Stage::Domain, shaderc_tess_evaluation_shader, shaderc_glsl_default_tess_evaluation_shader},
    {Stage::RayGeneration, shaderc_raygen_shader, shaderc_glsl_default_raygen_shader},
    {Stage::AnyHit, shaderc_anyhit_shader, shaderc_glsl_default_anyhit_shader},
    {Stage::ClosestHit, shaderc_closesthit_shader, shaderc_glsl_default_closesthit_shader},
    {Stage::Miss, shaderc_miss_shader, shaderc_glsl_default_miss_shader},
    {Stage::Intersection, shaderc_intersection_shader, shaderc_glsl_default_intersection_shader},
    {Stage::Callable, shaderc_callable_shader, shaderc_glsl_default_callable_shader},
    {Stage::Amplification, shaderc_task_shader, shaderc_glsl_default_task_shader},
    {Stage::Mesh, shaderc_mesh_shader, shaderc_glsl_default_mesh_shader},
};

// Indexed by shaderc_uniform_kind.
constexpr ResourceClass kResourceClasses[] = {ResourceClass::Image,         ResourceClass::Sampler,
                                              ResourceClass::Texture,       ResourceClass::ConstantBuffer,
                                              ResourceClass::StorageBuffer, ResourceClass::Uav};

std::string formatTargetVersion(uint32_t version) {
  constexpr uint32_t kMinorUnit = shaderc_env_version_vulkan_1_1 - shaderc_env_version_vulkan_1_0;
  if (version == shaderc_env_version_opengl_4_5) return "opengl4.5";
  const bool isVulkan = version >= shaderc_env_version_vulkan_1_0 &&
                        version <= shaderc_env_version_vulkan_1_4 && version % kMinorUnit == 0;
  // As in shaderc, an unknown version selects Vulkan 1.0.
  return "vulkan1." + std::to_string(isVulkan ? (version - shaderc_env_version_vulkan_1_0) / kMinorUnit : 0);
}

// The options that depend on each other go through glslc's flags, so that `hlspv glslc` makes the same
// module.
std::vector<std::string> makeGlslcArguments(const CompileOptions& options) {
  std::vector<std::string> arguments;
  if (options.environment)
    arguments.push_back("--target-env=" + formatTargetVersion(options.environment->version));
  if (const auto version = options.spirvVersion)
    arguments.push_back("--target-spv=spv" + std::to_string(*version >> 16) + "." +
                        std::to_string(*version >> 8 & 0xFF));
  if (const auto level = options.optimizationLevel)
    arguments.emplace_back(*level == shaderc_optimization_level_zero ? "-O0" : "-O");
  if (options.debugInfo) arguments.emplace_back("-g");
  return arguments;
}

std::optional<uint32_t> parseDecimal(std::string_view text) {
  uint32_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::optional<Stage> getStageFilter(std::optional<shaderc_shader_kind> kind) {
  // No shaderc compilation has the stage Library, so an entry for a kind without a stage never applies.
  return kind ? translateShaderKind(*kind).stage.value_or(Stage::Library) : std::optional<Stage>();
}

std::expected<void, std::string> translateBindings(const CompileOptions& options, BindingOptions& bindings) {
  bindings.autoBindGlobals = options.autoBindUniforms;
  bindings.combineSamplers = options.autoCombinedImageSampler;
  bindings.hlslIoMapping = options.hlslIoMapping;
  bindings.keepUnused = options.preserveBindings;
  for (const auto& [shaderKind, uniformKind, base] : options.bindingBases) {
    if (static_cast<size_t>(uniformKind) >= std::size(kResourceClasses))
      return std::unexpected("unknown shaderc_uniform_kind " + std::to_string(uniformKind));
    bindings.shifts.push_back({.resourceClass = kResourceClasses[uniformKind],
                               .amount = static_cast<int32_t>(base),
                               .stage = getStageFilter(shaderKind)});
  }
  for (const RegisterBinding& entry : options.registerBindings) {
    const std::optional<uint32_t> set = parseDecimal(entry.set);
    const std::optional<uint32_t> binding = parseDecimal(entry.binding);
    if (!set || !binding) {
      return std::unexpected("set '" + entry.set + "' and binding '" + entry.binding + "' of register '" +
                             entry.registerName + "' must be decimal numbers");
    }
    bindings.named.push_back({entry.registerName, {*set, *binding}, getStageFilter(entry.shaderKind)});
  }
  return {};
}

}  // namespace

StageSelection translateShaderKind(shaderc_shader_kind kind) {
  for (const StageKinds& kinds : kStageKinds) {
    if (kind == kinds.forcedKind || kind == kinds.defaultKind) return {kinds.stage, kind == kinds.forcedKind};
  }
  return {};
}

std::expected<Options, std::string> translateOptions(const CompileOptions& options) {
  ParsedArguments parsed = parseArguments(Dialect::Glslc, makeGlslcArguments(options));
  if (!parsed.error.empty()) return std::unexpected(parsed.error);
  Options translated = std::move(parsed.options);
  if (const auto status = translateBindings(options, translated.bindings); !status)
    return std::unexpected(status.error());
  if (options.nonSemanticDebugInfo) translated.code.debugInfo = DebugInfo::Shader;
  if (options.nonSemanticDebugSource) translated.code.debugInfo = DebugInfo::ShaderWithSource;
  for (const auto& [name, value] : options.macros) translated.preprocess.macros.push_back({name, value});
  translated.language.enable16BitTypes = options.hlsl16BitTypes;
  translated.stageInterface.invertY = options.invertY;
  translated.stageInterface.decorateSemantics = options.hlslFunctionality1;
  translated.warnings.silent = options.suppressWarnings;
  translated.warnings.asErrors = options.warningsAsErrors;
  translated.warnings.dialectOnly = true;
  return translated;
}

}  // namespace hlspv::compat::shaderc
