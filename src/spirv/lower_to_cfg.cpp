// Lowers the IR's regions to SPIR-V's structured control flow graph, and their Results to SSA phis.
//
// SPIR-V allows a branch to exit only the innermost loop, or the innermost switch inside it. A multi-level
// exit is *routed*: it branches to the merge block of the intervening construct, where phis carry its values
// and a flag that selects the next branch. A Block becomes a switch with only a default case, unless a single
// selection can represent it.

#include <algorithm>

#include "ir/control_flow.h"
#include "spirv/cfg_builder.h"
#include "spirv/lower_to_cfg.h"

namespace hlspv::ir {
namespace {

using Target = CfgBuilder::Target;

uint32_t getControlMask(Value hint) {
  switch (static_cast<ControlHint>(hint.getIndex())) {
    case ControlHint::Unroll: return static_cast<uint32_t>(spv::LoopControlMask::Unroll);
    case ControlHint::DontUnroll: return static_cast<uint32_t>(spv::LoopControlMask::DontUnroll);
    case ControlHint::Flatten: return static_cast<uint32_t>(spv::SelectionControlMask::Flatten);
    case ControlHint::DontFlatten: return static_cast<uint32_t>(spv::SelectionControlMask::DontFlatten);
    default: return 0;
  }
}

class CfgLowerer {
 public:
  CfgLowerer(Module& module, const Function& source, Function& output)
      : module_(module), source_(source), output_(output), builder_(output), valueMap_(source.insts.size()) {}

  void run() {
    analyzeConstructs();
    writePrologue();
    for (uint32_t index = 1; index < source_.insts.size(); ++index) {
      builder_.setLocation(source_.locations[index]);
      if (source_.hasDebugInfo()) copyDebugValues(index);
      lowerInstruction(index);
      copyInlineSite(index);
    }
    builder_.resolveTargets();
  }

 private:
  // The result of analyzing a construct, before it is lowered.
  struct ConstructInfo {
    uint32_t secondRegion = 0;  // The index of its Else or Continuing.
    uint32_t end = 0;
    uint32_t exitCount = 0;
    // For a Block that needs no switch: the index of the child construct that contains all its early exits.
    uint32_t guard = 0;
    bool needsSwitch = false;
  };
  // The target of a jump: the end of a construct, or the continuing region of a loop.
  struct Destination {
    uint32_t construct;  // An index into constructStack_.
    bool continues = false;
    bool operator==(const Destination&) const = default;
  };
  struct IncomingEdge {
    CfgBuilder::Edge edge;
    Destination destination;  // The final destination, which for a routed edge is not the edge's target.
    // An index into edgeValues_, which has a value for each Result of the destination.
    uint32_t firstValue;
  };
  struct OpenConstruct {
    uint32_t opener;
    Op op;
    Target merge = Target::None;
    bool declaresMerge = false;
    Target continuing = Target::None;
    Target header = Target::None;
    // For an If, the edge to its Else. For a SwitchRegion, `block` is the header block.
    CfgBuilder::Edge secondEdge = {};
    CfgBuilder::Edge fallthroughEdge = {};  // For an If that has no merge block.
    std::vector<IncomingEdge> exits;
    std::vector<IncomingEdge> continues;
  };

  std::span<const Value> getOperands(uint32_t index) const {
    return source_.getOperands(source_.insts[index]);
  }
  Value mapValue(Value value) const { return value.isInst() ? valueMap_[value.getIndex()] : value; }
  ConstructInfo& getConstructInfo(uint32_t opener) { return constructInfos_[valueMap_[opener].getIndex()]; }

  uint32_t countResults(uint32_t marker) const {
    uint32_t next = marker + 1;
    while (next < source_.insts.size() && source_.insts[next].op == Op::Result) ++next;
    return next - marker - 1;
  }
  uint32_t getMarker(Destination destination) {
    const ConstructInfo& info = getConstructInfo(constructStack_[destination.construct].opener);
    return destination.continues ? info.secondRegion : info.end;
  }

  void analyzeConstructs() {
    SmallVector<uint32_t, 32> stack;
    for (uint32_t index = 1; index < source_.insts.size(); ++index) {
      const Op op = source_.insts[index].op;
      if (opensConstruct(op)) {
        valueMap_[index] = Value::fromLiteral(constructInfos_.size());
        constructInfos_.emplace_back();
        stack.push_back(index);
      } else if (op == Op::Else || op == Op::Continuing) {
        getConstructInfo(stack.back()).secondRegion = index;
      } else if (op == Op::End) {
        getConstructInfo(stack.back()).end = index;
        stack.pop_back();
      } else if (op == Op::Exit) {
        analyzeExit(getOperands(index)[0].getIndex(), stack);
      }
    }
  }

  void analyzeExit(uint32_t target, std::span<const uint32_t> stack) {
    ConstructInfo& info = getConstructInfo(target);
    ++info.exitCount;
    if (source_.insts[target].op != Op::Block || target == stack.back()) return;
    const uint32_t child = *std::ranges::upper_bound(stack, target);
    const Op op = source_.insts[child].op;
    const bool canGuard = op == Op::Loop || op == Op::SwitchRegion || (op == Op::If && child == stack.back());
    info.needsSwitch |= !canGuard || (info.guard != 0 && info.guard != child);
    info.guard = child;
  }

  void writePrologue() {
    const size_t size = source_.insts.size() + 2 * constructInfos_.size() + 2;
    output_.insts.reserve(size);
    output_.locations.reserve(size);
    output_.operands.reserve(source_.operands.size() + 8 * constructInfos_.size());
    for (const Op op : {Op::Parameter, Op::Variable}) {
      if (op == Op::Variable) builder_.startBlock(builder_.createTarget());
      for (uint32_t index = 1; index < source_.insts.size(); ++index) {
        const Inst& inst = source_.insts[index];
        if (inst.op != op) continue;
        valueMap_[index] =
            output_.add(op, inst.type, getOperands(index), source_.locations[index], inst.flags);
        copyInlineSite(index);
      }
    }
  }

  // Applies the site of source instruction `index` to the output instructions that have none yet.
  void copyInlineSite(uint32_t index) {
    if (source_.hasDebugInfo()) output_.inlineSites.resize(output_.insts.size(), source_.inlineSites[index]);
  }

  void copyDebugValues(uint32_t index) {
    for (DebugValue assignment : source_.getDebugValues(index)) {
      assignment.value = mapValue(assignment.value);
      builder_.addDebugValue(assignment);
    }
  }

  void lowerInstruction(uint32_t index) {
    const Inst& inst = source_.insts[index];
    switch (inst.op) {
      case Op::Parameter:
      case Op::Variable:
      case Op::Result: return;
      case Op::If: return openIf(index);
      case Op::Else: return builder_.setPendingEdge(constructStack_.back().secondEdge);
      case Op::SwitchRegion: return openSwitch(index);
      case Op::Case: return startCase(index);
      case Op::Loop: return openLoop(index);
      case Op::Continuing: return startContinuing(index);
      case Op::Block: return openBlock(index);
      case Op::End: return closeConstruct(index);
      case Op::Exit:
      case Op::Continue: return lowerJump(index);
      default: break;
    }
    Values operands;
    for (const Value operand : getOperands(index)) operands.push_back(mapValue(operand));
    if (inst.effect == Effect::Terminates || inst.effect == Effect::Control)
      return builder_.addTerminator(inst.op, operands);
    valueMap_[index] = builder_.addInstruction(inst.op, inst.type, operands, inst.flags);
  }

  OpenConstruct& pushConstruct(uint32_t index, bool declaresMerge) {
    return constructStack_.emplace_back(
        OpenConstruct{index, source_.insts[index].op, builder_.createTarget(), declaresMerge});
  }

  Destination getDestination(uint32_t jump) const {
    const auto found = std::ranges::lower_bound(constructStack_, getOperands(jump)[0].getIndex(), {},
                                                &OpenConstruct::opener);
    return {static_cast<uint32_t>(found - constructStack_.begin()), source_.insts[jump].op == Op::Continue};
  }

  bool isSwitch(const OpenConstruct& construct) {
    return construct.op == Op::SwitchRegion ||
           (construct.op == Op::Block && getConstructInfo(construct.opener).needsSwitch);
  }

  // Returns `destination` if one branch can reach it, and otherwise the end of the innermost intervening
  // construct.
  Destination getBranchDestination(Destination destination) {
    Destination branchDestination = destination;
    for (uint32_t next = destination.construct + 1; next < constructStack_.size(); ++next) {
      const bool isBlockedBySwitch =
          isSwitch(constructStack_[next]) && constructStack_[branchDestination.construct].op != Op::Loop;
      if (constructStack_[next].op == Op::Loop || isBlockedBySwitch) branchDestination = {next};
    }
    return branchDestination;
  }

  // Whether a branch to `branchDestination` is a break or a continue, which needs no selection construct.
  bool isBreak(Destination branchDestination) {
    return constructStack_[branchDestination.construct].op == Op::Loop ||
           isSwitch(constructStack_[branchDestination.construct]);
  }

  bool onlyBreaks(uint32_t marker) {
    return isJump(source_.insts[marker + 1].op) && isBreak(getBranchDestination(getDestination(marker + 1)));
  }

  void openIf(uint32_t index) {
    const ConstructInfo& info = getConstructInfo(index);
    OpenConstruct* const parent = constructStack_.empty() ? nullptr : &constructStack_.back();
    const bool isGuard = parent != nullptr && parent->op == Op::Block && !isSwitch(*parent) &&
                         getConstructInfo(parent->opener).guard == index;
    Target merge = Target::None;
    if (isGuard) {
      merge = parent->merge;
      parent->declaresMerge = true;
    }
    OpenConstruct& branch = pushConstruct(index, false);
    if (!isGuard && !onlyBreaks(index) && !onlyBreaks(info.secondRegion)) {
      merge = branch.merge;
      branch.declaresMerge = true;
    }
    auto [first, second] = builder_.addConditionalBranch(mapValue(getOperands(index)[0]), merge,
                                                         getControlMask(getOperands(index)[1]));
    if (source_.insts[index].flags.has(InstFlag::Inverted)) std::swap(first, second);
    branch.secondEdge = second;
    builder_.setPendingEdge(first);
  }

  void openSwitch(uint32_t index) {
    OpenConstruct& construct = pushConstruct(index, true);
    Values operands{mapValue(getOperands(index)[0]), Value()};
    for (uint32_t next = index + 1; next < getConstructInfo(index).end; ++next) {
      if (opensConstruct(source_.insts[next].op)) next = getConstructInfo(next).end;
      if (source_.insts[next].op != Op::Case) continue;
      valueMap_[next] = Value::fromLiteral(builder_.createTarget());
      if (getOperands(next)[0].getIndex() != 0) operands[1] = valueMap_[next];
      for (const Value constant : getOperands(next).subspan(1))
        operands.append(Values{constant, valueMap_[next]});
    }
    construct.secondEdge.block =
        builder_.addSwitch(operands, construct.merge, getControlMask(getOperands(index)[1]));
  }

  void startCase(uint32_t index) {
    const CfgBuilder::Edge fromSwitch{constructStack_.back().secondEdge.block,
                                      static_cast<Target>(valueMap_[index].getIndex())};
    if (!builder_.isReachable()) return builder_.setPendingEdge(fromSwitch);
    const Destination current{static_cast<uint32_t>(constructStack_.size() - 1)};
    const IncomingEdge incomingEdges[] = {
        {fromSwitch, current, appendEdgeValues(index, 0)},
        {builder_.addBranch(fromSwitch.target, true), current, appendEdgeValues(index, 1)}};
    builder_.startBlock(fromSwitch.target, true);
    setResults(index, addPhis(incomingEdges, current, index));
  }

  void openLoop(uint32_t index) {
    OpenConstruct& loop = pushConstruct(index, true);
    loop.continuing = builder_.createTarget();
    loop.header = builder_.createTarget();
    // spirv-opt's unroller crashes on a loop that is entered directly from a conditional branch.
    const bool needsOwnBlock = getOperands(index)[0] == Value::fromLiteral(ControlHint::Unroll);
    const CfgBuilder::Edge entry = builder_.addBranch(loop.header, needsOwnBlock);
    builder_.startBlock(loop.header);
    builder_.bindTarget(entry.target);
    builder_.declareLoop(loop.merge, loop.continuing, getControlMask(getOperands(index)[0]));
    for (uint32_t next = index + 1; source_.insts[next].op == Op::Result; ++next) {
      const Values operands{mapValue(getOperands(next)[0]), builder_.getLabel(entry.block), {}, {}};
      valueMap_[next] = builder_.addInstruction(Op::Phi, source_.insts[next].type, operands);
    }
  }

  void startContinuing(uint32_t index) {
    const OpenConstruct& loop = constructStack_.back();
    builder_.startBlock(loop.continuing);
    for (const IncomingEdge& incoming : loop.continues) builder_.bindTarget(incoming.edge.target);
    setResults(index,
               addPhis(loop.continues, {static_cast<uint32_t>(constructStack_.size() - 1), true}, index));
  }

  void addBackEdge(const OpenConstruct& loop) {
    const CfgBuilder::Edge back = builder_.addBackEdge(loop.header, loop.continuing, loop.merge);
    for (uint32_t next = loop.opener + 1; source_.insts[next].op == Op::Result; ++next) {
      const uint32_t first = output_[valueMap_[next]].firstOperand;
      output_.operands[first + 2] = mapValue(getOperands(next)[1]);
      output_.operands[first + 3] = builder_.getLabel(back.block);
    }
  }

  void openBlock(uint32_t index) {
    const OpenConstruct& block = pushConstruct(index, getConstructInfo(index).needsSwitch);
    if (!block.declaresMerge) return;
    const Target body = builder_.createTarget();
    const Values operands{module_.constants.getUInt(0), Value::fromLiteral(body)};
    builder_.setPendingEdge({builder_.addSwitch(operands, block.merge, 0), body});
  }

  // Appends to edgeValues_ operand `edge` of each Result after `marker`. Returns the index of the first.
  uint32_t appendEdgeValues(uint32_t marker, uint32_t edge) {
    const auto first = static_cast<uint32_t>(edgeValues_.size());
    const uint32_t count = countResults(marker);
    for (uint32_t i = 1; i <= count; ++i) edgeValues_.push_back(mapValue(getOperands(marker + i)[edge]));
    return first;
  }

  void setResults(uint32_t marker, uint32_t firstValue) {
    std::copy_n(edgeValues_.begin() + firstValue, countResults(marker), valueMap_.begin() + marker + 1);
  }

  void lowerJump(uint32_t index) {
    const Destination destination = getDestination(index);
    const uint32_t firstValue = appendEdgeValues(getMarker(destination), getOperands(index)[1].getIndex());
    OpenConstruct& target = constructStack_[destination.construct];
    if (target.op != Op::If || target.declaresMerge) return branchToward(destination, firstValue);
    target.fallthroughEdge = builder_.takePendingEdge();
    setResults(getMarker(destination), firstValue);
  }

  void branchToward(Destination destination, uint32_t firstValue) {
    const Destination branchDestination = getBranchDestination(destination);
    OpenConstruct& construct = constructStack_[branchDestination.construct];
    const CfgBuilder::Edge edge =
        builder_.addBranch(branchDestination.continues ? construct.continuing : construct.merge);
    (branchDestination.continues ? construct.continues : construct.exits)
        .push_back({edge, destination, firstValue});
  }

  // `getEdgeValue` returns a null Value for an edge on which the value is unused.
  template <typename GetEdgeValue>
  Value addPhi(std::span<const IncomingEdge> incomingEdges, TypeId type, const GetEdgeValue& getEdgeValue) {
    Values operands;
    Value common;
    bool allEqual = true;
    for (const IncomingEdge& incoming : incomingEdges) {
      const Value value = getEdgeValue(incoming);
      allEqual &= !value || !common || value == common;
      if (value) common = value;
      operands.append(Values{value ? value : module_.constants.getUndefined(type),
                             builder_.getLabel(incoming.edge.block)});
    }
    if (allEqual && (incomingEdges.size() == 1 || !common.isInst())) return common;
    return builder_.addInstruction(Op::Phi, type, operands);
  }

  // Merges the values of the edges to `destination`, and appends the phis to edgeValues_. Returns the index
  // of the first.
  uint32_t addPhis(std::span<const IncomingEdge> incomingEdges, Destination destination, uint32_t marker) {
    const auto first = static_cast<uint32_t>(edgeValues_.size());
    const uint32_t count = countResults(marker);
    for (uint32_t i = 0; i < count; ++i) {
      edgeValues_.push_back(
          addPhi(incomingEdges, source_.insts[marker + 1 + i].type, [&](const IncomingEdge& incoming) {
            return incoming.destination == destination ? edgeValues_[incoming.firstValue + i] : Value();
          }));
    }
    return first;
  }

  void closeConstruct(uint32_t index) {
    if (constructStack_.back().op == Op::Loop) addBackEdge(constructStack_.back());
    const OpenConstruct construct = std::move(constructStack_.back());
    constructStack_.pop_back();
    if (construct.op == Op::If && !construct.declaresMerge)
      return builder_.setPendingEdge(construct.fallthroughEdge);
    const std::vector<IncomingEdge>& incomingEdges = construct.exits;
    if (!construct.declaresMerge && incomingEdges.size() == 1 &&
        builder_.removeBranch(incomingEdges[0].edge)) {
      return setResults(index, incomingEdges[0].firstValue);
    }
    builder_.startBlock(construct.merge, true);
    if (incomingEdges.empty()) return builder_.addTerminator(Op::Unreachable, {});
    for (const IncomingEdge& incoming : incomingEdges) builder_.bindTarget(incoming.edge.target);
    const Destination current{static_cast<uint32_t>(constructStack_.size())};
    const bool hasDirectExit = getConstructInfo(construct.opener).exitCount > 0;
    if (hasDirectExit) setResults(index, addPhis(incomingEdges, current, index));
    dispatchRoutedEdges(incomingEdges, current, hasDirectExit);
  }

  // Branches from the merge block `current` toward the destination of each routed edge.
  void dispatchRoutedEdges(std::span<const IncomingEdge> incomingEdges, Destination current,
                           bool hasDirectExit) {
    struct Route {
      Destination destination;
      uint32_t firstValue;
      Value flag;
    };
    SmallVector<Route, 4> routes;
    for (const IncomingEdge& incoming : incomingEdges) {
      const Destination destination = incoming.destination;
      if (destination == current || std::ranges::contains(routes, destination, &Route::destination)) continue;
      routes.push_back({destination, addPhis(incomingEdges, destination, getMarker(destination)), {}});
    }
    for (size_t i = 0; i + (hasDirectExit ? 0 : 1) < routes.size(); ++i) {
      routes[i].flag = addPhi(incomingEdges, kBoolType, [&](const IncomingEdge& incoming) {
        return module_.constants.getBool(incoming.destination == routes[i].destination);
      });
    }
    for (const Route& route : routes) {
      if (!route.flag) return branchToward(route.destination, route.firstValue);
      const Destination branchDestination = getBranchDestination(route.destination);
      OpenConstruct& target = constructStack_[branchDestination.construct];
      target.declaresMerge = true;
      const auto [taken, notTaken] = builder_.addConditionalBranch(
          route.flag, isBreak(branchDestination) ? Target::None : target.merge, 0);
      builder_.setPendingEdge(taken);
      branchToward(route.destination, route.firstValue);
      builder_.setPendingEdge(notTaken);
    }
  }

  Module& module_;
  const Function& source_;
  Function& output_;
  CfgBuilder builder_;
  // Indexed by source instruction. An opener maps to a literal index into constructInfos_, and a Case to its
  // literal Target.
  std::vector<Value> valueMap_;
  std::vector<ConstructInfo> constructInfos_;
  std::vector<OpenConstruct> constructStack_;
  std::vector<Value> edgeValues_;
};

}  // namespace
}  // namespace hlspv::ir

namespace hlspv {

void lowerToCfg(ir::Module& module) {
  for (ir::Function& function : module.functions) {
    ir::Function output;
    output.source = function.source;
    output.returnType = function.returnType;
    ir::CfgLowerer(module, function, output).run();
    function = std::move(output);
  }
}

}  // namespace hlspv
