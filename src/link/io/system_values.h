#pragma once

// Maps semantics to SPIR-V built-ins, for each stage.

#include <spirv/unified1/spirv.hpp11>
#include <string_view>

#include "hlspv/options.h"
#include "link/shader_interface.h"

namespace hlspv {

enum class IoDirection : uint8_t { In, Out };

// `TEXCOORD3` is TEXCOORD and 3.
struct Semantic {
  std::string_view name;
  uint32_t index = 0;
};
Semantic parseSemantic(std::string_view text);

struct SystemValue {
  enum class Trait : uint8_t {
    Indexed,    // The semantic accepts a nonzero index.
    PerVertex,  // Arrayed wherever user-defined variables are.
    PerPatch,
    Dx9,  // Only with LanguageOptions::dx9Compatible.
    DepthGreater,
    DepthLess,
    Forwardable,  // Where it is not a built-in, it may be passed between stages as a user-defined variable.
  };

  std::string_view name;
  spv::BuiltIn builtIn;  // Max for a render target, whose location is its index.
  Stages inputs;
  Stages outputs;
  TypeId type;
  EnumSet<Trait> traits;
  uint8_t arrayLength =
      0;  // Nonzero for an array of `type`. kVariableLength if it concatenates several values.

  static constexpr uint8_t kVariableLength = 0xFF;

  bool isRenderTarget() const { return builtIn == spv::BuiltIn::Max; }
  bool has(Trait trait) const { return traits.has(trait); }
};

// Returns null if `semantic` is user-defined in this `stage` and `direction`.
const SystemValue* findSystemValue(Semantic semantic, Stage stage, IoDirection direction,
                                   const Options& options);
// Returns the system value named `name` in any stage, or null.
const SystemValue* findSystemValueInAnyStage(std::string_view name);
// For [[vk::builtin("name")]].
const SystemValue* findBuiltIn(std::string_view name, Stage stage, IoDirection direction);
// Returns the built-in for a mesh shader's `indices` output. `vertexCount` is from 1 to 3.
const SystemValue& getMeshIndicesBuiltIn(uint32_t vertexCount, spv::ExecutionModel model);

}  // namespace hlspv
