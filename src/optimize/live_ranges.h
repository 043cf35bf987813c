#pragma once

#include <vector>

#include "ir/ir.h"

namespace hlspv::ir {

// Answers liveness queries on a function in optimized form. Each query searches the control flow graph.
class LiveRanges {
 public:
  explicit LiveRanges(const Function& function);

  // Whether a path from the instruction at `position` reaches a use of `value` before its definition.
  bool isLiveAfter(Value value, uint32_t position) const;

 private:
  struct Edge {
    uint32_t target;
    uint32_t number = 0;  // If `target` is a marker, selects the operand of each of its Results.
  };

  bool passesValue(Edge edge, Value value) const;

  const Function& function_;
  // For each instruction. A marker's incoming edges are those that its Results merge.
  std::vector<SmallVector<Edge, 2>> successors_;
};

}  // namespace hlspv::ir
