#pragma once

// What the optimizer records for NonSemantic.Shader.DebugInfo.100. It is kept beside the instructions, so
// that it cannot affect the code.

#include "ir/value.h"
#include "support/small_vector.h"

namespace hlspv::ir {

enum class InlineSiteId : uint32_t { None };

// An inlined call.
struct InlineSite {
  FunctionId callee = FunctionId::None;
  SourceLocation location = SourceLocation::None;
  InlineSiteId parent = InlineSiteId::None;  // The inlined call that contains this one.

  auto operator<=>(const InlineSite&) const = default;
};

// A source variable in one inlined call, or a member or element of it.
struct DebugVariable {
  VariableId id = VariableId::None;
  InlineSiteId site = InlineSiteId::None;
  SmallVector<uint32_t, 4> indices;
};

// An assignment to a variable that has been promoted to SSA values.
struct DebugValue {
  DebugVariable variable;
  TypeId type = TypeId::None;
  Value value;            // Null if the value has been eliminated.
  uint32_t position = 0;  // The assignment precedes this instruction.
};

}  // namespace hlspv::ir
