#pragma once

#include <memory>
#include <vector>

#include "optimize/builder.h"

namespace hlspv::ir {

// Optimistic assumptions that failed (variable promotion, loop unrolling), keyed by a hash of the call path,
// the instruction's position and the member index. A new entry restarts partial evaluation of the function.
class FailedAssumptions {
 public:
  enum class Kind : uint8_t { None, StaysInMemory, HasPartInMemory, MustUnroll, DoesNotUnroll };

  FailedAssumptions();
  ~FailedAssumptions();

  Kind find(uint64_t key) const { return table_ ? findInTable(key) : Kind::None; }
  void recordAndRestart(uint64_t key, Kind kind);
  // For a failure that has been rolled back already, and so needs no restart.
  void record(uint64_t key, Kind kind);
  // Returns whether recordAndRestart() has changed an entry since the last call.
  bool consumeRestartRequest() { return std::exchange(needsRestart_, false); }

 private:
  struct Table;

  Kind findInTable(uint64_t key) const;

  std::unique_ptr<Table> table_;
  bool needsRestart_ = false;
};

// Promotes the variables of the output function to SSA values (mem2reg). Each variable is a *slot* that holds
// its current value, unless it must stay in memory. A promoted pointer is a Literal index into `entries_`;
// operations on any other pointer are forwarded to the Builder.
class VariablePromoter {
 public:
  struct Change {
    uint32_t slot;
    Value value;
  };
  // The assignments since openScope(), which can be collected and undone.
  struct Scope {
    uint32_t outer;
    uint32_t firstEntry;
    uint32_t firstUndo;
  };

  VariablePromoter(Builder& builder, FailedAssumptions& failedAssumptions)
      : builder_(builder), failedAssumptions_(failedAssumptions) {}

  void reset();
  uint32_t size() const { return static_cast<uint32_t>(entries_.size()); }
  void truncate(uint32_t size) { entries_.resize(size); }

  Value declareVariable(TypeId type, uint64_t key, Value name, InstFlags flags);
  uint32_t addSlot(TypeId type);
  Value createAccess(Value pointer, TypeId type, std::span<const Value> indices);
  Value createLoad(Value pointer, TypeId type);
  void createStore(Value pointer, Value value);
  // Returns the operand for an instruction that requires a pointer to memory. For an object, that is its
  // value.
  Value materializePointer(Value pointer);
  void markPrecise(Value pointer);

  Value getSlotValue(uint32_t slot) const { return entries_[slot].value; }
  TypeId getSlotType(uint32_t slot) const { return entries_[slot].type; }
  void assignSlot(uint32_t slot, Value value);
  // Appends the slots that a store through `pointer` can modify, except those assigned in the current scope.
  void collectUnchangedSlots(Value pointer, SmallVector<uint32_t, 8>& slots) const;

  Scope openScope();
  // Appends the slots that were declared before `scope` and assigned in it, possibly with duplicates.
  void collectChanges(const Scope& scope, std::vector<Change>& changes) const;
  void undoScope(const Scope& scope);
  void closeScope(const Scope& scope);

 private:
  enum class Kind : uint8_t {
    Slot,
    Part,    // Of the slot or part `link`, at the index `value`.
    Split,   // A struct with many members, or with one in memory. Its members are the entries from `link` on.
    Memory,  // A variable or member in memory: `value` is its pointer.
  };
  struct Entry {
    Kind kind = Kind::Slot;
    bool isPrecise = false;
    uint8_t spillCount = 0;  // The number of its values that were spilled for dynamic indexing.
    TypeId type = TypeId::None;
    Value value;
    uint32_t link = 0;  // For a slot, the last scope that assigned it.
    uint64_t key = 0;
  };
  struct UndoRecord {
    uint32_t slot;
    Value value;
    uint32_t scope;
  };

  void defineEntry(uint32_t index, TypeId type, uint64_t key, Value name, InstFlags flags);
  Value getPointer(uint32_t index) const;
  uint32_t findSlot(uint32_t index) const;
  Value readEntry(uint32_t index);
  void writeEntry(uint32_t index, Value value);
  bool canUpdateAsValue(uint32_t index) const;
  uint32_t keepInMemory(uint32_t index);
  bool containsObjectKind(TypeId type, ObjectKind kind) const;
  Value fillRayQueries(TypeId type, Value value, Value previous, Value name);

  Builder& builder_;
  FailedAssumptions& failedAssumptions_;
  std::vector<Entry> entries_;
  std::vector<UndoRecord> undoLog_;
  uint32_t scope_ = 0;
  uint32_t scopeCount_ = 0;
};

}  // namespace hlspv::ir
