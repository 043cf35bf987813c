#pragma once

#include <vector>

#include "ast/call_graph.h"
#include "ast/layout.h"
#include "link/shader_interface.h"
#include "lower/expression_analysis.h"
#include "lower/value_builder.h"
#include "support/context.h"

namespace hlspv::lowering {

// The state that the functions of one module share during lowering.
class ModuleLowerer {
 public:
  ModuleLowerer(Context& context, ShaderInterface& shaderInterface, ir::Module& module)
      : context(context),
        shaderInterface(shaderInterface),
        module(module),
        unit(module.unit),
        layouts(context, unit.types),
        callGraph_(unit) {}

  void lowerModule();

  // Returns the index of `function` in Module::functions, and queues it for lowering on the first call.
  uint32_t getOrAddFunction(FunctionId function);
  // The effects of `function` and of its transitive callees.
  MemoryEffects getMemoryEffects(FunctionId function);
  // Records that a by-reference parameter of `function` may point to groupshared or buffer memory.
  void markReceivesSharedMemory(FunctionId function);
  bool receivesSharedMemory(FunctionId function) const { return receivesSharedMemory_.get(function) != 0; }
  // Returns the generated variable for the type of `argument` in `storageClass`. There is one for each such
  // pair.
  VariableId getOrCreateInterfaceVariable(spv::StorageClass storageClass, const Expr& argument,
                                          std::string_view name);
  // Adds `mode` to every entry point that reaches `function`.
  void requireExecutionMode(FunctionId function, const ExecutionMode& mode) {
    requiredModes_.push_back({function, mode});
  }

  Context& context;
  ShaderInterface& shaderInterface;
  ir::Module& module;
  TranslationUnit& unit;
  LayoutCalculator layouts;
  // The pointer to each local and parameter, and the value of each constant, once it is lowered.
  SideTable<VariableId, Value> variableValues;

 private:
  struct RequiredMode {
    FunctionId function;
    ExecutionMode mode;
  };
  struct ReachableSet;

  void lowerPendingFunctions();
  const ir::Function& getOrLowerInitializer(VariableId variable);
  ReachableSet collectReachable(uint32_t root);
  void finishEntryPoint(EntryPoint& entry);
  void checkExport(FunctionId id);

  SideTable<FunctionId, uint32_t> functionIndices_;  // Plus one.
  size_t loweredCount_ = 0;
  // The functions to lower again, because they were lowered before they were known to receive shared memory.
  std::vector<size_t> staleFunctions_;
  SideTable<FunctionId, uint8_t> receivesSharedMemory_;
  CallGraph callGraph_;
  SideTable<FunctionId, MemoryEffects> memoryEffects_;  // Of the functions that callGraph_ has visited.
  std::vector<VariableId> interfaceVariables_;
  std::vector<RequiredMode> requiredModes_;
  // The initializer code of each static variable, to be copied into the entry point wrappers.
  std::vector<ir::Function> initializers_;
  SideTable<VariableId, uint32_t> initializerIndices_;  // Plus one.
};

}  // namespace hlspv::lowering
