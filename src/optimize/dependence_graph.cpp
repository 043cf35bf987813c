#include "optimize/dependence_graph.h"

#include <algorithm>
#include <ranges>

#include "ir/control_flow.h"

namespace hlspv::ir {
namespace {

bool isLocalPointer(const Function& function, Value value) {
  return value.isInst() &&
         (function[value].op == Op::Variable || function[value].flags.has(InstFlag::IsPointer));
}

}  // namespace

DependenceGraph::DependenceGraph(const Module& module, Direction direction)
    : module_(module), direction_(direction), links_(1) {
  for (const Function& function : module.functions) {
    firstNodes_.push_back(firstVariableNode_);
    firstVariableNode_ += static_cast<uint32_t>(function.insts.size());
  }
  nodeCount_ = firstVariableNode_ + module.unit.variables.getIdBound();
  firstLinks_.resize(nodeCount_);
  links_.reserve(size_t{2} * firstVariableNode_);
  for (; functionIndex_ < module.functions.size(); ++functionIndex_) addFunctionEdges();
}

DependenceGraph::Definition DependenceGraph::getDefinition(Node node) const {
  if (toIndex(node) >= firstVariableNode_) return {};
  const auto index =
      static_cast<uint32_t>(std::ranges::upper_bound(firstNodes_, toIndex(node)) - firstNodes_.begin() - 1);
  const Function& function = module_.functions[index];
  return {&function, index, function.insts[toIndex(node) - firstNodes_[index]]};
}

void DependenceGraph::addEdge(Node source, Node target) {
  uint32_t& firstLink = firstLinks_[toIndex(direction_ == Direction::Forward ? source : target)];
  links_.push_back({{source, target}, firstLink});
  firstLink = static_cast<uint32_t>(links_.size() - 1);
}

void DependenceGraph::addEdge(Value source, Value target) {
  if (source.isInst() || source.isGlobal())
    addEdge(getNode(functionIndex_, source), getNode(functionIndex_, target));
}

void DependenceGraph::addFunctionEdges() {
  const Function& function = module_.functions[functionIndex_];
  Value mergedConstruct;  // The construct whose edges the following Results merge.
  for (uint32_t position = 1; position < function.insts.size(); ++position) {
    const Value value = Value::fromInst(position);
    const Op op = function[value].op;
    if (opensConstruct(op)) {
      openConstructs_.push_back({value, value});
      // The invocations in one iteration all reach a loop's header by the same edge.
      mergedConstruct = {};
    } else if (op == Op::End || dividesConstruct(op)) {
      mergedConstruct = openConstructs_.back().opener;
      if (op == Op::End) openConstructs_.pop_back();
    } else if (op == Op::Result && mergedConstruct) {
      addEdge(mergedConstruct, value);
    }
    addInstructionEdges(value);
  }
}

void DependenceGraph::addInstructionEdges(Value value) {
  const Function& function = module_.functions[functionIndex_];
  const Inst& inst = function[value];
  const std::span<const Value> operands = function.getOperands(inst);
  switch (inst.op) {
    case Op::Exit:
    case Op::Continue: return addJumpEdges(operands[0]);
    case Op::ReturnValue: addEdge(operands[0], Value()); [[fallthrough]];
    case Op::Return: return addJumpEdges(Value());
    case Op::Store: return addStoreEdges(value);
    case Op::Call: return addCallEdges(value);
    default: break;
  }
  const bool mayStore = inst.effect == Effect::Writes || inst.op == Op::GlslExtInst;
  for (const Value operand : operands) {
    addEdge(operand, value);
    if (!mayStore) continue;
    const Value base = getBasePointer(function, operand);
    if (isLocalPointer(function, base)) addEdge(value, base);
  }
}

// The path through `target`, a construct or null for the function, depends on each construct that the jump
// leaves.
void DependenceGraph::addJumpEdges(Value target) {
  for (OpenConstruct& construct : std::views::reverse(openConstructs_)) {
    if (construct.opener == target || std::exchange(construct.lastJumpTarget, target) == target) return;
    addEdge(construct.opener, target);
  }
}

void DependenceGraph::addStoreEdges(Value store) {
  const Function& function = module_.functions[functionIndex_];
  const std::span<const Value> operands = function.getOperands(function[store]);
  const Value base = getBasePointer(function, operands[0]);
  if (!base.isGlobal() && !isLocalPointer(function, base)) return;
  for (const Value operand : operands) addEdge(operand, store);
  addEdge(store, base);
  // A construct that contains the declaration too does not choose between the variable's values.
  for (const OpenConstruct& construct : std::views::reverse(openConstructs_)) {
    if (base.isInst() && construct.opener.getIndex() < base.getIndex()) break;
    addEdge(construct.opener, store);
  }
}

void DependenceGraph::addCallEdges(Value call) {
  const Function& function = module_.functions[functionIndex_];
  const std::span<const Value> operands = function.getOperands(function[call]);
  const uint32_t callee = operands[0].getIndex();
  addEdge(getNode(callee, Value()), getNode(functionIndex_, call));
  // Parameter n is instruction n, as its argument is operand n.
  for (uint32_t i = 1; i < operands.size(); ++i) {
    if (!operands[i].isInst()) continue;
    const Node argument = getNode(functionIndex_, operands[i]);
    const Node parameter = getNode(callee, Value::fromInst(i));
    addEdge(argument, parameter);
    if (module_.functions[callee].insts[i].flags.has(InstFlag::IsPointer)) addEdge(parameter, argument);
  }
}

}  // namespace hlspv::ir
