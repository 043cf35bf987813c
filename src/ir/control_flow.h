#pragma once

#include "ir/ir.h"

namespace hlspv::ir {

constexpr bool opensConstruct(Op op) {
  return op == Op::If || op == Op::SwitchRegion || op == Op::Loop || op == Op::Block;
}

// Whether `op` ends one region of a construct and starts the next.
constexpr bool dividesConstruct(Op op) {
  return op == Op::Else || op == Op::Case || op == Op::Continuing;
}

constexpr bool isJump(Op op) {
  return op == Op::Exit || op == Op::Continue;
}

// Returns the base of `pointer` if it is an Access, or else `pointer`. Optimized Accesses do not nest.
inline Value getBasePointer(const Function& function, Value pointer) {
  const bool isAccess = pointer.isInst() && function[pointer].op == Op::Access;
  return isAccess ? function.getOperands(function[pointer])[0] : pointer;
}

}  // namespace hlspv::ir
