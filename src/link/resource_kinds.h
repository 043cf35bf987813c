#pragma once

// Classifies resources, for the linker, reflection and the AST dumper.

#include "hlspv/reflection.h"
#include "link/shader_interface.h"

namespace hlspv {

// Returns the type of `resource` without its array dimensions.
const ObjectType& getResourceType(const TranslationUnit& unit, VariableId resource);
ResourceKind getResourceKind(const ObjectType& object, const VariableInterface& variableInterface);

constexpr bool isAppendOrConsumeBuffer(const ObjectType& object) {
  return object.kind == ObjectKind::AppendBuffer || object.kind == ObjectKind::ConsumeBuffer;
}

}  // namespace hlspv
