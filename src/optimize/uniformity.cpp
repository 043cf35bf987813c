#include "optimize/uniformity.h"

#include <algorithm>

#include "ir/control_flow.h"
#include "optimize/root_functions.h"

namespace hlspv::ir {
namespace {

using Definition = DependenceGraph::Definition;
using Scope = DivergenceAnalysis::Scope;

// Whether a wave operation returns the same result in all active lanes, regardless of its operands.
bool hasWaveUniformResult(const Function& function, const Inst& inst) {
  switch (inst.op) {
    case Op::GroupNonUniformAll:
    case Op::GroupNonUniformAny:
    case Op::GroupNonUniformAllEqual:
    case Op::GroupNonUniformBroadcast:
    case Op::GroupNonUniformBroadcastFirst:
    case Op::GroupNonUniformBallot: return true;
    default:
      return inst.op >= Op::GroupNonUniformIAdd && inst.op <= Op::GroupNonUniformLogicalXor &&
             function.getOperands(inst)[1] == Value::fromLiteral(spv::GroupOperation::Reduce);
  }
}

// Whether a wave operation's result is uniform in the wave if some or all of its operands are.
bool preservesWaveUniformity(const Function& function, const Inst& inst) {
  if (inst.op == Op::GroupNonUniformBallotBitCount)
    return function.getOperands(inst)[1] == Value::fromLiteral(spv::GroupOperation::Reduce);
  return inst.op == Op::GroupNonUniformShuffle || hasWaveUniformResult(function, inst);
}

bool isUniformVariable(const VariableInterface* variableInterface) {
  using enum spv::BuiltIn;
  constexpr spv::BuiltIn kUniformBuiltIns[] = {WorkgroupId, NumWorkgroups, WorkgroupSize, DrawIndex};
  if (variableInterface == nullptr) return false;
  return variableInterface->storageClass == spv::StorageClass::PushConstant ||
         std::ranges::contains(kUniformBuiltIns, variableInterface->builtIn.value_or(Max));
}

// Whether invocations that use the same indices into `pointer`, and that stored the same values, load the
// same value.
bool isUniformMemory(const ShaderInterface& shaderInterface, const Function& function, Value pointer) {
  const Value base = getBasePointer(function, pointer);
  if (base.isGlobal()) return isUniformVariable(shaderInterface.findInterface(base.getVariable()));
  if (function[base].op == Op::Variable) return true;
  if (function[base].op != Op::Contents || !function[base].flags.has(InstFlag::ReadOnly)) return false;
  const Value handle = function.getOperands(function[base])[0];
  if (!handle.isInst() || function[handle].op != Op::Resource) return true;
  const VariableId buffer = function.getOperands(function[handle])[0].getVariable();
  return shaderInterface.findInterface(buffer)->storageClass != spv::StorageClass::ShaderRecordBufferKHR;
}

// Whether an instruction may be divergent even if its operands are uniform.
bool isDivergenceSource(const ShaderInterface& shaderInterface, const Function& function, const Inst& inst,
                        Scope scope) {
  switch (inst.op) {
    case Op::Load: return !isUniformMemory(shaderInterface, function, function.getOperands(inst)[0]);
    case Op::Parameter: return inst.flags.has(InstFlag::IsPointer);
    case Op::NonUniform: return true;
    // The interpolation instructions take a pointer to an input.
    case Op::GlslExtInst:
      return std::ranges::any_of(function.getOperands(inst),
                                 [&](Value operand) { return getBasePointer(function, operand).isGlobal(); });
    case Op::Variable:
    case Op::Store:
    case Op::Call: return false;
    default: break;
  }
  if (inst.effect == Effect::Convergent)
    return scope != Scope::Wave || !preservesWaveUniformity(function, inst);
  return inst.effect != Effect::Pure && inst.effect != Effect::Control;
}

// Whether a Result, Select or Store takes an integer constant whose value is in `sortedIndices`. Values are
// compared, and not constants, because folding may have converted an index to another type.
bool takesConstantIndex(const Module& module, const Function& function, const Inst& inst,
                        std::span<const uint64_t> sortedIndices) {
  if (inst.op != Op::Result && inst.op != Op::Select && inst.op != Op::Store) return false;
  return std::ranges::any_of(function.getOperands(inst), [&](Value operand) {
    if (!operand.isConstant()) return false;
    const Constant& constant = module.constants[operand];
    return constant.kind == ConstantKind::Scalar && isInteger(module.unit.types[constant.type].scalar) &&
           std::ranges::binary_search(sortedIndices, constant.bits);
  });
}

}  // namespace

DivergenceAnalysis::DivergenceAnalysis(const Module& module, const ShaderInterface& shaderInterface,
                                       const DependenceGraph& graph, Scope scope)
    : graph_(graph), divergent_(graph) {
  // The exports follow the entry points in Module::functions, and their callers are unknown.
  const size_t rootCount = getRootCount(shaderInterface);
  forEachInstruction(module, [&](uint32_t index, Value value, const Inst& inst) {
    if (isDivergenceSource(shaderInterface, module.functions[index], inst, scope) ||
        (index < rootCount && inst.op == Op::Parameter))
      divergent_.insert(graph.getNode(index, value));
  });
  graph.propagate(divergent_, [&](DependenceGraph::Edge edge) {
    const Definition target = graph.getDefinition(edge.target);
    // isUniformMemory() decides for module-level variables.
    if (target.function == nullptr) return false;
    if (target.inst.op == Op::Result || target.inst.op == Op::Select)
      return graph.getDefinition(edge.source).inst.op != Op::Resource;
    if (target.inst.op == Op::GroupNonUniformShuffle) {
      const Value lane = target.function->getOperands(target.inst).back();
      return lane.isInst() && edge.source == graph.getNode(target.functionIndex, lane);
    }
    return !hasWaveUniformResult(*target.function, target.inst);
  });
}

void markNonUniformResources(Module& module, const ShaderInterface& shaderInterface,
                             std::span<const Value> markedConstants) {
  const DependenceGraph graph(module, DependenceGraph::Direction::Forward);
  const DivergenceAnalysis divergence(module, shaderInterface, graph, Scope::Wave);
  std::vector<uint64_t> markedIndices;
  for (const Value constant : markedConstants) markedIndices.push_back(module.constants[constant].bits);
  std::ranges::sort(markedIndices);

  DependenceGraph::NodeSet marked(graph);
  forEachInstruction(module, [&](uint32_t index, Value value, const Inst& inst) {
    if (inst.op == Op::NonUniform ||
        (divergence.isDivergent(index, value) &&
         takesConstantIndex(module, module.functions[index], inst, markedIndices))) {
      marked.insert(graph.getNode(index, value));
    }
  });
  graph.propagate(marked, [&](DependenceGraph::Edge edge) {
    const Definition target = graph.getDefinition(edge.target);
    // Without optimization, this edge would mark the counter of each loop that has a marked bound.
    if (target.inst.op == Op::Store) return !opensConstruct(graph.getDefinition(edge.source).inst.op);
    return target.inst.effect != Effect::Convergent || divergence.isDivergent(edge.target);
  });
  forEachInstruction(module, [&](uint32_t index, Value value, Inst& inst) {
    if (inst.op == Op::Resource && marked.contains(graph.getNode(index, value)))
      inst.flags.add(InstFlag::NonUniform);
  });
}

}  // namespace hlspv::ir
