#pragma once

#include <vector>

#include "ir/ir.h"

namespace hlspv::ir {

// Builds SPIR-V basic blocks, omitting empty ones. A block is created only when an instruction is added to
// it, so an edge that leads directly to a branch is forwarded to that branch's target (jump threading).
class CfgBuilder {
 public:
  // A forward reference to a label.
  enum class Target : uint32_t { None };
  // A CFG edge from the block with index `block` to `target`.
  struct Edge {
    uint32_t block = 0;
    Target target = Target::None;
  };

  explicit CfgBuilder(Function& function) : function_(function) {}

  void setLocation(SourceLocation location) { location_ = location; }
  Target createTarget();
  Value getLabel(uint32_t block) const { return blocks_[block].label; }
  bool isReachable() const { return isOpen_ || pendingEdge_.target != Target::None; }

  Value addInstruction(Op op, TypeId type, std::span<const Value> operands, InstFlags flags = {});
  // Never creates a block: `assignment` is dropped if its block turns out to be empty.
  void addDebugValue(DebugValue assignment);
  Value startBlock(Target target, bool isMerge = false);
  // Resolves `target` to the label of the current block.
  void bindTarget(Target target) { labels_[toIndex(target)] = blocks_.back().label; }
  // Makes the current block a loop header.
  void declareLoop(Target merge, Target continuing, uint32_t control);

  // These terminate the current block. If `merge` is None, one of the two edges must exit a loop or a switch.
  std::pair<Edge, Edge> addConditionalBranch(Value condition, Target merge, uint32_t control);
  // `operands` are those of Op::Switch, with a literal Target for each label. Returns the index of the
  // terminated block.
  uint32_t addSwitch(std::span<const Value> operands, Target merge, uint32_t control);
  void addTerminator(Op op, std::span<const Value> operands);
  Edge addBranch(Target target, bool needsOwnBlock = false);
  // Branches to the loop's `header`, first creating the `continuing` block if it does not exist.
  Edge addBackEdge(Target header, Target continuing, Target merge);
  // Undoes the last addBranch(), which returned `edge`. No other edge may have the same target. Returns false
  // if the branch cannot be removed.
  bool removeBranch(Edge edge);

  // The pending edge is the insertion point: the next instruction starts the block that it targets.
  void setPendingEdge(Edge edge) { pendingEdge_ = edge; }
  Edge takePendingEdge();

  void resolveTargets();

 private:
  struct Block {
    Value label;
    bool isMerge = false;
    Op terminator = Op::Nop;
    Target merge = Target::None;            // The merge block of its SelectionMerge.
    Target forwardedTarget = Target::None;  // The target to which one of its edges was forwarded.
  };

  void ensureBlock();
  void prepareTerminator(bool canEndLoopHeader);
  void addWithTargets(Op op, std::span<const Value> operands, uint32_t firstLabel, uint32_t stride,
                      uint32_t end);
  void declareSelection(Target merge, uint32_t control);
  uint32_t getCurrentBlock() const { return static_cast<uint32_t>(blocks_.size() - 1); }

  Function& function_;
  SourceLocation location_ = SourceLocation::None;
  std::vector<Block> blocks_;
  std::vector<Value> labels_ = std::vector<Value>(1);  // Indexed by Target.
  std::vector<uint32_t> fixups_;                       // Indices of the operands that hold a Target.
  Values loopMerge_;  // The LoopMerge operands, until that instruction is added to the open header block.
  Edge pendingEdge_;
  bool isOpen_ = false;
};

}  // namespace hlspv::ir
