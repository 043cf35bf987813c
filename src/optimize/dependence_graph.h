#pragma once

#include <span>
#include <vector>

#include "ir/ir.h"

namespace hlspv::ir {

// Data and control dependences between the instructions of an optimized module, across calls.
//
// There is a node for each instruction, each module-level variable and each function's return value. Memory
// is flow-insensitive: a variable depends on every store to it. The node of an instruction that opens a
// construct represents the path taken through that construct, on which its Results depend.
class DependenceGraph {
 public:
  enum class Node : uint32_t {};
  enum class Direction : uint8_t { Forward, Backward };
  struct Edge {
    Node source;
    Node target;  // Depends on `source`.
  };

  class NodeSet {
   public:
    explicit NodeSet(const DependenceGraph& graph) : members_(graph.nodeCount_) {}

    bool contains(Node node) const { return members_[toIndex(node)]; }
    void insert(Node node) {
      if (contains(node)) return;
      members_[toIndex(node)] = true;
      worklist_.push_back(node);
    }

   private:
    friend class DependenceGraph;

    std::vector<bool> members_;
    std::vector<Node> worklist_;  // Members whose edges propagate() has not followed.
  };

  // An instruction, or for the node of a variable, a null `function`.
  struct Definition {
    const Function* function = nullptr;
    uint32_t functionIndex = 0;
    Inst inst;
  };

  DependenceGraph(const Module& module, Direction direction);

  // `value` is an instruction of that function, a module-level variable, or null for the return value.
  Node getNode(uint32_t functionIndex, Value value) const {
    return static_cast<Node>((value.isGlobal() ? firstVariableNode_ : firstNodes_[functionIndex]) +
                             value.getIndex());
  }
  Definition getDefinition(Node node) const;

  // Adds to `nodes` every node reachable from them, in the graph's direction, along edges that satisfy
  // `canFollow`.
  template <typename Predicate>
  void propagate(NodeSet& nodes, const Predicate& canFollow) const {
    while (!nodes.worklist_.empty()) {
      const uint32_t node = toIndex(nodes.worklist_.back());
      nodes.worklist_.pop_back();
      for (uint32_t link = firstLinks_[node]; link != 0; link = links_[link].next) {
        const Edge edge = links_[link].edge;
        const Node neighbor = direction_ == Direction::Forward ? edge.target : edge.source;
        if (!nodes.contains(neighbor) && canFollow(edge)) nodes.insert(neighbor);
      }
    }
  }

 private:
  // An entry of a node's adjacency list.
  struct Link {
    Edge edge;
    uint32_t next;
  };
  struct OpenConstruct {
    Value opener;
    Value lastJumpTarget;  // Avoids duplicate edges.
  };

  void addEdge(Node source, Node target);
  void addEdge(Value source, Value target);
  void addFunctionEdges();
  void addInstructionEdges(Value value);
  void addJumpEdges(Value target);
  void addStoreEdges(Value store);
  void addCallEdges(Value call);

  const Module& module_;
  const Direction direction_;
  std::vector<uint32_t> firstNodes_;  // Of each function.
  uint32_t firstVariableNode_ = 0;
  uint32_t nodeCount_ = 0;
  std::vector<uint32_t> firstLinks_;  // Of each node. Zero ends a list.
  std::vector<Link> links_;
  // Used only during construction.
  uint32_t functionIndex_ = 0;
  std::vector<OpenConstruct> openConstructs_;
};

// Calls `visit(functionIndex, value, inst)` for each instruction of `module`, which may be const.
void forEachInstruction(auto& module, const auto& visit) {
  for (uint32_t index = 0; index < module.functions.size(); ++index) {
    auto& insts = module.functions[index].insts;
    for (uint32_t position = 1; position < insts.size(); ++position)
      visit(index, Value::fromInst(position), insts[position]);
  }
}

}  // namespace hlspv::ir
