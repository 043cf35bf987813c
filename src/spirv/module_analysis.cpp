#include "spirv/module_analysis.h"

#include <algorithm>

#include "ir/call_graph.h"

namespace hlspv::spirv {
namespace {

using ir::Op;

// Returns the variable that a handle, descriptor or sampled image refers to, or None for any other value.
VariableId findResourceVariable(const ir::Function& function, ir::Value value) {
  while (value.isInst()) {
    const Op op = function[value].op;
    if (op != Op::Resource && op != Op::Descriptor && op != Op::SampledImage) break;
    value = function.getOperands(function[value])[0];
  }
  return value.isGlobal() ? value.getVariable() : VariableId::None;
}

void recordImageUses(ModuleAnalysis& analysis, const ir::Function& function, const ir::Inst& inst) {
  const ImageUses uses = getImageUses(inst.op);
  if (uses.empty()) return;
  const VariableId image = findResourceVariable(function, function.getOperands(inst)[0]);
  if (image != VariableId::None) analysis.imageUses[image].add(uses);
}

// Whether `operands[operandIndex]` requires SPV_KHR_fragment_shader_barycentric.
bool needsBarycentrics(const ShaderInterface& shaderInterface, const ir::Module& module, Op op,
                       std::span<const ir::Value> operands, size_t operandIndex) {
  const VariableInterface* variableInterface =
      operands[operandIndex].isGlobal() ? shaderInterface.findInterface(operands[operandIndex].getVariable())
                                        : nullptr;
  if (variableInterface == nullptr) return false;
  if (variableInterface->builtIn == spv::BuiltIn::BaryCoordKHR ||
      variableInterface->builtIn == spv::BuiltIn::BaryCoordNoPerspKHR)
    return true;
  if (!isPerVertexInput(*variableInterface)) return false;
  if (op != Op::Access || !operands[1].isConstant()) return true;
  const ir::Constant& vertex = module.constants[operands[1]];
  return vertex.kind != ir::ConstantKind::Scalar || vertex.bits != 0;
}

// The linker makes an input per-vertex for a call to GetAttributeAtVertex that the optimizer may remove.
// Vertex 0 is the provoking vertex, which a Flat input provides without a device feature.
bool canFlattenPerVertexInputs(const ShaderInterface& shaderInterface, const ir::Module& module) {
  const auto hasPerVertexInput = [&](const EntryPoint& entry) {
    return entry.stage == Stage::Pixel && std::ranges::any_of(entry.stageVariables, [&](VariableId variable) {
             return isPerVertexInput(*shaderInterface.findInterface(variable));
           });
  };
  if (module.readsAttributeAtVertexZero ||
      std::ranges::none_of(shaderInterface.entryPoints, hasPerVertexInput))
    return false;
  for (const ir::Function& function : module.functions) {
    for (const ir::Inst& inst : function.insts) {
      for (size_t operandIndex = 0; operandIndex < inst.operandCount; ++operandIndex) {
        if (needsBarycentrics(shaderInterface, module, inst.op, function.getOperands(inst), operandIndex))
          return false;
      }
    }
  }
  return true;
}

}  // namespace

ImageUses getImageUses(Op op) {
  switch (op) {
    case Op::ImageSampleDrefImplicitLod:
    case Op::ImageSampleDrefExplicitLod:
    case Op::ImageSparseSampleDrefImplicitLod:
    case Op::ImageSparseSampleDrefExplicitLod:
    case Op::ImageDrefGather:
    case Op::ImageSparseDrefGather: return ImageUse::Compare;
    case Op::ImageSampleImplicitLod:
    case Op::ImageSampleExplicitLod:
    case Op::ImageSampleProjImplicitLod:
    case Op::ImageSampleProjExplicitLod:
    case Op::ImageSparseSampleImplicitLod:
    case Op::ImageSparseSampleExplicitLod:
    case Op::ImageGather:
    case Op::ImageSparseGather:
    case Op::ImageFetch:
    case Op::ImageSparseFetch: return ImageUse::Sample;
    default: return {};
  }
}

bool isPerVertexInput(const VariableInterface& variableInterface) {
  return std::ranges::contains(variableInterface.decorations, spv::Decoration::PerVertexKHR,
                               &Decoration::kind);
}

ModuleAnalysis analyzeModule(const ShaderInterface& shaderInterface, const ir::Module& module) {
  ModuleAnalysis result{.functions = std::vector<FunctionInfo>(module.functions.size())};
  ir::CallGraph callGraph(module);
  for (uint32_t index = 0; index < module.functions.size(); ++index) {
    const ir::Function& function = module.functions[index];
    SmallVector<ir::CallGraph::CallSite> callSites;
    for (const ir::Inst& inst : function.insts) {
      switch (inst.op) {
        case Op::Call:
          callSites.push_back({function.getOperands(inst)[0].getIndex(), SourceLocation::None});
          break;
        case Op::InlineSpirv:
          result.inlineInstructions.push_back(
              static_cast<FunctionId>(function.getOperands(inst)[0].getIndex()));
          break;
        default: recordImageUses(result, function, inst); break;
      }
    }
    callGraph.setCallSites(index, callSites);
  }
  result.flattensPerVertexInputs = canFlattenPerVertexInputs(shaderInterface, module);
  for (uint32_t entry = 0; entry < shaderInterface.entryPoints.size(); ++entry) {
    std::vector<uint32_t>& reachable = result.reachableFunctions.emplace_back();
    callGraph.resetVisited();
    callGraph.visitPostOrder(entry, [&](uint32_t function) {
      reachable.push_back(function);
      result.functions[function].stages.add(shaderInterface.entryPoints[entry].stage);
    });
    std::ranges::reverse(reachable);
  }
  return result;
}

}  // namespace hlspv::spirv
