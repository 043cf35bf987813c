#include "optimize/live_ranges.h"

#include <algorithm>

#include "ir/control_flow.h"

namespace hlspv::ir {

LiveRanges::LiveRanges(const Function& function) : function_(function), successors_(function.insts.size()) {
  struct Markers {
    uint32_t continuing = 0;
    uint32_t end = 0;
  };
  const auto size = static_cast<uint32_t>(function.insts.size());
  std::vector<Markers> markers(size);   // By opener.
  std::vector<uint32_t> openers(size);  // By marker.
  SmallVector<uint32_t, 32> stack;
  for (uint32_t position = 1; position < size; ++position) {
    const Op op = function.insts[position].op;
    if (opensConstruct(op)) stack.push_back(position);
    if (op != Op::End && !dividesConstruct(op)) continue;
    openers[position] = stack.back();
    if (op == Op::Else || op == Op::Case) successors_[stack.back()].push_back({position});
    if (op == Op::Continuing) markers[stack.back()].continuing = position;
    if (op != Op::End) continue;
    markers[stack.back()].end = position;
    stack.pop_back();
  }
  for (uint32_t position = 1; position + 1 < size; ++position) {
    const Inst& inst = function.insts[position];
    const Op next = function.insts[position + 1].op;
    if (isJump(inst.op)) {
      const std::span<const Value> operands = function.getOperands(inst);
      const Markers target = markers[operands[0].getIndex()];
      successors_[position].push_back(
          {inst.op == Op::Exit ? target.end : target.continuing, operands[1].getIndex()});
    } else if (inst.effect == Effect::Terminates || inst.op == Op::Return || inst.op == Op::ReturnValue ||
               inst.op == Op::SwitchRegion || next == Op::Else || next == Op::Continuing) {
      continue;
    } else if (next != Op::End) {
      successors_[position].push_back({position + 1, next == Op::Case ? 1U : 0U});
    } else if (function.insts[openers[position + 1]].op == Op::Loop) {
      successors_[position].push_back({openers[position + 1], 1});
    }
  }
}

bool LiveRanges::passesValue(Edge edge, Value value) const {
  if (function_.insts[edge.target].op == Op::Result) return false;
  for (const Inst& inst : std::span(function_.insts).subspan(edge.target + 1)) {
    if (inst.op != Op::Result) break;
    if (function_.getOperands(inst)[edge.number] == value) return true;
  }
  return false;
}

bool LiveRanges::isLiveAfter(Value value, uint32_t position) const {
  std::vector<bool> isVisited(successors_.size());
  SmallVector<Edge, 32> worklist(successors_[position]);
  while (!worklist.empty()) {
    const Edge edge = worklist.back();
    worklist.pop_back();
    if (passesValue(edge, value)) return true;
    if (edge.target == value.getIndex() || isVisited[edge.target]) continue;
    isVisited[edge.target] = true;
    const Inst& inst = function_.insts[edge.target];
    if (inst.op != Op::Result && std::ranges::contains(function_.getOperands(inst), value)) return true;
    worklist.append(successors_[edge.target]);
  }
  return false;
}

}  // namespace hlspv::ir
