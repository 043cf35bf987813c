#pragma once

#include <algorithm>
#include <memory>

#include "spirv/module_state.h"

namespace hlspv::spirv {

// Emits one debug information format as the functions are written.
class DebugWriter {
 public:
  virtual ~DebugWriter() = default;

  // Called after OpFunction.
  virtual void beginFunction(FunctionId /*source*/, Id /*function*/) {}
  virtual void beforeInstruction(ir::Op op, SourceLocation location, ir::InlineSiteId site) = 0;
  // Records that `id` is the value of the local or parameter `variable`, or its address if `isPointer`.
  virtual void bindVariable(VariableId /*variable*/, Id /*id*/, bool /*isPointer*/) {}
  // Records that `variable` has the value `id` from the next instruction on.
  virtual void assignVariable(const ir::DebugVariable& /*variable*/, Id /*id*/) {}
  // Called after all other declarations are written.
  virtual void finish() {}
};

// Tracks a function's instructions to determine where a debug instruction may be inserted.
class DebugInsertionTracker {
 public:
  // Must be called once before each instruction.
  bool allowsDebugInstruction(ir::Op op) {
    const bool followsMerge = previous_ == ir::Op::SelectionMerge || previous_ == ir::Op::LoopMerge;
    if (op != ir::Op::Nop) previous_ = op;
    // The optimizer hoists variables and resources to the entry block; a debugger should not stop at them.
    constexpr ir::Op kSilent[] = {
        ir::Op::Label,    ir::Op::Phi,      ir::Op::Parameter, ir::Op::Nop,          ir::Op::Variable,
        ir::Op::Resource, ir::Op::Contents, ir::Op::Counter,   ir::Op::SampledImage, ir::Op::SpecConstant};
    return !followsMerge && !std::ranges::contains(kSilent, op);
  }

 private:
  ir::Op previous_ = ir::Op::Nop;
};

// Returns null if the debug level is None or Names.
std::unique_ptr<DebugWriter> makeDebugWriter(ModuleState& state);
// For NonSemantic.Shader.DebugInfo.100.
std::unique_ptr<DebugWriter> makeShaderDebugWriter(ModuleState& state);

// Returns the version operand of OpSource.
uint32_t getSourceVersion(const Options& options);

}  // namespace hlspv::spirv
