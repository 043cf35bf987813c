#pragma once

// Analyses of the AST that select between lowering strategies.

#include <cstdint>

#include "ast/translation_unit.h"

namespace hlspv::lowering {

// Whether `expr` is safe to evaluate speculatively, and cheaper than a branch.
bool isSpeculable(const TranslationUnit& unit, const Expr& expr);

// A superset of the memory that other invocations can write: one bit for all buffers and textures, and one
// that is hashed from each groupshared variable.
using SharedMemorySet = uint64_t;
inline constexpr SharedMemorySet kDeviceMemory = 1;
constexpr SharedMemorySet getGroupSharedMemory(VariableId variable) {
  return SharedMemorySet{2} << toIndex(variable) % 63;
}

struct MemoryEffects {
  // Its stores can become visible before it returns: it has an atomic or a barrier, or terminates an any-hit
  // shader.
  bool synchronizes = false;
  SharedMemorySet accessed = 0;  // Excludes accesses through by-reference parameters.

  void merge(const MemoryEffects& other) {
    synchronizes |= other.synchronizes;
    accessed |= other.accessed;
  }
};

// The effects of the body of `function`, excluding those of its callees.
MemoryEffects computeLocalMemoryEffects(const TranslationUnit& unit, FunctionId function);

// Whether `function` assigns to the whole of `parameter` before any control flow.
bool alwaysAssigns(const Function& function, VariableId parameter);

}  // namespace hlspv::lowering
