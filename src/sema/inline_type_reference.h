#pragma once

// `vk::ext_type<id>` may be used before the call that defines it, so it is a vk::SpirvType with the opcode
// OpNop and one operand, `id`. The definition is in TranslationUnit::typedefAnnotations.

#include "ast/types.h"

namespace hlspv {

inline TypeId getInlineTypeReference(TypeTable& types, uint32_t id) {
  const TypeId zero = types.getConstantType(kUIntType, {0});
  const TypeId arguments[] = {zero, zero, types.getConstantType(kUIntType, {id})};
  return types.getObjectType({.kind = ObjectKind::SpirvType, .arguments = arguments});
}

inline bool isInlineTypeReference(const TypeTable& types, TypeId type) {
  const ObjectType* object = types.getObject(type);
  return object != nullptr && object->isInlineTypeReference();
}

}  // namespace hlspv
