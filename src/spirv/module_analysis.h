#pragma once

#include <array>
#include <utility>
#include <vector>

#include "ir/ir.h"
#include "link/shader_interface.h"
#include "spirv/capabilities.h"

namespace hlspv::spirv {

// The properties of a function that entry points and callers depend on.
struct FunctionInfo {
  // Computed by analyzeModule().
  Stages stages;  // The stages of the entry points that reach the function.

  // Recorded while the function is emitted.
  Id id = 0;
  std::vector<VariableId> globals;
  std::optional<SourceLocation> derivativeLocation;
  bool usesQuads = false;
  bool usesInterlock = false;
  bool callsShaders = false;
  // The maximum constant passed for each argument of SetMeshOutputCounts.
  struct MeshCount {
    uint64_t count = 0;
    SourceLocation location = SourceLocation::None;
  };
  std::array<MeshCount, 2> meshCounts;
  std::vector<std::pair<ir::Value, SourceLocation>> computedRayFlags;  // Non-constant operands.
};

enum class ImageUse : uint8_t {
  Compare,  // Sampled or gathered with a depth comparison.
  Sample,   // Sampled, gathered or fetched without one.
};
using ImageUses = EnumSet<ImageUse, uint8_t>;

struct ModuleAnalysis {
  std::vector<FunctionInfo> functions;
  SideTable<VariableId, ImageUses> imageUses;
  std::vector<FunctionId> inlineInstructions;  // The [[vk::ext_instruction]] function of each call.
  // Whether the linker's per-vertex inputs are declared as Flat inputs instead.
  bool flattensPerVertexInputs = false;
  // For each entry point, the indices of its reachable functions, callers before callees.
  std::vector<std::vector<uint32_t>> reachableFunctions;
};

ImageUses getImageUses(ir::Op op);
bool isPerVertexInput(const VariableInterface& variableInterface);

ModuleAnalysis analyzeModule(const ShaderInterface& shaderInterface, const ir::Module& module);

}  // namespace hlspv::spirv
