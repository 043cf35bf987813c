#pragma once

// The result of linking: the entry points, and the external interface of each module-level variable.

#include <optional>
#include <span>
#include <spirv/unified1/spirv.hpp11>
#include <vector>

#include "ast/layout.h"
#include "ast/translation_unit.h"
#include "hlspv/options.h"
#include "target/stages.h"

namespace hlspv {

struct Decoration {
  spv::Decoration kind = spv::Decoration::Max;
  std::span<const uint32_t> literals;
  Name text = Name::None;      // The operand of a decoration that takes a string.
  std::span<Expr* const> ids;  // For OpDecorateId: constants and specialization constants.
};

// Appends the decorations of [[vk::ext_decorate]], [[vk::ext_decorate_id]] and [[vk::ext_decorate_string]] to
// `out`. A variable's VariableInterface already contains them.
void addInlineDecorations(Context& context, const Annotations& annotations, std::vector<Decoration>& out);

// For a Resource, SpecConstant, Interface or GroupShared variable.
struct VariableInterface {
  // A buffer has Uniform, StorageBuffer, PushConstant or ShaderRecordBufferKHR. If the target SPIR-V version
  // has no StorageBuffer, the emitter uses Uniform with BufferBlock.
  spv::StorageClass storageClass = spv::StorageClass::Private;
  Layout layout = Layout::None;
  Name name = Name::None;  // For OpName. None for a block that the conventions leave unnamed.
  std::optional<Binding> binding;
  std::optional<spv::BuiltIn> builtIn;
  std::optional<uint32_t> location;
  Name semantic = Name::None;
  spv::ImageFormat format = spv::ImageFormat::Unknown;
  // A texture that is declared as a combined image sampler; or a sampler that is not declared, because each
  // texture that it samples is combined.
  bool isCombined = false;
  bool keepIfUnused = false;  // Declare it even if no code uses it.
  // The Resource that holds a structured buffer's counter: one integer per buffer, with the same array
  // dimensions.
  VariableId counter = VariableId::None;
  bool isCounter = false;
  // Excludes the set, binding, built-in, location and semantic.
  std::vector<Decoration> decorations;
};

struct ExecutionMode {
  spv::ExecutionMode mode = spv::ExecutionMode::Max;
  std::span<const uint32_t> literals;
  std::span<Expr* const> ids;  // For OpExecutionModeId: constants and specialization constants.
};

struct EntryPoint {
  Stage stage = Stage::Vertex;
  spv::ExecutionModel model = spv::ExecutionModel::Vertex;
  Name name = Name::None;
  FunctionId source = FunctionId::None;
  FunctionId wrapper = FunctionId::None;  // `void()`. Lowering adds the initialization of statics.
  std::vector<ExecutionMode> modes;       // The emitter adds the modes that instructions require.
  std::vector<VariableId> stageVariables;
  // SampleId, for a pixel shader with `sample` inputs. It is added to the interface if none of them is read.
  VariableId fallbackSampleIndex = VariableId::None;
};

// The functions that implement Append and RestartStrip for the streams of one vertex type.
struct StreamFunctions {
  TypeId vertexType = TypeId::None;
  FunctionId append = FunctionId::None;   // (uint stream, vertex)
  FunctionId restart = FunctionId::None;  // (uint stream)
};

struct ShaderInterface {
  std::vector<EntryPoint> entryPoints;
  std::vector<FunctionId> exports;
  std::vector<StreamFunctions> streams;
  std::vector<FunctionId> reachableFunctions;  // Every function that the module may contain.
  // The length of the prefix of reachableFunctions that the entry points and exports reach.
  size_t calledFunctionCount = 0;
  SideTable<FunctionId, uint8_t> isKeptUncalled;
  std::vector<VariableId> builtIns;  // The Input variables that entry points and intrinsics share.

  // Returns null if `variable` has no interface. The next add() invalidates the pointer.
  const VariableInterface* findInterface(VariableId variable) const {
    const uint32_t index = indices_.get(variable);
    return index == 0 ? nullptr : &variableInterfaces_[index - 1];
  }
  // Returns the interface of `variable`, creating it if necessary.
  VariableInterface& getOrCreateInterface(VariableId variable) {
    if (indices_.get(variable) == 0) {
      variableInterfaces_.emplace_back();
      indices_[variable] = static_cast<uint32_t>(variableInterfaces_.size());
    }
    return variableInterfaces_[indices_.get(variable) - 1];
  }

 private:
  SideTable<VariableId, uint32_t> indices_;  // 1-based, into variableInterfaces_.
  std::vector<VariableInterface> variableInterfaces_;
};

}  // namespace hlspv
