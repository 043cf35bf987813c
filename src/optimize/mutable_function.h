#pragma once

#include <span>
#include <vector>

#include "ir/ir.h"

namespace hlspv::ir {

enum class Region : uint32_t { Root };

// A function under construction. Its instructions form a linked list, so that one can be inserted after the
// definition of its operand, and a construct can be opened around existing code. Each instruction belongs to
// a region, and is visible (it dominates the end of the list) while that region is open.
class MutableFunction {
 public:
  // Where the next instruction is inserted.
  struct InsertPoint {
    Value after;
    Region region = Region::Root;
  };

  // Removes all instructions but keeps the allocations.
  void reset(size_t expectedSize);

  Inst operator[](Value value) const { return storage_[value]; }
  Inst& getMutableInstruction(Value value) { return storage_.insts[value.getIndex()]; }
  bool hasOp(Value value, Op op) const { return value.isInst() && storage_[value].op == op; }
  SourceLocation getLocation(Value value) const { return storage_.locations[value.getIndex()]; }
  // Adding an instruction invalidates the span.
  std::span<const Value> getOperands(Value value) const { return storage_.getOperands(storage_[value]); }
  Value getOperand(Value value, uint32_t index) const {
    return storage_.operands[storage_[value].firstOperand + index];
  }
  std::span<Value> getMutableOperands(Value value) {
    return {storage_.operands.data() + storage_[value].firstOperand, storage_[value].operandCount};
  }
  const Function& getStorage() const { return storage_; }
  uint32_t size() const { return static_cast<uint32_t>(links_.size()); }

  // The list is circular, with the null value as its sentinel.
  Value getNext(Value value) const { return links_[value.getIndex()].next; }
  Value getPrevious(Value value) const { return links_[value.getIndex()].previous; }
  Value getLast() const { return getPrevious({}); }

  Value insert(InsertPoint insertPoint, Op op, TypeId type, std::span<const Value> operands,
               SourceLocation location, InstFlags flags = {});
  void unlink(Value value);
  // Unlinks `first` and all instructions after it, and makes them invisible.
  void eraseFrom(Value first);
  // Moves the instructions strictly between `before` and `after` to the end of the list.
  void moveToEnd(Value before, Value after);

  // Turns `value` into a CopyObject of `replacement`. Dead code elimination redirects its uses.
  void replaceAllUses(Value value, Value replacement);
  Value resolveCopies(Value value) const {
    while (hasOp(value, Op::CopyObject)) value = getOperand(value, 0);
    return value;
  }

  Region openRegion();
  void closeRegion(Region region) { regions_[toIndex(region)].isOpen = false; }
  // Makes the instructions of `region` part of `outer`, in a union-find forest.
  void mergeRegion(Region region, Region outer) { regions_[toIndex(region)].representative = outer; }
  Region getRegion(Value value) const { return links_[value.getIndex()].region; }
  void setRegion(Value value, Region region) { links_[value.getIndex()].region = region; }
  bool isVisible(Value value);

  // CSE merges two equal instructions only if their versions are equal too. For a Result, the version is the
  // index of its marker.
  uint32_t getMemoryVersion(Value value) const { return links_[value.getIndex()].memoryVersion; }
  void setMemoryVersion(Value value, uint32_t memoryVersion) {
    links_[value.getIndex()].memoryVersion = memoryVersion;
  }

 private:
  struct Link {
    Value next;
    Value previous;
    Region region = Region::Root;
    uint32_t memoryVersion = 0;
  };
  struct RegionState {
    Region representative;
    bool isOpen;
  };

  void linkAdjacent(Value first, Value second);

  Function storage_;
  std::vector<Link> links_;
  std::vector<RegionState> regions_;
};

}  // namespace hlspv::ir
