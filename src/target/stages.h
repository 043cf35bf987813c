#pragma once

// The table of shader stages: how each dialect spells a stage, and what SPIR-V calls it.

#include <optional>
#include <spirv/unified1/spirv.hpp11>
#include <string_view>

#include "hlspv/options.h"
#include "support/ids.h"

namespace hlspv {

using Stages = EnumSet<Stage, uint16_t>;

enum class StageFlag : uint8_t { HasWorkgroups, MeshPipeline, Tessellation, RayTracing };

struct StageInfo {
  Stage stage;
  std::string_view suffix;          // Of a file name, and for glslang's -S.
  std::string_view attributeName;   // In [shader("...")].
  std::string_view pragmaName;      // In #pragma shader_stage(...), and for glslc's -fshader-stage.
  std::string_view profile;         // The prefix of DXC's -T. Empty if the stage occurs only in libraries.
  std::string_view glslangName;     // In the output of -i.
  uint32_t glslangMask;             // In the output of -q.
  std::string_view diagnosticName;  // Precedes "shader" in a diagnostic, so it includes the article.
  spv::ExecutionModel model;
  EnumSet<StageFlag, uint8_t> flags;
};

// clang-format off
inline constexpr StageInfo kStageInfos[] = {
    {Stage::Vertex, "vert", "vertex", "vertex", "vs", "vertex", 0x1,
     "a vertex", spv::ExecutionModel::Vertex},
    {Stage::Hull, "tesc", "hull", "tesscontrol", "hs", "tessellation control", 0x2,
     "a hull", spv::ExecutionModel::TessellationControl, StageFlag::Tessellation},
    {Stage::Domain, "tese", "domain", "tesseval", "ds", "tessellation evaluation", 0x4,
     "a domain", spv::ExecutionModel::TessellationEvaluation, StageFlag::Tessellation},
    {Stage::Geometry, "geom", "geometry", "geometry", "gs", "geometry", 0x8,
     "a geometry", spv::ExecutionModel::Geometry},
    {Stage::Pixel, "frag", "pixel", "fragment", "ps", "fragment", 0x10,
     "a pixel", spv::ExecutionModel::Fragment},
    {Stage::Compute, "comp", "compute", "compute", "cs", "compute", 0x20,
     "a compute", spv::ExecutionModel::GLCompute, StageFlag::HasWorkgroups},
    {Stage::Amplification, "task", "amplification", "task", "as", "task", 0x1000,
     "an amplification", spv::ExecutionModel::TaskEXT, {StageFlag::HasWorkgroups, StageFlag::MeshPipeline}},
    {Stage::Mesh, "mesh", "mesh", "mesh", "ms", "mesh", 0x2000,
     "a mesh", spv::ExecutionModel::MeshEXT, {StageFlag::HasWorkgroups, StageFlag::MeshPipeline}},
    {Stage::RayGeneration, "rgen", "raygeneration", "raygen", "", "ray-generation", 0x40,
     "a ray generation", spv::ExecutionModel::RayGenerationKHR, StageFlag::RayTracing},
    {Stage::Intersection, "rint", "intersection", "intersect", "", "intersection", 0x80,
     "an intersection", spv::ExecutionModel::IntersectionKHR, StageFlag::RayTracing},
    {Stage::AnyHit, "rahit", "anyhit", "anyhit", "", "any-hit", 0x100,
     "an any-hit", spv::ExecutionModel::AnyHitKHR, StageFlag::RayTracing},
    {Stage::ClosestHit, "rchit", "closesthit", "closest", "", "closest-hit", 0x200,
     "a closest-hit", spv::ExecutionModel::ClosestHitKHR, StageFlag::RayTracing},
    {Stage::Miss, "rmiss", "miss", "miss", "", "miss", 0x400,
     "a miss", spv::ExecutionModel::MissKHR, StageFlag::RayTracing},
    {Stage::Callable, "rcall", "callable", "callable", "", "callable", 0x800,
     "a callable", spv::ExecutionModel::CallableKHR, StageFlag::RayTracing},
    {Stage::Library, "lib", "", "", "lib", "library", 0,
     "a library", spv::ExecutionModel::Max},
};
// clang-format on

static_assert(
    [] {
      uint32_t index = 0;
      for (const StageInfo& info : kStageInfos) {
        if (toIndex(info.stage) != index++) return false;
      }
      return true;
    }(),
    "kStageInfos must be in the order of Stage");

inline constexpr Stage kLastStage = kStageInfos[std::size(kStageInfos) - 1].stage;

constexpr const StageInfo& getStageInfo(Stage stage) {
  return kStageInfos[toIndex(stage)];
}

// The stage whose `column` is `text`, as in findStage(&StageInfo::profile, "ps").
constexpr std::optional<Stage> findStage(std::string_view StageInfo::* column, std::string_view text) {
  for (const StageInfo& info : kStageInfos) {
    if (!text.empty() && info.*column == text) return info.stage;
  }
  return std::nullopt;
}

consteval Stages collectStages(StageFlag flag) {
  Stages stages;
  for (const StageInfo& info : kStageInfos) {
    if (info.flags.has(flag)) stages.add(info.stage);
  }
  return stages;
}

inline constexpr Stages kWorkgroupStages = collectStages(StageFlag::HasWorkgroups);
inline constexpr Stages kMeshPipelineStages = collectStages(StageFlag::MeshPipeline);
inline constexpr Stages kTessellationStages = collectStages(StageFlag::Tessellation);
inline constexpr Stages kRayTracingStages = collectStages(StageFlag::RayTracing);

}  // namespace hlspv
