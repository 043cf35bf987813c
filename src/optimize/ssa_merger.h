#pragma once

#include <vector>

#include "optimize/variable_promoter.h"

namespace hlspv::ir {

// SSA construction for structured control flow. Keeps a stack of the open constructs of the output, with the
// values of the promoted variables on each edge to the end of one. Closing a construct merges those values
// with Result (phi) or Select instructions.
//
// A Block is emitted lazily, when a jump exits it from inside another construct, and then begins directly
// before that construct. Most inlined calls and unrolled iterations therefore emit no Block.
class SsaMerger {
 public:
  SsaMerger(Builder& builder, VariablePromoter& promoter)
      : builder_(builder), function_(builder.getFunction()), promoter_(promoter) {}

  void reset();
  bool isReachable() const { return isReachable_; }
  void markUnreachable() { isReachable_ = false; }
  // The number of constructs that have been closed and not removed.
  uint32_t getEmittedConstructCount() const { return emittedConstructCount_; }

  // These return the index to pass to addJump().
  uint32_t openBlock() { return pushJoin(Op::Block); }
  // Opens the body of the innermost construct, a Loop. A jump to it is a Continue.
  uint32_t openLoopBody() { return pushJoin(Op::Continuing); }
  uint32_t openConstruct(Op op, std::span<const Value> operands, InstFlags flags = {});

  // A rollback point at the start of an open Block.
  struct Checkpoint {
    Value marker;
    uint32_t outerEdgeCount = 0;
  };
  Checkpoint createCheckpoint();
  // Closes that Block, the innermost construct, and discards its code and assignments. Returns false, and
  // changes nothing, if it contains a jump to an outer construct.
  bool tryRollBack(Checkpoint checkpoint);

  // Adds a Result (phi) for `slot` to the header of the innermost construct, a Loop.
  void addLoopParameter(uint32_t slot);
  void startElse();
  void startCase(std::span<const Value> operands);
  void addJump(uint32_t join);
  // Falling through the end of a Loop takes the back edge; for any other construct it exits.
  void closeConstruct();

 private:
  struct Edge {
    Value jump;  // Null for a fallthrough.
    uint32_t firstChange = 0;
    uint32_t endChange = 0;
    uint32_t previous = 0;
  };
  using Edges = SmallVector<Edge, 8>;
  struct Join {
    Op op;
    Value opener;  // Null until it is emitted.
    Value marker;  // Its last Else or Case.
    Region region = Region::Root;
    Region firstRegion = Region::Root;
    Region outerRegion = Region::Root;  // Valid once the opener is emitted.
    VariablePromoter::Scope scope;
    uint32_t firstParameter = 0;
    uint32_t lastEdge = 0;
    uint32_t edgeCount = 0;
  };
  // How the values on the edges are merged: by a Result after `marker`, or by Selects if that is null.
  struct Merge {
    Value marker;
    Values conditions;  // For each edge in `order` but the last: whether it is taken, if no earlier one is.
    SmallVector<uint32_t, 8> order;
  };

  uint32_t pushJoin(Op op);
  void startRegion(Join& join);

  uint32_t countOuterEdges() const;
  bool tryEmitOpener(uint32_t join);
  Edge captureEdge(const Join& join, Value jump);

  Value createLoopParameter(Value loop, TypeId type, Value initial);
  void bindLoopParameter(Value parameter, TypeId type, Value backEdgeValue);
  void closeLoop(Join& join);

  bool tryRemoveBlock(const Join& join, const Edges& edges);
  void sinkOnlyRegion(const Join& join, Value exit);
  bool canIfConvert(const Join& join, const Edges& edges) const;
  void convertToSelects(const Join& join, Merge& merge);

  void mergeSlots(const Edges& edges, const Merge& merge);
  Value mergeValues(TypeId type, std::span<Value> inputs, const Merge& merge);

  Builder& builder_;
  MutableFunction& function_;
  VariablePromoter& promoter_;
  std::vector<Join> joins_;
  std::vector<Edge> edges_;
  std::vector<VariablePromoter::Change> changes_;
  std::vector<VariablePromoter::Change> parameters_;
  std::vector<uint32_t> slotRows_;  // Each slot's 1-based row in inputs_ during a merge, and 0 otherwise.
  std::vector<Value> inputs_;
  uint32_t emittedConstructCount_ = 0;
  bool isReachable_ = true;
};

}  // namespace hlspv::ir
