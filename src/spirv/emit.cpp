#include "spirv/emit.h"

#include "spirv/arithmetic_capabilities.h"
#include "spirv/debug_info/source_scopes.h"
#include "spirv/debug_info/writer.h"
#include "spirv/diagnostic_kinds.h"
#include "spirv/entry_points.h"
#include "spirv/function_writer.h"
#include "spirv/ray_flags.h"

namespace hlspv {
namespace spirv {
namespace {

void writeSourceLanguage(ModuleState& state) {
  state.writer.sources.add(spv::Op::OpSource,
                           {toWord(spv::SourceLanguage::HLSL), getSourceVersion(state.context.options)});
}

void addFunctionRequirements(ModuleState& state, const Function& function) {
  state.declarations.addInlineRequirements(*function.annotations);
  state.declarations.addMemberRequirements(function.returnType);
  for (const VariableId parameter : function.parameters)
    state.declarations.addMemberRequirements(state.module.unit.variables[parameter].type);
}

// The capabilities and extensions in attributes of globals, reachable functions and their locals apply even
// if the optimizer removed those declarations. They are added before any code, because a capability can
// select the memory model.
void addInlineRequirements(ModuleState& state) {
  const TranslationUnit& unit = state.module.unit;
  for (const FunctionId id : state.shaderInterface.reachableFunctions) {
    const Function& function = unit.functions[id];
    if (function.annotations->find(AttributeKind::ExtInstruction) == nullptr)
      addFunctionRequirements(state, function);
  }
  for (const FunctionId id : state.analysis.inlineInstructions) {
    addFunctionRequirements(state, unit.functions[id]);
    if (const Annotations* annotations = unit.typedefAnnotations.get(unit.functions[id].returnType))
      state.declarations.addInlineRequirements(*annotations);
  }
  std::optional<SourceScopes> scopes;
  for (uint32_t index = 1; index < unit.variables.getIdBound(); ++index) {
    const auto id = static_cast<VariableId>(index);
    const Variable& variable = unit.variables[id];
    if (variable.storage == Storage::Parameter) continue;
    if (variable.annotations->attributes.empty() &&
        !state.declarations.getTraits(variable.type).has(Trait::InlineRequirements)) {
      continue;
    }
    if (variable.storage == Storage::Local) {
      if (!scopes) scopes.emplace(unit, state.shaderInterface.reachableFunctions);
      if (scopes->getScope(id) == ScopeId::None) continue;
    }
    state.declarations.addInlineRequirements(*variable.annotations);
    state.declarations.addMemberRequirements(variable.type);
  }
}

void writeFunctions(ModuleState& state, DebugWriter* debug) {
  for (FunctionInfo& info : state.analysis.functions) info.id = state.writer.allocateId();
  const auto isEntryFunction = [&](FunctionId function) {
    for (const EntryPoint& entry : state.shaderInterface.entryPoints) {
      if (entry.source == function || entry.wrapper == function) return true;
    }
    return false;
  };
  FunctionWriter functions(state, debug);
  for (uint32_t index = 0; index < state.module.functions.size(); ++index) {
    functions.write(index);
    // An entry function's decorations apply to the stage variable for its return value.
    const FunctionId source = state.module.functions[index].source;
    if (isEntryFunction(source)) continue;
    const Function& function = state.module.unit.functions[source];
    const Id id = state.analysis.functions[index].id;
    state.declarations.applyInlineAttributes(id, *function.annotations);
    if (state.declarations.isRelaxedPrecision(function.returnType))
      state.writer.decorate(id, spv::Decoration::RelaxedPrecision);
  }
}

void writeExports(ModuleState& state) {
  const size_t first = state.shaderInterface.entryPoints.size();
  if (first == 0 || !state.shaderInterface.exports.empty())
    state.capabilities.require(spv::Capability::Linkage);
  for (size_t index = 0; index < state.shaderInterface.exports.size(); ++index) {
    const Name name = state.module.unit.functions[state.shaderInterface.exports[index]].name;
    state.writer.decorations.addWithString(
        spv::Op::OpDecorate,
        {state.analysis.functions[first + index].id, toWord(spv::Decoration::LinkageAttributes)},
        state.context.names[name], {toWord(spv::LinkageType::Export)});
  }
}

// Inline SPIR-V can select the addressing model or the memory model by declaring its capability.
void writeMemoryModel(ModuleState& state) {
  const bool isPhysical = state.capabilities.hasCapability(spv::Capability::PhysicalStorageBufferAddresses);
  const bool isVulkan = state.capabilities.hasVulkanMemoryModel();
  if (isPhysical && !state.capabilities.isSpirvAtLeast(5))
    state.capabilities.addExtension("SPV_KHR_physical_storage_buffer");
  if (isVulkan) state.capabilities.requireVersion(3, "the Vulkan memory model and cooperative matrices");
  if (isVulkan && !state.capabilities.isSpirvAtLeast(5))
    state.capabilities.addExtension("SPV_KHR_vulkan_memory_model");
  state.writer.imports.add(
      spv::Op::OpMemoryModel,
      {toWord(isPhysical ? spv::AddressingModel::PhysicalStorageBuffer64 : spv::AddressingModel::Logical),
       toWord(isVulkan ? spv::MemoryModel::Vulkan : spv::MemoryModel::GLSL450)});
}

void writeModule(ModuleState& state) {
  const Options& options = state.context.options;
  state.capabilities.require(spv::Capability::Shader);
  if (options.target.vulkanMemoryModel || state.globals.hasCoherentHeapView())
    state.capabilities.addCapability(spv::Capability::VulkanMemoryModel);
  addInlineRequirements(state);
  for (const EntryPoint& entry : state.shaderInterface.entryPoints) {
    state.capabilities.location = state.module.unit.functions[entry.source].location;
    state.capabilities.useStage(entry.stage);
  }

  const std::unique_ptr<DebugWriter> debug = makeDebugWriter(state);
  if (options.code.debugInfo != DebugInfo::Lines) writeSourceLanguage(state);
  writeFunctions(state, debug.get());
  state.globals.declareUnusedGlobals();
  requireArithmeticCapabilities(state);
  requireRayFlagCapabilities(state);
  for (uint32_t index = 0; index < state.shaderInterface.entryPoints.size(); ++index)
    writeEntryPoint(state, index);
  writeExports(state);
  if (debug != nullptr) debug->finish();
  writeMemoryModel(state);
  state.capabilities.checkLimit(state.writer.getIdBound(), 0x3FFFFF, "ids in a module");
  if (state.writer.hasOverflowed() && !state.context.diagnostics.hasErrors())
    state.capabilities.report(kInstructionTooLong);
}

}  // namespace
}  // namespace spirv

std::vector<uint32_t> emitSpirv(Context& context, const ShaderInterface& shaderInterface,
                                ir::Module& module) {
  spirv::ModuleState state(context, shaderInterface, module);
  spirv::writeModule(state);
  return state.writer.assemble();
}

}  // namespace hlspv
