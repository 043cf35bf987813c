#pragma once

#include <span>
#include <vector>

#include "ir/ir.h"

namespace hlspv::ir {

// The properties of a function that partial evaluation needs before it reaches the relevant instructions.
class FunctionSummary {
 public:
  // A store, or a call that stores, inside a loop. `root` is a Variable, a by-reference Parameter, a static,
  // or a Literal callee index, which represents that callee's getStaticWrites().
  struct Write {
    uint32_t position;
    Value root;
  };

  // Returns the position of the Else, Case, Continuing or End that follows `marker` in its construct.
  uint32_t getNextMarker(uint32_t marker) const { return infos_[marker].nextMarker; }
  uint32_t getEnd(uint32_t opener) const { return infos_[opener].end; }
  std::span<const Write> getWritesBetween(uint32_t first, uint32_t last) const;
  // The statics that the function stores to, and, as Literals, the callees that store to any.
  std::span<const Value> getStaticWrites() const { return staticWrites_; }
  // Whether a Variable is an array or a matrix that is stored to at an index that will not be constant.
  bool isDynamicallyIndexed(uint32_t variable) const { return infos_[variable].isMarked; }

  bool returnsEarly = false;
  // The remaining flags include the function's callees.
  bool usesStatics = false;
  bool usesObjectStatics = false;
  bool indexesObjects = false;  // With a computed index.
  bool requiresKnownOperands = false;
  bool mayRequireKnownOperands = false;  // Also set for inline SPIR-V and numbered streams.

 private:
  friend class FunctionSummarizer;

  struct InstructionInfo {
    uint32_t nextMarker = 0;
    uint32_t end : 31 = 0;
    uint32_t isMarked : 1 = 0;  // A dynamically indexed Variable, or a Parameter that is stored to.
  };

  std::vector<InstructionInfo> infos_;
  std::vector<Write> writes_;
  std::vector<Value> staticWrites_;
};

struct ModuleSummary {
  std::vector<FunctionSummary> functions;
  std::vector<VariableId> statics;
};

// Whether an instruction accesses a resource through a handle that is undefined.
bool usesUnassignedHandle(Op op, std::span<const Value> operands);

// Whether an instruction has an operand that must be a constant or a stage input and is not one yet, or an
// unassigned handle, which is legal only if constant propagation proves the instruction unreachable.
bool requiresKnownOperands(const TranslationUnit& unit, Op op, std::span<const Value> operands);

ModuleSummary summarizeModule(const Module& module);

}  // namespace hlspv::ir
