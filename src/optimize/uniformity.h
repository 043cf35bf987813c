#pragma once

#include "link/shader_interface.h"
#include "optimize/dependence_graph.h"

namespace hlspv::ir {

// Finds the values of an optimized module that are not known to be uniform.
class DivergenceAnalysis {
 public:
  enum class Scope : uint8_t {
    Wave,             // The uniformity that Vulkan requires of a descriptor's index.
    InvocationGroup,  // SPIR-V's "dynamically uniform".
  };

  // `graph` must be a forward graph of `module`. The result is valid for each function until it changes.
  DivergenceAnalysis(const Module& module, const ShaderInterface& shaderInterface,
                     const DependenceGraph& graph, Scope scope);

  // For a handle chosen by a Result or a Select, this considers the conditions and not the handles' indices.
  bool isDivergent(uint32_t functionIndex, Value value) const {
    return value.isInst() && isDivergent(graph_.getNode(functionIndex, value));
  }
  bool isDivergent(DependenceGraph::Node node) const { return divergent_.contains(node); }

 private:
  const DependenceGraph& graph_;
  DependenceGraph::NodeSet divergent_;
};

// Sets InstFlag::NonUniform on each Resource with an index that is computed from a NonUniform instruction.
// `markedConstants` are the operands of the NonUniform instructions that were folded away.
void markNonUniformResources(Module& module, const ShaderInterface& shaderInterface,
                             std::span<const Value> markedConstants);

}  // namespace hlspv::ir
