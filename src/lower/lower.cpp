// Lowers the functions that the entry points reach, and prepends to each entry point wrapper the initializers
// of the static variables that it uses.

#include "lower/lower.h"

#include <algorithm>

#include "intrinsics/side_effects.h"
#include "link/link.h"
#include "lower/diagnostic_kinds.h"
#include "lower/expression_analysis.h"
#include "lower/function_lowerer.h"

namespace hlspv {
namespace lowering {
namespace {

bool hasDynamicInitializer(const Variable& variable) {
  return variable.initializer != nullptr && variable.initializer->kind != ExprKind::Constant;
}

void appendInstructions(ir::Function& to, const ir::Function& from) {
  const auto indexOffset = static_cast<uint32_t>(to.insts.size() - 1);
  for (size_t i = 1; i < from.insts.size(); ++i) {
    const ir::Inst& inst = from.insts[i];
    ValueList operands(from.getOperands(inst));
    for (Value& operand : operands) {
      if (operand.isInst()) operand = Value::fromInst(operand.getIndex() + indexOffset);
    }
    to.add(inst.op, inst.type, operands, from.locations[i], inst.flags);
  }
}

}  // namespace

// The functions and variables that one entry point uses, directly or transitively.
struct ModuleLowerer::ReachableSet {
  std::vector<uint32_t> functions;
  std::vector<VariableId> statics;
  SideTable<FunctionId, uint8_t> hasFunction;
  SideTable<VariableId, uint8_t> hasVariable;

  void addVariable(const TranslationUnit& unit, VariableId id) {
    if (std::exchange(hasVariable[id], 1) != 0) return;
    if (unit.variables[id].storage == Storage::Static) statics.push_back(id);
  }

  void addFunction(const ir::Module& module, uint32_t index) {
    if (std::exchange(hasFunction[module.functions[index].source], 1) == 0) functions.push_back(index);
  }

  // As in C++, constant and zero initialization precede dynamic initialization, because an initializer may
  // call a function that uses a static variable declared after it.
  std::vector<VariableId> getInitializationOrder(const TranslationUnit& unit) const {
    std::vector<VariableId> order;
    for (const bool isDynamic : {false, true}) {
      for (const VariableId id : unit.globals) {
        const Variable& variable = unit.variables[id];
        if (hasVariable.get(id) != 0 && variable.storage == Storage::Static &&
            hasDynamicInitializer(variable) == isDynamic)
          order.push_back(id);
      }
    }
    return order;
  }

  void addReferences(const ir::Module& module, const ir::Function& code) {
    for (const Value operand : code.operands) {
      if (operand.isGlobal()) addVariable(module.unit, operand.getVariable());
    }
    for (const ir::Inst& inst : code.insts) {
      if (inst.op == Op::Call) addFunction(module, code.getOperands(inst)[0].getIndex());
    }
  }
};

void ModuleLowerer::lowerModule() {
  for (const EntryPoint& entry : shaderInterface.entryPoints) getOrAddFunction(entry.wrapper);
  for (const FunctionId function : shaderInterface.exports) getOrAddFunction(function);
  for (const FunctionId function : shaderInterface.reachableFunctions) {
    if (shaderInterface.isKeptUncalled.get(function) != 0) getOrAddFunction(function);
  }
  lowerPendingFunctions();
  for (EntryPoint& entry : shaderInterface.entryPoints) finishEntryPoint(entry);
  for (const FunctionId function : shaderInterface.exports) checkExport(function);
}

// Reports an exported function that uses a static variable: only entry points run the initializers.
void ModuleLowerer::checkExport(FunctionId id) {
  const ReachableSet reachable = collectReachable(getOrAddFunction(id));
  if (reachable.statics.empty()) return;
  const Function& function = unit.functions[id];
  context.diagnostics.report(kExportUsesStatic, function.location, context.names[function.name],
                             context.names[unit.variables[reachable.statics[0]].name]);
}

uint32_t ModuleLowerer::getOrAddFunction(FunctionId function) {
  if (functionIndices_.get(function) == 0) {
    module.functions.push_back({.source = function});
    functionIndices_[function] = static_cast<uint32_t>(module.functions.size());
  }
  return functionIndices_.get(function) - 1;
}

void ModuleLowerer::markReceivesSharedMemory(FunctionId function) {
  if (std::exchange(receivesSharedMemory_[function], 1) != 0) return;
  if (const size_t index = getOrAddFunction(function); index < loweredCount_)
    staleFunctions_.push_back(index);
}

void ModuleLowerer::lowerPendingFunctions() {
  while (loweredCount_ < module.functions.size() || !staleFunctions_.empty()) {
    const size_t index = staleFunctions_.empty() ? loweredCount_++ : staleFunctions_.back();
    if (!staleFunctions_.empty()) staleFunctions_.pop_back();
    // Lowering can grow module.functions, so the function is built in a local.
    ir::Function function{.source = module.functions[index].source};
    FunctionLowerer(*this, function).lowerFunction();
    module.functions[index] = std::move(function);
  }
}

const ir::Function& ModuleLowerer::getOrLowerInitializer(VariableId variable) {
  if (initializerIndices_.get(variable) == 0) {
    FunctionLowerer(*this, initializers_.emplace_back()).lowerInitializer(variable);
    initializerIndices_[variable] = static_cast<uint32_t>(initializers_.size());
    lowerPendingFunctions();
  }
  return initializers_[initializerIndices_.get(variable) - 1];
}

ModuleLowerer::ReachableSet ModuleLowerer::collectReachable(uint32_t root) {
  ReachableSet reachable;
  reachable.addFunction(module, root);
  for (const VariableId id : unit.globals) {
    const Variable& variable = unit.variables[id];
    if (variable.storage == Storage::Static && variable.constant == nullptr &&
        variable.initializer != nullptr && hasSideEffects(*variable.initializer)) {
      reachable.addVariable(unit, id);
    }
  }
  // A worklist search of functions and initializers together, since each can refer to the other. Its order
  // determines the indices of the functions that only initializers call.
  size_t nextFunction = 0;
  size_t nextStatic = 0;
  while (nextFunction < reachable.functions.size() || nextStatic < reachable.statics.size()) {
    const bool takesFunction = nextFunction < reachable.functions.size();
    reachable.addReferences(module, takesFunction ? module.functions[reachable.functions[nextFunction++]]
                                                  : getOrLowerInitializer(reachable.statics[nextStatic++]));
  }
  return reachable;
}

void ModuleLowerer::finishEntryPoint(EntryPoint& entry) {
  const uint32_t index = getOrAddFunction(entry.wrapper);
  ReachableSet reachable = collectReachable(index);
  for (const RequiredMode& required : requiredModes_) {
    if (reachable.hasFunction.get(required.function) != 0) entry.modes.push_back(required.mode);
  }
  if (reachable.statics.empty()) return;

  ir::Function combined{.source = entry.wrapper};
  for (const VariableId variable : reachable.getInitializationOrder(unit))
    appendInstructions(combined, getOrLowerInitializer(variable));
  appendInstructions(combined, module.functions[index]);
  module.functions[index] = std::move(combined);
}

MemoryEffects ModuleLowerer::getMemoryEffects(FunctionId function) {
  callGraph_.visitPostOrder(function, [&](FunctionId caller) {
    MemoryEffects effects = computeLocalMemoryEffects(unit, caller);
    for (const CallGraph::CallSite& call : callGraph_.getCallSites(caller))
      effects.merge(memoryEffects_.get(call.callee));
    memoryEffects_[caller] = effects;
  });
  return memoryEffects_.get(function);
}

VariableId ModuleLowerer::getOrCreateInterfaceVariable(spv::StorageClass storageClass, const Expr& argument,
                                                       std::string_view name) {
  for (const VariableId id : interfaceVariables_) {
    if (unit.variables[id].type == argument.type &&
        shaderInterface.findInterface(id)->storageClass == storageClass)
      return id;
  }
  const VariableId id = createInterfaceVariable(unit, shaderInterface, context.names.intern(name),
                                                argument.type, storageClass, argument.location);
  interfaceVariables_.push_back(id);
  return id;
}

}  // namespace lowering

void lower(Context& context, ShaderInterface& shaderInterface, ir::Module& module) {
  lowering::ModuleLowerer(context, shaderInterface, module).lowerModule();
}

}  // namespace hlspv
