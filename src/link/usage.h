#pragma once

// Usage analysis: which functions, globals and counters are reachable from the entry points.

#include <vector>

#include "link/linker.h"

namespace hlspv {

enum class Liveness : uint8_t {
  Unused,
  DeadCodeOnly,  // Used only by code that glslang considers dead, but that the module may still contain.
  Live,
};

struct Usage {
  SideTable<VariableId, Liveness> variables;
  SideTable<VariableId, Liveness> counters;  // Indexed by the buffer.
  // The resources that are copied, are passed as arguments or have their counter used, in order of first use.
  std::vector<VariableId> counterCandidates;
  bool hasIndirectCounterUse = false;  // Some counter is accessed through a copy of its buffer.
};

// Traverses the calls from the wrappers and exports. Reports recursion and calls to undefined functions.
Usage analyzeUsage(Linker& linker);

// Whether `function` calls GetAttributeAtVertex, directly or indirectly.
bool callsGetAttributeAtVertex(Linker& linker, FunctionId function);

}  // namespace hlspv
