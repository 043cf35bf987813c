#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "support/small_vector.h"
#include "support/source_location.h"

namespace hlspv {

// The call graph of the AST (ast/call_graph.h) or of the IR (ir/call_graph.h). `Id` identifies a function,
// and converts to a small index. The calls of a function are collected when a traversal first reaches it.
template <typename Id>
class BasicCallGraph {
 public:
  struct CallSite {
    Id callee;
    SourceLocation location;
  };

  // The first recursive call that a traversal found, and the functions on its cycle, starting at its callee.
  struct Cycle {
    SourceLocation location = SourceLocation::None;
    std::vector<Id> functions;
  };

  // In source order. The span is valid until the calls of another function are collected.
  std::span<const CallSite> getCallSites(Id caller) {
    if (!getNode(caller).hasCallSites) {
      const size_t begin = callSites_.size();
      collectCallSites(caller, callSites_);
      assignCallSites(caller, begin);
    }
    const Node& node = getNode(caller);
    return std::span(callSites_).subspan(node.begin, node.end - node.begin);
  }

  // For a pass that traverses the body of `caller` anyway, and so saves a second traversal.
  void setCallSites(Id caller, std::span<const CallSite> callSites) {
    const size_t begin = callSites_.size();
    callSites_.insert(callSites_.end(), callSites.begin(), callSites.end());
    assignCallSites(caller, begin);
  }

  // Calls `visit` on each function that `root` reaches, callees before callers, except those visited since
  // the last resetVisited(). The depth-first search is iterative, because a call chain can have any length.
  template <typename Visit>
  void visitPostOrder(Id root, const Visit& visit) {
    if (getNode(root).state != State::Unvisited) return;
    SmallVector<Frame, 32> stack = {{root, 0}};
    getNode(root).state = State::OnStack;
    while (!stack.empty()) {
      const Id caller = stack.back().function;
      const std::span<const CallSite> callSites = getCallSites(caller);
      if (stack.back().nextCall == callSites.size()) {
        stack.pop_back();
        getNode(caller).state = State::Visited;
        visit(caller);
        continue;
      }
      const CallSite call = callSites[stack.back().nextCall++];
      State& state = getNode(call.callee).state;
      if (state == State::Unvisited) {
        state = State::OnStack;
        stack.push_back({call.callee, 0});
      } else if (state == State::OnStack && cycle_.functions.empty()) {
        recordCycle(stack, call);
      }
    }
  }

  void resetVisited() {
    for (Node& node : nodes_) node.state = State::Unvisited;
  }

  // The cycle's `functions` is empty unless a traversal found recursion.
  const Cycle& getCycle() const { return cycle_; }

 protected:
  ~BasicCallGraph() = default;
  virtual void collectCallSites(Id caller, std::vector<CallSite>& callSites) const = 0;

 private:
  enum class State : uint8_t { Unvisited, OnStack, Visited };
  struct Node {
    uint32_t begin = 0;  // Into callSites_.
    uint32_t end = 0;
    bool hasCallSites = false;
    State state = State::Unvisited;
  };
  struct Frame {
    Id function;
    uint32_t nextCall;
  };

  Node& getNode(Id function) {
    const auto index = static_cast<size_t>(function);
    if (index >= nodes_.size()) nodes_.resize(2 * index + 16);
    return nodes_[index];
  }

  void assignCallSites(Id caller, size_t begin) {
    Node& node = getNode(caller);
    node = {static_cast<uint32_t>(begin), static_cast<uint32_t>(callSites_.size()), true, node.state};
  }

  void recordCycle(std::span<const Frame> stack, const CallSite& call) {
    cycle_.location = call.location;
    for (auto frame = std::ranges::find(stack, call.callee, &Frame::function); frame != stack.end(); ++frame)
      cycle_.functions.push_back(frame->function);
  }

  std::vector<Node> nodes_;
  std::vector<CallSite> callSites_;
  Cycle cycle_;
};

}  // namespace hlspv
